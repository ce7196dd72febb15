/* Carries the value of a field between the record and the control of its row. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/util/ww-font-picker.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-record-form-private.h"
#include "app/util/ww-widgets.h"

#define FINEST_PARTS 1e9 /* of one; anything finer is noise from adding up steps */

/* The value of an item in a field's list of choices, or a negative number past the last. */
int
ww_form_row_get_choice (const WwFormRow *row, guint item)
{
  if (g_strcmp0 (row->field->key, row->self->limited_key) == 0)
    return row->self->offered[item];
  return (int) item < row->field->choices->count ? (int) item : -1;
}

gboolean
ww_form_row_may_be_automatic (const WwField *field)
{
  if (field->type == WW_FIELD_COLOR)
    return field->initial == WW_COLOR_AUTO;
  return (field->type == WW_FIELD_INT || field->type == WW_FIELD_REAL) && field->sparse &&
         (field->initial < field->min || field->initial > field->max);
}

static double
read_number_field (const WwFormRow *row)
{
  double shown = gtk_spin_button_get_value (GTK_SPIN_BUTTON (row->control));
  double value = ww_round_to (shown * row->factor, FINEST_PARTS);

  return CLAMP (value, row->field->min, row->field->max);
}

static double
read_number (const WwFormRow *row)
{
  GdkRGBA color;

  if (row->field->type == WW_FIELD_BOOL)
    return gtk_switch_get_active (GTK_SWITCH (row->control));
  if (row->field->type == WW_FIELD_CHOICE)
    return ww_form_row_get_choice (row, adw_combo_row_get_selected (ADW_COMBO_ROW (row->control)));
  if (row->field->slides)
    return ww_round_to (gtk_range_get_value (GTK_RANGE (row->control)), 1 / row->field->step);
  if (row->field->type != WW_FIELD_COLOR)
    return read_number_field (row);
  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (row->control), &color);
  return rint (color.red * 255.) * 0x10000 + rint (color.green * 255.) * 0x100 +
         rint (color.blue * 255.);
}

static char *
read_text (const WwFormRow *row)
{
  char *text;

  if (GTK_IS_DROP_DOWN (row->control)) {
    const char *family = ww_font_picker_get_family (GTK_DROP_DOWN (row->control));

    return g_strdup (family != NULL ? family : "");
  }
  g_object_get (row->field->prose
                    ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control))
                    : (gpointer) row->control,
                "text", &text, NULL);
  return text;
}

gboolean
ww_form_row_is_untouched (const WwFormRow *row)
{
  if (row->field->type != WW_FIELD_TEXT)
    return FALSE;

  g_autofree char *shown = read_text (row), *held = ww_field_format (row->field, row->self->record);

  return g_str_equal (shown, held);
}

static void
show_text (const WwFormRow *row)
{
  g_autofree char *text = ww_field_format (row->field, row->self->record);

  if (ww_form_row_is_untouched (row))
    return;
  if (GTK_IS_DROP_DOWN (row->control)) {
    ww_font_picker_set_family (GTK_DROP_DOWN (row->control), *text != '\0' ? text : NULL);
  } else if (row->field->prose) {
    GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control));
    g_autofree char *old = NULL;

    g_object_get (buffer, "text", &old, NULL);
    /* This clears the text view's undo history, which holds the text of another record. */
    gtk_text_buffer_begin_irreversible_action (buffer);
    gtk_text_buffer_set_text (buffer, text, -1);
    gtk_text_buffer_end_irreversible_action (buffer);
    /* A text that has grown, such as a log, shows what is new. */
    if (*old != '\0' && g_str_has_prefix (text, old))
      gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (row->control),
                                          gtk_text_buffer_get_insert (buffer));
  } else {
    gtk_editable_set_text (GTK_EDITABLE (row->control), text);
  }
}

void
ww_form_row_show_value (const WwFormRow *row)
{
  const WwField *field = row->field;
  double number = field->type != WW_FIELD_TEXT ? ww_field_get_number (field, row->self->record) : 0;

  if (row->reset != NULL) {
    gboolean automatic = number == field->initial;

    gtk_widget_set_visible (row->reset, !automatic);
    if (GTK_IS_SPIN_BUTTON (row->control))
      ww_number_field_set_placeholder (GTK_SPIN_BUTTON (row->control),
                                       automatic ? _ ("Auto") : NULL);
    if (automatic)
      number = row->automatic;
  }
  if (field->type == WW_FIELD_TEXT) {
    show_text (row);
  } else if (field->type == WW_FIELD_BOOL) {
    gtk_switch_set_active (GTK_SWITCH (row->control), number != 0);
  } else if (field->type == WW_FIELD_CHOICE) {
    for (guint item = 0; ww_form_row_get_choice (row, item) >= 0; item++)
      if (ww_form_row_get_choice (row, item) == number)
        adw_combo_row_set_selected (ADW_COMBO_ROW (row->control), item);
  } else if (field->type == WW_FIELD_COLOR) {
    GdkRGBA color = ww_color_to_rgba ((WwColor) number);

    gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (row->control), &color);
  } else if (field->slides) {
    gtk_range_set_value (GTK_RANGE (row->control), number);
  } else {
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->control), number / row->factor);
  }
}

void
ww_form_row_show_value_quietly (const WwFormRow *row)
{
  row->self->showing = TRUE;
  ww_form_row_show_value (row);
  row->self->showing = FALSE;
}

/* Takes @edited. */
static void
accept_edit (const WwFormRow *row, WwRecord *edited)
{
  WwRecordForm *self = row->self;
  g_autoptr (WwRecord) old = self->record;

  self->record = edited;
  /* Setting a control while it notifies has it notify again, so this must end when nothing changes.
   */
  if (row->reset != NULL && !ww_field_equal (row->field, edited, old))
    ww_form_row_show_value_quietly (row);

  g_autofree char *gesture = g_strdup (row->gesture);

  self->gesture = gesture;
  if (!ww_record_equal (edited, old))
    g_signal_emit_by_name (self, "edited", row->field->key);
  self->gesture = NULL;
}

void
ww_form_row_take_edit (const WwFormRow *row)
{
  if (row->self->showing || row->self->record == NULL || ww_form_row_is_untouched (row))
    return;

  WwRecord *edited = ww_record_copy (row->self->record);
  g_autofree char *text = row->field->type == WW_FIELD_TEXT ? read_text (row) : NULL;

  if (text != NULL)
    ww_field_parse (row->field, edited, text, NULL);
  else
    ww_field_set_number (row->field, edited, read_number (row));
  accept_edit (row, edited);
}

void
ww_form_row_make_automatic (const WwFormRow *row)
{
  WwRecord *edited = ww_record_copy (row->self->record);

  ww_field_set_number (row->field, edited, row->field->initial);
  accept_edit (row, edited);
}
