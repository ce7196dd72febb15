#include "model/ww-units.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ww-error.h"
#include "base/ww-parse.h"

#define FOOT 0.3048 /* m */
#define SQUARE_MILE (WW_KM_PER_MILE * WW_KM_PER_MILE)

static const WwChoice systems[] = {
  [WW_UNITS_METRIC] = { "metric", N_ ("Metric") },
  [WW_UNITS_IMPERIAL] = { "imperial", N_ ("Imperial") },
};

const WwChoices ww_units_choices = WW_CHOICES (systems);

const WwLengthUnitInfo ww_length_units[] = {
  [WW_UNIT_MAP] = { .choice = { "map", N_ ("Map Units") }, .symbol = "units", .spellings = "unit" },
  [WW_UNIT_KM] = { .choice = { "km", N_ ("Kilometres") },
                   .symbol = "km",
                   .spellings = "kms kilometre kilometres kilometer kilometers",
                   .km = 1 },
  [WW_UNIT_MILE] = { .choice = { "miles", N_ ("Miles") },
                     .symbol = "mi",
                     .spellings = "mile miles",
                     .km = WW_KM_PER_MILE },
  [WW_UNIT_METRE] = { .choice = { "metres", N_ ("Metres") },
                      .symbol = "m",
                      .spellings = "metre metres meter meters",
                      .km = 0.001 },
  [WW_UNIT_FOOT] = { .choice = { "feet", N_ ("Feet") },
                     .symbol = "ft",
                     .spellings = "foot feet ' ′ ’",
                     .km = FOOT / 1000 },
};

const WwChoices ww_length_unit_choices = WW_CHOICES (ww_length_units);

static const struct {
  const char *symbols[2];
  double factor, offset; /* from metric to imperial */
  int decimals;
} quantities[] = {
  [WW_QUANTITY_PLAIN] = { { NULL, NULL }, 1, 0, 0 },
  [WW_QUANTITY_DISTANCE] = { { N_ ("km"), N_ ("miles") }, 1 / WW_KM_PER_MILE, 0, 0 },
  [WW_QUANTITY_AREA] = { { N_ ("km²"), N_ ("mi²") }, 1 / SQUARE_MILE, 0, 0 },
  [WW_QUANTITY_HEIGHT] = { { N_ ("m"), N_ ("ft") }, 1 / FOOT, 0, 0 },
  [WW_QUANTITY_TEMPERATURE] = { { N_ ("°C"), N_ ("°F") }, 1.8, 32, 1 },
  [WW_QUANTITY_RAIN] = { { N_ ("mm a year"), N_ ("inches a year") }, 1 / 25.4, 0, 0 },
  [WW_QUANTITY_DISCHARGE] = { { N_ ("m³/s"), N_ ("ft³/s") }, 1 / (FOOT * FOOT * FOOT), 0, 0 },
  [WW_QUANTITY_DENSITY] = { { N_ ("per km²"), N_ ("per mi²") }, SQUARE_MILE, 0, 1 },
};

double
ww_units_convert (WwUnits units, WwQuantity quantity, double metric)
{
  return units == WW_UNITS_METRIC
             ? metric
             : metric * quantities[quantity].factor + quantities[quantity].offset;
}

double
ww_units_to_metric (WwUnits units, WwQuantity quantity, double value)
{
  return units == WW_UNITS_METRIC
             ? value
             : (value - quantities[quantity].offset) / quantities[quantity].factor;
}

const char *
ww_units_get_symbol (WwUnits units, WwQuantity quantity)
{
  return quantity != WW_QUANTITY_PLAIN ? _ (quantities[quantity].symbols[units]) : "";
}

