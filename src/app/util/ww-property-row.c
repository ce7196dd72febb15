#include "app/util/ww-property-row.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"

struct _WwPropertyRow {
  GtkBox parent_instance;

  GtkToggleButton *fold;
  GtkLabel *title, *count;
  GtkEditable *name;
  GtkWidget *heading, *complaint, *add_item, *add_member, *remove;
  GtkTextView *value;
  GtkBox *rows;

  WwProperty *property; /* NULL once it is detached */
  GHashTable *unfolded;
  guint reshaping, resizing; /* idle sources */
};

G_DEFINE_FINAL_TYPE (WwPropertyRow, ww_property_row, GTK_TYPE_BOX)

static WwPropertyRow *
get_outer_row (WwPropertyRow *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  return parent != NULL ? (WwPropertyRow *) gtk_widget_get_ancestor (parent, WW_TYPE_PROPERTY_ROW)
                        : NULL;
}

static void
report_change (WwPropertyRow *self)
{
  if (get_outer_row (self) != NULL)
    report_change (get_outer_row (self));
  else
    g_signal_emit_by_name (self, "changed");
}

/* Its name, or for an item of a list its number. */
static char *
dup_title (const WwProperty *property)
{
  guint index = 0;

  if (property->parent == NULL)
    return g_strdup (_ ("Properties"));
  if (property->name != NULL)
    return g_strdup (property->name);
  g_ptr_array_find (property->parent->children, property, &index);
  return g_strdup_printf (_ ("Item %u"), index + 1);
}

static char *
dup_path (const WwProperty *property)
{
  g_autofree char *above = property->parent != NULL ? dup_path (property->parent) : NULL;
  g_autofree char *title = dup_title (property);

  return g_strjoin ("\n", title, above, NULL);
}

static void
name_control (gpointer control, const char *format, const char *title)
{
  g_autofree char *name = g_strdup_printf (format, title);

  ww_widget_set_name (control, name);
}

/* Shows all that follows from the property, but for what the user types. */
static void
update (WwPropertyRow *self)
{
  const WwProperty *property = self->property;
  gboolean is_root = property->parent == NULL, has_children = ww_property_has_children (property);
  g_autofree char *title = dup_title (property),
                  *count = g_strdup_printf ("%u", property->children->len);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->title), property->name == NULL && has_children);
  gtk_widget_set_visible (GTK_WIDGET (self->name), property->name != NULL);
  gtk_widget_set_visible (self->heading, property->name != NULL || has_children);
  gtk_widget_set_visible (GTK_WIDGET (self->count), has_children && !is_root);
  gtk_widget_set_visible (GTK_WIDGET (self->fold), has_children && !is_root);
  gtk_widget_set_visible (GTK_WIDGET (self->value), !has_children);
  gtk_widget_set_visible (self->add_item, property->kind == WW_PROPERTY_KIND_LIST);
  gtk_widget_set_visible (self->add_member, property->kind == WW_PROPERTY_KIND_GROUP);
  gtk_widget_set_visible (self->remove, !is_root);
  gtk_text_view_set_monospace (self->value, property->kind == WW_PROPERTY_KIND_LITERAL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "property.nest",
                                 ww_property_may_nest (property));
  name_control (self->name, _ ("Name of %s"), title);
  name_control (self->value, _ ("Value of %s"), title);
  name_control (self->fold, _ ("Contents of %s"), title);
  name_control (self->add_item, _ ("Add to %s"), title);
  name_control (self->add_member, _ ("Add to %s"), title);
  name_control (self->remove, _ ("Remove %s"), title);
}

static WwPropertyRow *
append_row (WwPropertyRow *self, WwProperty *child)
{
  GtkWidget *row = ww_property_row_new (child, self->unfolded);

  gtk_box_append (self->rows, row);
  return WW_PROPERTY_ROW (row);
}

