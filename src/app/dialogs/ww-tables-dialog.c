#include "app/dialogs/ww-tables-dialog.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "formats/ww-table-file.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock-tables.h"
#include "generate/stock/ww-table-trial.h"
#include "model/ww-lore.h"

#define MOST_ZONES 50 /* in the menu; any zone has a button of its own */
#define PAUSE 400     /* ms after the last key, before the text is read */

struct _WwTablesDialog {
  AdwWindow parent_instance;

  GtkTextView *editor;
  GtkTextBuffer *own, *built_in;
  GtkTextTag *faulty;
  GtkLabel *fault, *result;
  GtkDropDown *names;
  GtkStringList *name_list;
  GMenu *zone_menu, *terrain_menu;
  GtkWidget *roll, *original, *copy;

  WwSession *session;
  WwRandomTables *tables; /* NULL while the text has a fault */
  WwRandom random;
  guint timer;
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE (WwTablesDialog, ww_tables_dialog, ADW_TYPE_WINDOW)

static char *
dup_text (GtkTextBuffer *buffer)
{
  char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

static const char *
get_chosen_name (WwTablesDialog *self)
{
  return gtk_string_list_get_string (self->name_list, gtk_drop_down_get_selected (self->names));
}

static gboolean
is_own (const WwTablesDialog *self, const char *name)
{
  int first, last;

  return self->tables != NULL && self->tables != ww_stock_tables_get_built_in () &&
         ww_random_tables_find_lines (self->tables, name, &first, &last);
}

/* NULL if there is no such built-in table. */
static char *
dup_built_in (const char *name)
{
  int first, last;

  if (!ww_random_tables_find_lines (ww_stock_tables_get_built_in (), name, &first, &last))
    return NULL;

  g_auto (GStrv) lines = g_strsplit (ww_stock_tables_get_built_in_text (), "\n", last + 1);

  g_clear_pointer (&lines[last], g_free);
  return g_strjoinv ("\n", lines + first - 1);
}

static void
show_chosen (WwTablesDialog *self)
{
  const char *name = self->session != NULL ? get_chosen_name (self) : NULL;

  if (name == NULL)
    return;

  g_autofree char *text = dup_built_in (name);

  gtk_text_buffer_set_text (self->built_in, text != NULL ? text : "", -1);
  gtk_widget_set_visible (self->original, text != NULL);
  gtk_widget_set_sensitive (self->copy, self->tables != NULL && !is_own (self, name));
  gtk_label_set_text (self->result, "");
}

/* The user's own come first. The choice stays, unless the first of those is new. */
static void
list_names (WwTablesDialog *self)
{
  const char *const *own = ww_random_tables_get_names (self->tables);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *chosen = g_strdup (get_chosen_name (self));
  guint item = 0;

  for (int i = 0; own[i] != NULL && is_own (self, own[i]); i++)
    g_ptr_array_add (names, (gpointer) own[i]);
  for (const char *const *name = ww_random_tables_get_names (ww_stock_tables_get_built_in ());
       *name != NULL; name++)
    if (!is_own (self, *name))
      g_ptr_array_add (names, (gpointer) *name);
  if (g_strcmp0 (names->pdata[0], gtk_string_list_get_string (self->name_list, 0)) == 0)
    g_ptr_array_find_with_equal_func (names, chosen, g_str_equal, &item);
  gtk_string_list_splice (self->name_list, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->name_list)),
                          (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->names, item);
}

static void
show_fault (WwTablesDialog *self, const GError *error)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->own, &start, &end);
  gtk_text_buffer_remove_tag (self->own, self->faulty, &start, &end);
  gtk_widget_set_visible (GTK_WIDGET (self->fault), error != NULL);
  if (error == NULL)
    return;
  gtk_label_set_text (self->fault, error->message);
  if (ww_table_error_get_line (error) == 0)
    return;
  gtk_text_buffer_get_iter_at_line (self->own, &start, ww_table_error_get_line (error) - 1);
  end = start;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_apply_tag (self->own, self->faulty, &start, &end);
}

static void
read_text (gpointer dialog)
{
  WwTablesDialog *self = dialog;
  g_autofree char *text = dup_text (self->own);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->tables, ww_random_tables_unref);
  self->tables = ww_stock_tables_read (text, &error);
  show_fault (self, error);
  gtk_widget_set_sensitive (self->roll, self->tables != NULL);
  if (self->tables != NULL)
    list_names (self);
  show_chosen (self);
}

