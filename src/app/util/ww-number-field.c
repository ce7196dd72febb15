#include "app/util/ww-number-field.h"

#include <adwaita.h>
#include <locale.h>
#include <math.h>

#include "app/util/ww-widgets.h"
#include "base/ww-math.h"
#include "base/ww-parse.h"
#include "model/ww-record.h"

#define SIGNIFICANT_DIGITS 4
#define MOST_DECIMALS 9
#define UNIT_WIDTH 8 /* characters, for a number with its unit */

typedef struct {
  gboolean whole, is_length, shows_unit;
  WwLengthUnit unit, typed_unit;
  double scale;
  char *shown; /* the text of the value, which may be rounded */
  const char *placeholder;
} NumberField;

static NumberField *
get_field (gpointer button)
{
  return g_object_get_data (button, "ww-number-field");
}

static void
number_field_free (gpointer field)
{
  g_free (((NumberField *) field)->shown);
  g_free (field);
}

/* A scale of 0.001524 must not show as 0.00. */
static int
count_decimals (double value, int usual)
{
  int decimals = usual;

  for (; decimals < MOST_DECIMALS; decimals++) {
    double parts = pow (10, decimals);

    if (fabs (value) * parts >= pow (10, SIGNIFICANT_DIGITS - 1) ||
        fabs (value - ww_round_to (value, parts)) < pow (10, -MOST_DECIMALS))
      break;
  }
  return decimals;
}

static gboolean
show_value (GtkSpinButton *button)
{
  NumberField *field = get_field (button);
  double value = gtk_spin_button_get_value (button);
  const char *symbol =
      field->shows_unit && field->unit != WW_UNIT_MAP ? ww_length_units[field->unit].symbol : NULL;

  g_free (field->shown);
  /* Adding zero turns −0 into 0. */
  field->shown = g_strdup_printf ("%.*f%s%s",
                                  count_decimals (value, (int) gtk_spin_button_get_digits (button)),
                                  ww_round_to (value, pow (10, MOST_DECIMALS)) + 0.,
                                  symbol != NULL ? " " : "", symbol != NULL ? symbol : "");
  if (field->placeholder != NULL)
    ww_set_text (&field->shown, field->placeholder);
  if (!g_str_equal (field->shown, gtk_editable_get_text (GTK_EDITABLE (button))))
    gtk_editable_set_text (GTK_EDITABLE (button), field->shown);
  return TRUE;
}

static gboolean
is_being_typed (gpointer button)
{
  return g_strcmp0 (get_field (button)->shown, gtk_editable_get_text (button)) != 0;
}

static double
get_km (const NumberField *field, WwLengthUnit unit)
{
  return unit == WW_UNIT_MAP ? field->scale : ww_length_units[unit].km;
}

static gboolean
parse (GtkSpinButton *button, double *value, GError **error)
{
  NumberField *field = get_field (button);
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (button)));
  WwNumberRange range = { .whole = field->whole };
  WwLength length = { .unit = field->unit };

  /* Where the field itself shows a decimal comma, 1,250 is not ambiguous. */
  if (!field->whole && g_str_equal (localeconv ()->decimal_point, ",") &&
      strchr (text, '.') == NULL)
    g_strdelimit (text, ",", '.');
  gtk_spin_button_get_range (button, &range.min, &range.max);
  if (!field->is_length)
    return ww_parse_number (text, range, value, error);
  if (field->scale == 0)
    return ww_parse_kilometres (text, value, error);
  if (!ww_parse_length (text, &length, error))
    return FALSE;
  field->typed_unit = length.unit;
  *value = length.value * (get_km (field, length.unit) / get_km (field, field->unit));
  return TRUE;
}

/* A field in a row says there why it refused. NULL takes that away. */
static void
explain (GtkSpinButton *button, const char *message)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (button), ADW_TYPE_ACTION_ROW);
  g_autofree char *markup = g_markup_escape_text (message != NULL ? message : "", -1);

  if (row != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), markup);
}

static void
clear_explanation (GtkSpinButton *button)
{
  explain (button, NULL);
}

