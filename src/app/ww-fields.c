#include "app/ww-fields.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/ww-widgets.h"

typedef struct {
  WwFields *self;
  const WwField *field;
  GtkWidget *control;
} Row;

struct _WwFields {
  AdwBin parent_instance;

  WwRecord *record;
  char *keys;
  GPtrArray *rows;
  const char *dice_key, *dice_tooltip;
  gboolean showing; /* the controls are being set from the record */
};

G_DEFINE_FINAL_TYPE (WwFields, ww_fields, ADW_TYPE_BIN)

static double
read_number (const Row *row)
{
  GdkRGBA color;

  if (row->field->type == WW_FIELD_BOOL)
    return gtk_switch_get_active (GTK_SWITCH (row->control));
  if (row->field->type == WW_FIELD_CHOICE)
    return adw_combo_row_get_selected (ADW_COMBO_ROW (row->control));
  if (row->field->type != WW_FIELD_COLOR)
    return rint (gtk_spin_button_get_value (GTK_SPIN_BUTTON (row->control)) * 100) / 100;
  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (row->control), &color);
  return rint (color.red * 255.) * 0x10000 + rint (color.green * 255.) * 0x100 +
         rint (color.blue * 255.);
}

static void
take_edit (const Row *row)
{
  WwFields *self = row->self;

  if (self->showing || self->record == NULL)
    return;

  g_autoptr (WwRecord) edited = ww_record_copy (self->record);

  if (row->field->type == WW_FIELD_TEXT)
    ww_field_parse (row->field, edited, gtk_editable_get_text (GTK_EDITABLE (row->control)), NULL);
  else
    ww_field_set_number (row->field, edited, read_number (row));
  if (ww_record_equal (edited, self->record))
    return;
  ww_record_unref (self->record);
  self->record = g_steal_pointer (&edited);
  g_signal_emit_by_name (self, "edited", row->field->key);
}

static void
show_value (const Row *row)
{
  const WwField *field = row->field;
  g_autofree char *text = ww_field_format (field, row->self->record);
  double number = field->type != WW_FIELD_TEXT ? ww_field_get_number (field, row->self->record) : 0;
  GdkRGBA color = ww_color_to_rgba (field->type == WW_FIELD_COLOR ? (WwColor) number : 0);

  if (field->type == WW_FIELD_BOOL)
    gtk_switch_set_active (GTK_SWITCH (row->control), number != 0);
  else if (field->type == WW_FIELD_CHOICE)
    adw_combo_row_set_selected (ADW_COMBO_ROW (row->control), (guint) number);
  else if (field->type == WW_FIELD_COLOR)
    gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (row->control), &color);
  else if (field->type != WW_FIELD_TEXT)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->control), number);
  else if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (row->control)), text))
    gtk_editable_set_text (GTK_EDITABLE (row->control), text);
}

static void
roll (WwFields *self)
{
  g_signal_emit_by_name (self, "roll");
}

static GtkWidget *
create_text_row (Row *row)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  WwFields *self = row->self;

  row->control = adw_entry_row_new ();
  gtk_widget_add_controller (row->control, focus);
  g_signal_connect_swapped (row->control, "entry-activated", G_CALLBACK (take_edit), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (take_edit), row);

  if (g_strcmp0 (row->field->key, self->dice_key) == 0) {
    GtkWidget *dice =
        g_object_new (GTK_TYPE_BUTTON, "icon-name", "ww-dice-symbolic", "valign", GTK_ALIGN_CENTER,
                      "has-frame", FALSE, "tooltip-text", self->dice_tooltip, NULL);

    ww_widget_set_name (dice, self->dice_tooltip);
    g_signal_connect_swapped (dice, "clicked", G_CALLBACK (roll), self);
    adw_entry_row_add_suffix (ADW_ENTRY_ROW (row->control), dice);
  }
  return row->control;
}

static GtkWidget *
create_choice_row (Row *row)
{
  g_autoptr (GListModel) model =
      ww_choices_to_model (row->field->choices, 0, row->field->choices->count - 1);

  row->control = g_object_new (ADW_TYPE_COMBO_ROW, "model", model, NULL);
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (take_edit), row);
  return row->control;
}

/* Scrolling down the page must not change whatever number passes under the pointer. */
static void
ignore_scrolling (GtkWidget *spin_button)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin_button);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  }
}

