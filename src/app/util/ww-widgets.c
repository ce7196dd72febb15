#include "app/util/ww-widgets.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

#include "analyse/ww-facts.h"
#include "app/util/ww-textures.h"

#define FOCUS_MARGIN 60  /* widget units that show above and below a field */
#define LONGEST_BODY 400 /* bytes; more gets a scrolled view */

void
ww_drop_down_fill (GtkDropDown *drop_down, const WwChoices *choices, int first, int last)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (int i = first; i <= last; i++)
    gtk_string_list_append (list, ww_choices_label (choices, i));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
}

static void
set_up_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL));
}

static void
bind_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
ww_drop_down_ellipsize (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_name), NULL);
  gtk_drop_down_set_factory (drop_down, factory);
}

int
ww_list_maps (GtkStringList *list, guint first, const WwSnapshot *snapshot, int id)
{
  g_return_val_if_fail (snapshot != NULL, 0);

  guint end = first + ww_snapshot_count (snapshot);
  int found = -1;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMapInfo *info = ww_snapshot_at (snapshot, i)->info;
    const char *name = ww_map_get_title (ww_snapshot_at (snapshot, i)),
               *listed = gtk_string_list_get_string (list, first + i);

    if (g_strcmp0 (listed, name) != 0)
      gtk_string_list_splice (list, first + i, listed != NULL, (const char *const[]){ name, NULL });
    if (info->id == id)
      found = i;
  }
  gtk_string_list_splice (list, end, g_list_model_get_n_items (G_LIST_MODEL (list)) - end, NULL);
  return found;
}

void
ww_widget_set_name (gpointer widget, const char *accessible_name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
}

void
ww_widget_capture_keys (GtkWidget *widget, const char *keys, GtkShortcutAction *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
}

static gboolean
scroll_into_view (GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  /* A tick comes before its frame's layout. */
  if (--*(int *) frames > 0)
    return G_SOURCE_CONTINUE;
  if (viewport != NULL &&
      gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y - FOCUS_MARGIN,
                               bounds.origin.y + bounds.size.height + FOCUS_MARGIN);
  return G_SOURCE_REMOVE;
}

void
ww_widget_focus_in_view (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
  gtk_widget_add_tick_callback (widget, scroll_into_view, g_memdup2 (&(int){ 2 }, sizeof (int)),
                                g_free);
}

void
ww_menu_append_plain (GMenu *menu, const char *plain, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (plain);

  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
ww_box_clear (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

GdkRGBA
ww_color_to_rgba (WwColor color)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, 1 };
}

static const char *
get_fact_class (int column, guint row)
{
  if (column == 0)
    return "dim-label";
  if (row == 0)
    return "first-fact";
  return "fact";
}

static GtkLabel *
label_at (GtkGrid *grid, int column, int row)
{
  GtkWidget *label = gtk_grid_get_child_at (grid, column, row);

  if (label == NULL) {
    label =
        g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "yalign", 0.f, "hexpand", column == 1, "wrap",
                      column == 1, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 32, NULL);
    gtk_widget_add_css_class (label, get_fact_class (column, row));
    gtk_grid_attach (grid, label, column, row, 1, 1);
  }
  return GTK_LABEL (label);
}