static int
read_value (GtkSpinButton *button, double *value)
{
  g_autoptr (GError) error = NULL;
  double typed = 0;

  get_field (button)->typed_unit = get_field (button)->unit;
  *value = gtk_spin_button_get_value (button);
  if (!is_being_typed (button) || *gtk_editable_get_text (GTK_EDITABLE (button)) == '\0')
    return TRUE;
  if (parse (button, &typed, &error))
    *value = get_field (button)->whole ? rint (typed) : typed;
  else
    gtk_widget_error_bell (GTK_WIDGET (button));
  /* In place of a placeholder, even the value that it had is news. */
  if (error == NULL && get_field (button)->placeholder != NULL &&
      *value == gtk_spin_button_get_value (button))
    g_signal_emit_by_name (button, "value-changed");
  explain (button, error != NULL ? error->message : NULL);
  return TRUE;
}

static gboolean
undo (GtkWidget *button, GVariant *arguments, gpointer unused)
{
  if (is_being_typed (button))
    show_value (GTK_SPIN_BUTTON (button));
  else
    gtk_widget_activate_action (button, "win.undo", NULL);
  return TRUE;
}

/* The entry's own undo history would step through every value that it has shown, with an empty text
 * between them. The document's history is used instead. */
static void
use_history_of_document (GtkSpinButton *button)
{
  gtk_editable_set_enable_undo (GTK_EDITABLE (button), FALSE);
  ww_widget_capture_keys (GTK_WIDGET (button), "<Control>z",
                          gtk_callback_action_new (undo, NULL, NULL));
  ww_widget_capture_keys (GTK_WIDGET (button), "<Control><Shift>z|<Control>y",
                          gtk_named_action_new ("win.redo"));
}

void
ww_number_field_set_up (GtkSpinButton *button, gboolean whole)
{
  g_return_if_fail (GTK_IS_SPIN_BUTTON (button) && get_field (button) == NULL);

  NumberField *field = g_new0 (NumberField, 1);

  field->whole = whole;
  g_object_set_data_full (G_OBJECT (button), "ww-number-field", field, number_field_free);
  gtk_spin_button_set_numeric (button, FALSE);
  g_signal_connect (button, "input", G_CALLBACK (read_value), NULL);
  g_signal_connect (button, "output", G_CALLBACK (show_value), NULL);
  g_signal_connect (button, "value-changed", G_CALLBACK (clear_explanation), NULL);
  g_signal_connect (button, "unmap", G_CALLBACK (clear_explanation), NULL);
  use_history_of_document (button);
  show_value (button);
}

void
ww_number_field_set_unit (GtkSpinButton *button, WwLengthUnit unit, double scale)
{
  g_return_if_fail (GTK_IS_SPIN_BUTTON (button) && get_field (button) != NULL);
  g_return_if_fail (scale > 0 || unit == WW_UNIT_KM);

  NumberField *field = get_field (button);

  field->is_length = TRUE;
  field->unit = field->typed_unit = unit;
  field->scale = scale;
}

void
ww_number_field_show_unit (GtkSpinButton *button)
{
  g_return_if_fail (GTK_IS_SPIN_BUTTON (button) && get_field (button) != NULL);

  get_field (button)->shows_unit = TRUE;
  gtk_editable_set_width_chars (GTK_EDITABLE (button), UNIT_WIDTH);
  show_value (button);
}

WwLengthUnit
ww_number_field_get_typed_unit (GtkSpinButton *button)
{
  g_return_val_if_fail (GTK_IS_SPIN_BUTTON (button) && get_field (button) != NULL, WW_UNIT_MAP);

  return get_field (button)->typed_unit;
}

void
ww_number_field_set_placeholder (GtkSpinButton *button, const char *text)
{
  g_return_if_fail (GTK_IS_SPIN_BUTTON (button) && get_field (button) != NULL);

  get_field (button)->placeholder = text;
  show_value (button);
}

WwLengthUnit
ww_get_distance_unit (WwUnits units)
{
  return units == WW_UNITS_IMPERIAL ? WW_UNIT_MILE : WW_UNIT_KM;
}