static GtkWidget *
create_control_row (Row *row)
{
  const WwField *field = row->field;
  GtkWidget *container = adw_action_row_new ();
  const char *signal = "value-changed";

  if (field->type == WW_FIELD_BOOL) {
    row->control = gtk_switch_new ();
    signal = "notify::active";
  } else if (field->type == WW_FIELD_COLOR) {
    row->control =
        g_object_new (GTK_TYPE_COLOR_BUTTON, "title", _ (field->label), "modal", TRUE, NULL);
    signal = "notify::rgba";
  } else {
    row->control = gtk_spin_button_new_with_range (field->min, field->max, field->step);
    gtk_spin_button_set_digits (GTK_SPIN_BUTTON (row->control),
                                field->type == WW_FIELD_INT || field->step >= 1 ? 0
                                : field->step == 0.5                            ? 1
                                                                                : 2);
    gtk_editable_set_width_chars (GTK_EDITABLE (row->control),
                                  field->max >= 1e6 && field->type == WW_FIELD_INT ? 7 : 5);
    gtk_editable_set_max_width_chars (GTK_EDITABLE (row->control), 5);
    ignore_scrolling (row->control);
  }
  gtk_widget_set_valign (row->control, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (row->control, signal, G_CALLBACK (take_edit), row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (container), row->control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (container), row->control);
  return container;
}

static void
create_rows (WwFields *self, const WwSchema *schema, const char *keys)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_bin_set_child (ADW_BIN (self), list);
  g_ptr_array_set_size (self->rows, 0);
  ww_set_text (&self->keys, keys);

  for (int i = 0; each[i] != NULL; i++) {
    const WwField *field = ww_schema_find (schema, each[i]);

    if (field == NULL)
      continue;

    Row *row = g_memdup2 (&(Row){ self, field, NULL }, sizeof *row);
    GtkWidget *widget = field->type == WW_FIELD_TEXT     ? create_text_row (row)
                        : field->type == WW_FIELD_CHOICE ? create_choice_row (row)
                                                         : create_control_row (row);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (widget), _ (field->label));
    ww_widget_set_name (row->control, _ (field->label));
    gtk_list_box_append (GTK_LIST_BOX (list), widget);
    g_ptr_array_add (self->rows, row);
  }
}

void
ww_fields_show (WwFields *self, gconstpointer record, const char *keys)
{
  const WwSchema *schema = ((const WwRecord *) record)->schema;
  g_autoptr (WwRecord) old = self->record;
  gboolean anew = old == NULL || old->schema != schema || !g_str_equal (keys, self->keys);

  self->showing = TRUE;
  self->record = ww_record_ref (record);
  if (anew)
    create_rows (self, schema, keys);
  /* A field that has not changed is left alone, as the user may be typing in it. */
  for (guint i = 0; i < self->rows->len; i++)
    if (anew || !ww_field_equal (((const Row *) self->rows->pdata[i])->field, old, record))
      show_value (self->rows->pdata[i]);
  self->showing = FALSE;
}

gconstpointer
ww_fields_get_record (WwFields *self)
{
  return self->record;
}

void
ww_fields_add_dice (WwFields *self, const char *key, const char *tooltip)
{
  self->dice_key = key;
  self->dice_tooltip = tooltip;
}

void
ww_fields_narrow (WwFields *self, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = self->rows->pdata[i];

    gtk_widget_set_visible (gtk_widget_get_ancestor (row->control, GTK_TYPE_LIST_BOX_ROW),
                            g_strv_contains ((const char *const *) each, row->field->key));
  }
}

void
ww_fields_flush (WwFields *self)
{
  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = self->rows->pdata[i];

    if (GTK_IS_SPIN_BUTTON (row->control))
      gtk_spin_button_update (GTK_SPIN_BUTTON (row->control));
    else if (row->field->type == WW_FIELD_TEXT)
      take_edit (row);
  }
}

static void
ww_fields_dispose (GObject *object)
{
  g_clear_pointer (&WW_FIELDS (object)->record, ww_record_unref);
  G_OBJECT_CLASS (ww_fields_parent_class)->dispose (object);
}

static void
ww_fields_finalize (GObject *object)
{
  g_ptr_array_unref (WW_FIELDS (object)->rows);
  g_free (WW_FIELDS (object)->keys);
  G_OBJECT_CLASS (ww_fields_parent_class)->finalize (object);
}

static void
ww_fields_class_init (WwFieldsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_fields_dispose;
  G_OBJECT_CLASS (klass)->finalize = ww_fields_finalize;
  g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("roll", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ww_fields_init (WwFields *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_free);
}