/* The labels are used again, as this runs for every move of the pointer. */
void
ww_grid_show_facts (GtkGrid *grid, const GArray *facts)
{
  int count = facts != NULL ? (int) facts->len : 0;
  gboolean was_empty = gtk_widget_get_first_child (GTK_WIDGET (grid)) == NULL;

  for (int row = 0; row < count; row++) {
    const WwFact *fact = &g_array_index (facts, WwFact, row);

    gtk_label_set_text (label_at (grid, 0, row), fact->label);
    gtk_label_set_text (label_at (grid, 1, row), fact->value);
  }
  while (gtk_grid_get_child_at (grid, 0, count) != NULL)
    gtk_grid_remove_row (grid, count);
  /* GTK 4.8 remembers that an empty grid's height did not depend on its width, until it is
   * measured; the last rows would lie under what follows. */
  if (was_empty && count > 0) {
    gtk_widget_measure (GTK_WIDGET (grid), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_queue_resize (GTK_WIDGET (grid));
  }
}

static void
on_file_response (GtkNativeDialog *dialog, int response, gpointer chosen)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  /* The owner lasts as long as its window does. */
  if (file != NULL && gtk_native_dialog_get_transient_for (dialog) != NULL)
    ((WwFileFunc) chosen) (g_object_get_data (G_OBJECT (dialog), "owner"), file);
  g_object_unref (dialog);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) each = g_strsplit (patterns, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (int i = 0; each[i] != NULL; i++)
    gtk_file_filter_add_pattern (filter, each[i]);
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooserAction
get_chooser_action (const char *name, const char *patterns)
{
  if (patterns == NULL)
    return GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
  if (name != NULL)
    return GTK_FILE_CHOOSER_ACTION_SAVE;
  return GTK_FILE_CHOOSER_ACTION_OPEN;
}

void
ww_choose_file (GtkWidget *owner, const char *title, const char *name, GFile *beside,
                const char *kind, const char *patterns, WwFileFunc chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)), get_chooser_action (name, patterns),
      patterns == NULL ? _ ("_Select") : NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GFile) folder = beside != NULL ? g_file_get_parent (beside) : NULL;

  /* A world that came as a folder most likely goes back there. */
  if (patterns == NULL && beside != NULL &&
      g_file_query_file_type (beside, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    g_set_object (&folder, beside);

  if (patterns != NULL) {
    add_filter (chooser, kind, patterns);
    add_filter (chooser, _ ("All Files"), "*");
  }
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (name != NULL) {
    g_autofree char *safe = g_strdelimit (g_strdup (name), "/\\\n\r\t", '-');

    gtk_file_chooser_set_current_name (chooser, safe + strspn (safe, ".~"));
  }
  g_object_set_data (G_OBJECT (dialog), "owner", owner);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), (gpointer) chosen);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

AdwMessageDialog *
ww_question_new (gpointer parent, const char *heading, const char *body, const char *usual,
                 const WwAnswer *answers)
{
  g_return_val_if_fail (heading != NULL && answers != NULL && answers->id != NULL, NULL);

  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  for (const WwAnswer *answer = answers; answer->id != NULL; answer++) {
    adw_message_dialog_add_response (dialog, answer->id, answer->label);
    adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
  }
  adw_message_dialog_set_close_response (dialog, answers->id);
  adw_message_dialog_set_default_response (dialog, usual);
  return dialog;
}

void
ww_show_message (GtkWindow *parent, const char *heading, const char *details)
{
  gboolean is_long = strlen (details) > LONGEST_BODY;
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, is_long ? NULL : details));

  if (is_long) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", details, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "xalign", 0.f, "yalign", 0.f, NULL);

    adw_message_dialog_set_extra_child (
        dialog,
        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "min-content-height", 260, "width-request", 420, NULL));
  }
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

GdkTexture *
ww_texture_for_sprite (WwSprites *sprites, int sprite, int factor)
{
  return ww_texture_enlarge (ww_sprites_get (sprites, sprite, WW_SPRITE_SIDE), WW_SPRITE_SIDE,
                             WW_SPRITE_SIDE, factor);
}

char *
ww_file_dup_path (GFile *file)
{
  return g_file_peek_path (file) != NULL ? g_file_get_path (file) : g_file_get_uri (file);
}

/* Each document is in a folder of its own, named after its id. */
gboolean
ww_file_is_from_portal (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  g_autoptr (GFile) mount = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL),
                    mount_in_flatpak = g_file_new_for_path ("/run/flatpak/doc"),
                    folder = g_file_get_parent (file);

  return folder != NULL &&
         (g_file_has_parent (folder, mount) || g_file_has_parent (folder, mount_in_flatpak));
}

const char *
ww_file_get_local_path (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, WW_ERROR, WW_ERROR_FAILED, _ ("“%s” is not on this computer"), name);
  }
  return path;
}