static void
on_typed (WwTablesDialog *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->session != NULL)
    self->timer = g_timeout_add_once (PAUSE, read_text, self);
}

/* Reads what is still waiting. If that has a fault, it takes the user there and returns FALSE. */
static gboolean
catch_up (WwTablesDialog *self)
{
  GtkTextIter at;

  if (self->timer != 0)
    read_text (self);
  if (self->tables != NULL)
    return TRUE;
  gtk_text_buffer_get_start_iter (self->own, &at);
  if (gtk_text_iter_has_tag (&at, self->faulty) ||
      gtk_text_iter_forward_to_tag_toggle (&at, self->faulty))
    gtk_text_buffer_place_cursor (self->own, &at);
  gtk_text_view_scroll_mark_onscreen (self->editor, gtk_text_buffer_get_insert (self->own));
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  return FALSE;
}

static void
roll (WwTablesDialog *self)
{
  if (!catch_up (self))
    return;

  g_autoptr (GError) error = NULL;
  g_autofree char *result = ww_try_table (ww_session_get_map (self->session), self->tables,
                                          get_chosen_name (self), &self->random, &error);

  gtk_label_set_text (self->result, result != NULL ? result : error->message);
}

static void
append (WwTablesDialog *self, const char *text)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->own, &end);
  gtk_text_buffer_begin_user_action (self->own);
  if (!gtk_text_iter_is_start (&end))
    gtk_text_buffer_insert (self->own, &end, "\n\n", -1);

  int offset = gtk_text_iter_get_offset (&end);

  gtk_text_buffer_insert (self->own, &end, text, -1);
  gtk_text_buffer_end_user_action (self->own);
  gtk_text_buffer_get_iter_at_offset (self->own, &end, offset);
  gtk_text_buffer_place_cursor (self->own, &end);
  gtk_text_view_scroll_to_mark (self->editor, gtk_text_buffer_get_insert (self->own), 0, TRUE, 0,
                                0);
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  read_text (self);
}

static void
copy_built_in (WwTablesDialog *self)
{
  g_autofree char *text = dup_text (self->built_in);

  append (self, text);
}

static void
choose_name (WwTablesDialog *self, const char *name)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->name_list)); i++)
    if (g_str_equal (gtk_string_list_get_string (self->name_list, i), name))
      gtk_drop_down_set_selected (self->names, i);
}

/* A new table has one row, which is selected, so that typing replaces it. */
static void
write_table (WwTablesDialog *self, const char *name)
{
  int first = 0, last = 0;
  GtkTextIter start, end;

  if (!catch_up (self))
    return;

  gboolean is_new = !is_own (self, name);
  g_autofree char *text = g_strdup_printf ("# %s\n%s", name, _ ("Write one encounter to a line."));

  if (is_new)
    append (self, text);
  if (self->tables == NULL || !ww_random_tables_find_lines (self->tables, name, &first, &last))
    return;
  gtk_text_buffer_get_iter_at_line (self->own, &start, last - 1);
  end = start;
  gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_select_range (self->own, &end, is_new ? &start : &end);
  gtk_text_view_scroll_mark_onscreen (self->editor, gtk_text_buffer_get_insert (self->own));
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  choose_name (self, name);
}

static void
on_write (GtkWidget *dialog, const char *action, GVariant *name)
{
  write_table (WW_TABLES_DIALOG (dialog), g_variant_get_string (name, NULL));
}

/* Takes @table, which may be NULL. */
static void
offer_table (GMenu *menu, const char *title, char *table)
{
  if (table != NULL)
    ww_menu_append_plain (menu, title, "tables.write", g_variant_new_take_string (table));
}

static void
offer_encounters (WwTablesDialog *self, const WwMap *map)
{
  int n_zones = 0;

  for (int row = 0; row < ww_table_count (map->shapes) && n_zones < MOST_ZONES; row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    if (shape->kind != WW_SHAPE_ZONE || shape->entity.name == NULL)
      continue;
    offer_table (self->zone_menu, shape->entity.name,
                 ww_encounters_name_table (shape->entity.name));
    n_zones++;
  }
  offer_table (self->terrain_menu, _ ("Road"), ww_encounters_name_table ("road"));
  for (WwCellTerrain terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++)
    offer_table (self->terrain_menu, ww_choices_label (&ww_cell_terrain_choices, terrain),
                 ww_encounters_name_terrain_table (terrain));
}

