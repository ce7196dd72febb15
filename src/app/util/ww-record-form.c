#include <glib/gi18n.h>

#include "app/util/ww-number-field.h"
#include "app/util/ww-record-form-private.h"
#include "app/util/ww-widgets.h"

#define SPACING 12

G_DEFINE_FINAL_TYPE (WwRecordForm, ww_record_form, ADW_TYPE_BIN)

/* Prose gets a card of its own, because a row of a list cannot take up spare height. */
static void
append_row (GtkBox *box, const WwFormRow *row)
{
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (box));

  if (row->field->prose) {
    gtk_box_append (box, row->widget);
    return;
  }
  if (!GTK_IS_LIST_BOX (list)) {
    list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class (list, "boxed-list");
    gtk_box_append (box, list);
  }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row->widget), _ (row->field->label));
  gtk_list_box_append (GTK_LIST_BOX (list), row->widget);
}

static void
create_rows (WwRecordForm *self, const WwSchema *schema, const char *keys)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  adw_bin_set_child (ADW_BIN (self), box);
  g_ptr_array_set_size (self->rows, 0);
  ww_set_text (&self->keys, keys);
  for (int i = 0; each[i] != NULL; i++) {
    const WwField *field = ww_schema_find (schema, each[i]);

    if (field == NULL)
      continue;

    WwFormRow *row =
        g_memdup2 (&(WwFormRow){ .self = self, .field = field, .factor = 1 }, sizeof *row);

    row->widget = ww_form_row_create_widget (row, field);
    ww_widget_set_name (row->control, _ (field->label));
    append_row (GTK_BOX (box), row);
    g_ptr_array_add (self->rows, row);
  }
}

void
ww_record_form_show (WwRecordForm *self, gconstpointer record, const char *keys)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  const WwSchema *schema = ((const WwRecord *) record)->schema;
  g_autoptr (WwRecord) old = self->record;
  gboolean anew = old == NULL || old->schema != schema || g_strcmp0 (keys, self->keys) != 0;

  self->showing = TRUE;
  self->record = ww_record_ref (record);
  if (anew)
    create_rows (self, schema, keys);
  /* A field that has not changed is left alone, as the user may be typing in it. */
  for (guint i = 0; i < self->rows->len; i++)
    if (anew || !ww_field_equal (((const WwFormRow *) self->rows->pdata[i])->field, old, record))
      ww_form_row_show_value (self->rows->pdata[i]);
  self->showing = FALSE;
}

const char *
ww_record_form_get_gesture (WwRecordForm *self)
{
  g_return_val_if_fail (WW_IS_RECORD_FORM (self), NULL);

  return self->gesture;
}

gconstpointer
ww_record_form_get_record (WwRecordForm *self)
{
  return self->record;
}

void
ww_record_form_add_dice (WwRecordForm *self, const char *key, const char *tooltip)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  self->dice_key = key;
  self->dice_tooltip = tooltip;
}

void
ww_record_form_limit_choices (WwRecordForm *self, const char *key, const int *values)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  /* The rows hold their choices, so they must be made anew. */
  if (values != self->offered)
    g_clear_pointer (&self->keys, g_free);
  self->limited_key = key;
  self->offered = values;
}

void
ww_record_form_offer_fonts (WwRecordForm *self, const char *key)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  self->font_key = key;
}

static WwFormRow *
find_row (WwRecordForm *self, const char *key)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (((const WwFormRow *) self->rows->pdata[i])->field->key, key))
      return self->rows->pdata[i];
  return NULL;
}

void
ww_record_form_set_automatic (WwRecordForm *self, const char *key, double value)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self) && find_row (self, key) != NULL);

  WwFormRow *row = find_row (self, key);

  if (row->automatic == value)
    return;
  row->automatic = value;
  ww_form_row_show_value_quietly (row);
}

void
ww_record_form_set_unit (WwRecordForm *self, const char *key, WwLengthUnit unit, double scale)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self) && find_row (self, key) != NULL && scale > 0);

  WwFormRow *row = find_row (self, key);
  GtkSpinButton *button = GTK_SPIN_BUTTON (row->control);
  double factor = unit == WW_UNIT_MAP ? 1 : ww_length_units[unit].km / scale;

  ww_number_field_set_unit (button, unit, scale);
  if (factor == row->factor && unit == row->unit)
    return;
  row->factor = factor;
  row->unit = unit;
  self->showing = TRUE;
  ww_number_field_show_unit (button);
  gtk_spin_button_set_range (button, row->field->min / factor, row->field->max / factor);
  ww_form_row_show_value (row);
  self->showing = FALSE;
}

WwLengthUnit
ww_record_form_get_typed_unit (WwRecordForm *self, const char *key)
{
  g_return_val_if_fail (WW_IS_RECORD_FORM (self) && find_row (self, key) != NULL, WW_UNIT_MAP);

  return ww_number_field_get_typed_unit (GTK_SPIN_BUTTON (find_row (self, key)->control));
}

void
ww_record_form_narrow (WwRecordForm *self, const char *keys)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; i < self->rows->len; i++) {
    const WwFormRow *row = self->rows->pdata[i];

    gtk_widget_set_visible (row->widget,
                            g_strv_contains ((const char *const *) each, row->field->key));
  }
}

gboolean
ww_record_form_focus (WwRecordForm *self, const char *key)
{
  g_return_val_if_fail (WW_IS_RECORD_FORM (self), FALSE);

  const WwFormRow *row = find_row (self, key);

  if (row == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;
  ww_widget_focus_in_view (row->control);
  if (GTK_IS_EDITABLE (row->control))
    gtk_editable_select_region (GTK_EDITABLE (row->control), 0, -1);
  return TRUE;
}

void
ww_record_form_flush (WwRecordForm *self)
{
  g_return_if_fail (WW_IS_RECORD_FORM (self));

  for (guint i = 0; i < self->rows->len; i++) {
    const WwFormRow *row = self->rows->pdata[i];

    if (GTK_IS_SPIN_BUTTON (row->control))
      gtk_spin_button_update (GTK_SPIN_BUTTON (row->control));
    else if (row->field->type == WW_FIELD_TEXT)
      ww_form_row_take_edit (row);
  }
}

static void
ww_record_form_dispose (GObject *object)
{
  g_clear_pointer (&WW_RECORD_FORM (object)->record, ww_record_unref);
  G_OBJECT_CLASS (ww_record_form_parent_class)->dispose (object);
}

static void
ww_record_form_finalize (GObject *object)
{
  g_ptr_array_unref (WW_RECORD_FORM (object)->rows);
  g_free (WW_RECORD_FORM (object)->keys);
  G_OBJECT_CLASS (ww_record_form_parent_class)->finalize (object);
}

static void
ww_record_form_class_init (WwRecordFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_record_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = ww_record_form_finalize;
  g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("roll", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ww_record_form_init (WwRecordForm *self)
{
  self->rows = g_ptr_array_new_with_free_func (ww_form_row_free);
}