/* The rows within are made when they are first seen. */
static void
on_folded (WwPropertyRow *self)
{
  if (self->property == NULL)
    return;

  gboolean is_open = gtk_toggle_button_get_active (self->fold);
  gboolean has_rows = gtk_widget_get_first_child (GTK_WIDGET (self->rows)) != NULL;
  g_autofree char *path = dup_path (self->property);

  if (is_open)
    g_hash_table_add (self->unfolded, g_steal_pointer (&path));
  else
    g_hash_table_remove (self->unfolded, path);
  for (guint i = 0; is_open && !has_rows && i < self->property->children->len; i++)
    append_row (self, self->property->children->pdata[i]);
  gtk_button_set_icon_name (GTK_BUTTON (self->fold),
                            is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self->rows), is_open);
}

static void
take_name (WwPropertyRow *self)
{
  if (self->property == NULL || self->property->name == NULL)
    return;

  gboolean is_valid = ww_property_rename (self->property, gtk_editable_get_text (self->name));

  gtk_widget_set_visible (self->complaint, !is_valid);
  update (self);
  report_change (self);
}

static void
confirm_name (WwPropertyRow *self)
{
  take_name (self);
  if (!gtk_widget_get_visible (self->complaint))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
show_as_container (gpointer data)
{
  WwPropertyRow *self = data;

  self->reshaping = 0;
  update (self);
  gtk_toggle_button_set_active (self->fold, TRUE);
}

static void
take_value (WwPropertyRow *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->value);
  g_autofree char *typed = NULL;

  if (self->property == NULL || ww_property_has_children (self->property) ||
      !gtk_text_buffer_get_modified (buffer))
    return;
  g_object_get (buffer, "text", &typed, NULL);
  gtk_text_buffer_set_modified (buffer, FALSE);
  ww_property_set_typed (self->property, typed);
  /* GTK may be moving the focus out of the field, which must not be hidden meanwhile. */
  if (ww_property_has_children (self->property))
    self->reshaping = g_idle_add_once (show_as_container, self);
  else
    update (self);
  report_change (self);
}

static void
resize_value (gpointer data)
{
  WwPropertyRow *self = data;

  self->resizing = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self->value));
}

/* A text view learns how high its text is only while it is being given its size, when it is too
 * late to ask for another. */
static void
on_text_measured (WwPropertyRow *self)
{
  if (self->resizing == 0 && self->property != NULL)
    self->resizing = g_idle_add_once (resize_value, self);
}

/* Shift+Enter begins a new line. */
static gboolean
confirm_value (GtkWidget *value, GVariant *arguments, gpointer self)
{
  take_value (self);
  return TRUE;
}

/* With nothing typed to take back, the user means the last change to the document. */
static gboolean
undo_in_document (GtkWidget *field, GVariant *arguments, gpointer data)
{
  WwPropertyRow *self = data;
  gboolean is_typing =
      field == GTK_WIDGET (self->value)
          ? gtk_text_buffer_get_modified (gtk_text_view_get_buffer (self->value))
          : !g_str_equal (gtk_editable_get_text (self->name), self->property->name);

  return !is_typing && gtk_widget_activate_action (field, "win.undo", NULL);
}

static WwPropertyRow *
add (WwPropertyRow *self, WwPropertyKind kind)
{
  gtk_toggle_button_set_active (self->fold, TRUE);

  /* Translators: what a new property is called until the user names it. */
  WwPropertyRow *row = append_row (self, ww_property_add (self->property, kind, _ ("property")));

  update (self);
  if (row->property->name != NULL)
    ww_widget_focus_in_view (GTK_WIDGET (row->name));
  else
    ww_widget_focus_in_view (kind == WW_PROPERTY_KIND_TEXT ? GTK_WIDGET (row->value)
                                                           : GTK_WIDGET (row->fold));
  gtk_editable_select_region (row->name, 0, -1);
  return row;
}

static void
add_value (GtkWidget *self, const char *action, GVariant *parameter)
{
  add (WW_PROPERTY_ROW (self), WW_PROPERTY_KIND_TEXT);
  report_change (WW_PROPERTY_ROW (self));
}

static void
add_container (GtkWidget *self, const char *action, GVariant *is_list)
{
  add (WW_PROPERTY_ROW (self),
       g_variant_get_boolean (is_list) ? WW_PROPERTY_KIND_LIST : WW_PROPERTY_KIND_GROUP);
  report_change (WW_PROPERTY_ROW (self));
}