static void
read_file (gpointer dialog, GFile *file)
{
  g_autofree char *path = ww_file_dup_path (file);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = ww_table_file_read (path, NULL, &error);

  if (text != NULL)
    append (dialog, text);
  else
    ww_show_message (dialog, _ ("Could Not Open the Tables"), error->message);
}

static void
open_file (WwTablesDialog *self)
{
  ww_choose_file (GTK_WIDGET (self), _ ("Add Tables from a File"), NULL, NULL, _ ("Text Files"),
                  "*.txt *.md", read_file);
}

static gboolean
is_changed (WwTablesDialog *self)
{
  g_autofree char *text = dup_text (self->own);
  const char *saved = ww_snapshot_get_tables (ww_session_get_snapshot (self->session));

  return !g_str_equal (text, saved != NULL ? saved : "");
}

static void
close_anyway (WwTablesDialog *self)
{
  self->may_close = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

static void
apply (WwTablesDialog *self)
{
  if (!catch_up (self))
    return;
  if (is_changed (self)) {
    g_autofree char *text = dup_text (self->own);
    g_autoptr (WwSnapshot) changed =
        ww_snapshot_copy_with_tables (ww_session_get_snapshot (self->session), text);

    ww_session_commit_all (self->session, changed, _ ("Change Random Tables"),
                           ww_session_get_map (self->session)->info->id);
  }
  close_anyway (self);
}

static gboolean
on_close_request (WwTablesDialog *self)
{
  if (self->may_close || !is_changed (self))
    return GDK_EVENT_PROPAGATE;

  const WwAnswer answers[] = {
    { "keep", _ ("_Keep Editing"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  AdwMessageDialog *question =
      ww_question_new (self, _ ("Discard the Changes to the Tables?"), NULL, "keep", answers);

  g_signal_connect_object (question, "response::discard", G_CALLBACK (close_anyway), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
  return GDK_EVENT_STOP;
}

void
ww_tables_dialog_present (GtkWindow *parent, WwSession *session, const char *encounters)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && WW_IS_SESSION (session));

  WwTablesDialog *self = g_object_new (WW_TYPE_TABLES_DIALOG, "transient-for", parent, NULL);
  const char *text = ww_snapshot_get_tables (ww_session_get_snapshot (session));

  gtk_text_buffer_set_text (self->own, text != NULL ? text : "", -1);
  self->session = g_object_ref (session);
  self->random.state = g_random_int ();
  read_text (self);
  offer_encounters (self, ww_session_get_map (session));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  if (encounters != NULL)
    write_table (self, encounters);
}

/* Its fields still emit signals while they are taken down. */
static void
ww_tables_dialog_dispose (GObject *object)
{
  WwTablesDialog *self = WW_TABLES_DIALOG (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->tables, ww_random_tables_unref);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (ww_tables_dialog_parent_class)->dispose (object);
}

static void
ww_tables_dialog_class_init (WwTablesDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_tables_dialog_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "tables.write", "s", on_write);
  WW_TEMPLATE (klass, "tables-dialog");
  WW_CHILD (klass, WwTablesDialog, editor);
  WW_CHILD (klass, WwTablesDialog, own);
  WW_CHILD (klass, WwTablesDialog, built_in);
  WW_CHILD (klass, WwTablesDialog, faulty);
  WW_CHILD (klass, WwTablesDialog, fault);
  WW_CHILD (klass, WwTablesDialog, result);
  WW_CHILD (klass, WwTablesDialog, names);
  WW_CHILD (klass, WwTablesDialog, name_list);
  WW_CHILD (klass, WwTablesDialog, roll);
  WW_CHILD (klass, WwTablesDialog, original);
  WW_CHILD (klass, WwTablesDialog, copy);
  WW_CHILD (klass, WwTablesDialog, zone_menu);
  WW_CHILD (klass, WwTablesDialog, terrain_menu);
  WW_CALLBACK (klass, on_typed);
  WW_CALLBACK (klass, show_chosen);
  WW_CALLBACK (klass, roll);
  WW_CALLBACK (klass, copy_built_in);
  WW_CALLBACK (klass, open_file);
  WW_CALLBACK (klass, apply);
  WW_CALLBACK (klass, on_close_request);
}

static void
ww_tables_dialog_init (WwTablesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