char *
ww_units_format (WwUnits units, WwQuantity quantity, double metric)
{
  if (quantity == WW_QUANTITY_DISTANCE && metric > 0 && metric < WW_SHORT_DISTANCE) {
    g_autofree char *figure =
        g_strdup_printf ("%'.*f", metric < 0.01 && units == WW_UNITS_METRIC,
                         ww_units_convert (units, WW_QUANTITY_HEIGHT, 1000 * metric));

    return g_strjoin (" ", figure, ww_units_get_symbol (units, WW_QUANTITY_HEIGHT), NULL);
  }

  double value = ww_units_convert (units, quantity, metric);

  /* Adding zero turns −0 into 0. */
  if (quantities[quantity].decimals == 0)
    value = rint (value) + 0.;
  return g_strdup_printf ("%'.*f %s", quantities[quantity].decimals, value,
                          ww_units_get_symbol (units, quantity));
}

char *
ww_units_format_size (WwUnits units, double width, double height)
{
  gboolean is_short = MAX (width, height) < WW_SHORT_DISTANCE;
  WwQuantity quantity = is_short ? WW_QUANTITY_HEIGHT : WW_QUANTITY_DISTANCE;

  width = ww_units_convert (units, quantity, is_short ? 1000 * width : width);
  height = ww_units_convert (units, quantity, is_short ? 1000 * height : height);

  int decimals = MIN (width, height) < 10;

  return g_strdup_printf ("%'.*f × %'.*f %s", decimals, width, decimals, height,
                          ww_units_get_symbol (units, quantity));
}

/* @word has been through ww_text_loosen(). */
static gboolean
names_unit (const char *word, WwLengthUnit unit)
{
  g_auto (GStrv) spellings = g_strsplit (ww_length_units[unit].spellings, " ", -1);
  g_autofree char *label = ww_text_loosen (ww_choices_label (&ww_length_unit_choices, unit));

  return g_str_equal (word, ww_length_units[unit].symbol) || g_str_equal (word, label) ||
         g_strv_contains ((const char *const *) spellings, word);
}

static gboolean
refuse_length (const char *text, GError **error)
{
  g_autoptr (GString) symbols = g_string_new (NULL);

  for (int unit = WW_UNIT_KM; unit < ww_length_unit_choices.count; unit++)
    g_string_append_printf (symbols, symbols->len == 0 ? "%s" : ", %s",
                            ww_length_units[unit].symbol);
  return ww_fail (error, WW_ERROR_USAGE,
                  _ ("“%s” is not a length; give a number, alone or with one of: %s"), text,
                  symbols->str);
}

/* The unit follows the last digit, and any point after that. */
static const char *
find_end_of_number (const char *text)
{
  const char *end = text;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isdigit (g_utf8_get_char (at)) || (at == end && *at == '.'))
      end = g_utf8_next_char (at);
  return end;
}

gboolean
ww_parse_length (const char *text, WwLength *length, GError **error)
{
  g_return_val_if_fail (text != NULL && length != NULL, FALSE);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *end = find_end_of_number (valid);
  g_autofree char *number = g_strndup (valid, end - valid), *word = ww_text_loosen (end);
  int unit = *word == '\0' ? (int) length->unit : -1;

  if (g_str_has_suffix (word, "."))
    word[strlen (word) - 1] = '\0';
  for (int i = 0; unit < 0 && i < ww_length_unit_choices.count; i++)
    if (names_unit (word, i))
      unit = i;
  /* What fails as a whole number too is malformed, and not merely ambiguous. */
  if (unit < 0 || !ww_parse_number (number, (WwNumberRange){ .whole = TRUE }, &length->value, NULL))
    return refuse_length (valid, error);
  length->unit = unit;
  return ww_parse_number (number, (WwNumberRange){ .whole = FALSE }, &length->value, error);
}

gboolean
ww_parse_kilometres (const char *text, double *km, GError **error)
{
  g_return_val_if_fail (text != NULL && km != NULL, FALSE);

  WwLength length = { .unit = WW_UNIT_KM };

  if (!ww_parse_length (text, &length, error))
    return FALSE;
  *km = length.value * ww_length_units[length.unit].km;
  return length.unit != WW_UNIT_MAP || refuse_length (text, error);
}