/* A new item is of the same kind as the last. */
static void
add_item (WwPropertyRow *self)
{
  const GPtrArray *items = self->property->children;
  const WwProperty *last = items->len > 0 ? items->pdata[items->len - 1] : NULL;
  WwPropertyRow *row = add (
      self, last != NULL && ww_property_has_children (last) ? last->kind : WW_PROPERTY_KIND_TEXT);

  row->property->stays_text = last != NULL && last->stays_text;
  report_change (self);
}

static void
remove_property (WwPropertyRow *self)
{
  WwPropertyRow *outer = get_outer_row (self);
  WwProperty *property = self->property;

  ww_property_row_detach (self);
  ww_property_remove (property);
  gtk_widget_grab_focus (outer->property->kind == WW_PROPERTY_KIND_LIST ? outer->add_item
                                                                        : outer->add_member);
  gtk_box_remove (outer->rows, GTK_WIDGET (self));
  update (outer);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (outer->rows)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    update (WW_PROPERTY_ROW (row));
  report_change (outer);
}

GtkWidget *
ww_property_row_new (WwProperty *property, GHashTable *unfolded)
{
  g_return_val_if_fail (property != NULL && unfolded != NULL, NULL);

  WwPropertyRow *self = g_object_new (WW_TYPE_PROPERTY_ROW, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->value);
  g_autofree char *path = dup_path (property);

  self->property = property;
  self->unfolded = unfolded;
  gtk_editable_set_text (self->name, property->name != NULL ? property->name : "");
  gtk_text_buffer_set_text (buffer, property->value, -1);
  gtk_text_buffer_set_modified (buffer, FALSE);
  update (self);
  gtk_toggle_button_set_active (self->fold, property->parent == NULL ||
                                                (ww_property_has_children (property) &&
                                                 g_hash_table_contains (unfolded, path)));
  return GTK_WIDGET (self);
}

void
ww_property_row_detach (WwPropertyRow *self)
{
  g_return_if_fail (WW_IS_PROPERTY_ROW (self));

  self->property = NULL;
  g_clear_handle_id (&self->reshaping, g_source_remove);
  g_clear_handle_id (&self->resizing, g_source_remove);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    ww_property_row_detach (WW_PROPERTY_ROW (row));
}

static void
ww_property_row_class_init (WwPropertyRowClass *klass)
{
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "property");
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "property.add", NULL, add_value);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "property.nest", "b", add_container);
  WW_TEMPLATE (klass, "property-row");
  WW_CHILD (klass, WwPropertyRow, fold);
  WW_CHILD (klass, WwPropertyRow, heading);
  WW_CHILD (klass, WwPropertyRow, title);
  WW_CHILD (klass, WwPropertyRow, count);
  WW_CHILD (klass, WwPropertyRow, name);
  WW_CHILD (klass, WwPropertyRow, complaint);
  WW_CHILD (klass, WwPropertyRow, add_item);
  WW_CHILD (klass, WwPropertyRow, add_member);
  WW_CHILD (klass, WwPropertyRow, remove);
  WW_CHILD (klass, WwPropertyRow, value);
  WW_CHILD (klass, WwPropertyRow, rows);
  WW_CALLBACK (klass, on_folded);
  WW_CALLBACK (klass, take_name);
  WW_CALLBACK (klass, confirm_name);
  WW_CALLBACK (klass, take_value);
  WW_CALLBACK (klass, add_item);
  WW_CALLBACK (klass, remove_property);
}

static void
ww_property_row_init (WwPropertyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->value)), "changed",
                           G_CALLBACK (on_text_measured), self, G_CONNECT_SWAPPED);
  ww_widget_capture_keys (GTK_WIDGET (self->value), "Return|KP_Enter",
                          gtk_callback_action_new (confirm_value, self, NULL));
  ww_widget_capture_keys (GTK_WIDGET (self->value), "<Control>z",
                          gtk_callback_action_new (undo_in_document, self, NULL));
  ww_widget_capture_keys (GTK_WIDGET (self->name), "<Control>z",
                          gtk_callback_action_new (undo_in_document, self, NULL));
}
