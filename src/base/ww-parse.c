#include "base/ww-parse.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ww-error.h"

/* The groups are the whole part, its separator, and any decimals. Those follow the other mark. */
#define GROUPED_NUMBER "^([+-]?[1-9]\\d{0,2}([,.' ])\\d{3}(?:\\2\\d{3})*)(?:(?!\\2)[,.](\\d+))?$"

/* Word processors and other locales have their own minus sign, spaces and apostrophe. */
static char *
to_ascii (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (g_unichar_isspace (c))
      g_string_append_c (plain, ' ');
    else if (g_unichar_isdigit (c))
      g_string_append_c (plain, (char) ('0' + g_unichar_digit_value (c)));
    else if (c == 0x2212)
      g_string_append_c (plain, '-');
    else if (c == 0x2019)
      g_string_append_c (plain, '\'');
    else
      g_string_append_c (plain, c < 0x80 ? (char) c : '?');
  }
  return g_strstrip (g_string_free (plain, FALSE));
}

static gboolean
read_as_decimal (const char *text, double *value)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (text), ",", '.');

  return ww_text_parse_number (pointed, value);
}

static gboolean
read_as_grouped (const char *text, double *value)
{
  g_autoptr (GRegex) regex = g_regex_new (GROUPED_NUMBER, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  g_autofree char *whole = g_match_info_fetch (match, 1),
                  *separator = g_match_info_fetch (match, 2),
                  *decimals = g_match_info_fetch (match, 3);
  g_autoptr (GString) digits = g_string_new (whole);

  g_string_replace (digits, separator, "", 0);
  if (decimals != NULL)
    g_string_append_printf (digits, ".%s", decimals);
  return ww_text_parse_number (digits->str, value);
}

/* Chooses between the two readings of a number such as 1.200 or 1,200, if only one makes sense. */
static gboolean
choose_reading (gboolean has_comma, WwNumberRange range, double decimal, double grouped,
                double *value)
{
  if (has_comma) {
    *value = grouped;
    return range.whole;
  }
  /* A script may print 300.000 or 533.333 where a whole number is wanted. */
  if (grouped < range.min || grouped > range.max) {
    *value = decimal;
    return TRUE;
  }
  *value = grouped;
  return decimal != floor (decimal) || decimal < range.min;
}

static gboolean
refuse_number (const char *text, WwNumberRange range, GError **error)
{
  if (range.whole)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("“%s” is not a number; give a whole number from %.10g to %.10g"), text,
                    range.min, range.max);
  return ww_fail (error, WW_ERROR_USAGE, _ ("“%s” is not a number; give one from %.10g to %.10g"),
                  text, range.min, range.max);
}

gboolean
ww_parse_number (const char *text, WwNumberRange range, double *value, GError **error)
{
  g_return_val_if_fail (text != NULL && value != NULL, FALSE);

  double decimal = 0, grouped = 0;

  /* Where fractions are allowed, a single point is always the decimal point. */
  if (!range.whole && ww_text_parse_number (text, value))
    return TRUE;

  g_autofree char *plain = to_ascii (text);
  gboolean has_comma = strchr (plain, ',') != NULL, is_decimal = read_as_decimal (plain, &decimal);

  if (!read_as_grouped (plain, &grouped) || (is_decimal && !has_comma && !range.whole)) {
    *value = decimal;
    return is_decimal || refuse_number (text, range, error);
  }
  if (!is_decimal) {
    *value = grouped;
    return TRUE;
  }
  if (choose_reading (has_comma, range, decimal, grouped, value))
    return TRUE;

  g_autoptr (GString) smaller = g_string_new (NULL);

  ww_text_append_double (smaller, decimal);
  return ww_fail (error, WW_ERROR_USAGE, _ ("“%s” can be read in two ways; give %s or %.0f"), text,
                  smaller->str, grouped);
}

gboolean
ww_parse_color (const char *text, WwColor *color, GError **error)
{
  g_return_val_if_fail (text != NULL && color != NULL, FALSE);

  g_autofree char *plain = to_ascii (text);
  g_autoptr (GString) full = g_string_new ("#");

  if (plain[0] == '#' && strlen (plain) == strlen ("#RGB")) {
    for (const char *digit = plain + 1; *digit != '\0'; digit++)
      g_string_append_printf (full, "%c%c", *digit, *digit);
  } else {
    g_string_append (full, plain + (plain[0] == '#'));
  }
  return ww_text_parse_color (full->str, color) ||
         ww_fail (error, WW_ERROR_USAGE,
                  _ ("“%s” is not a colour of the form #RRGGBB, RRGGBB or #RGB"), text);
}

gboolean
ww_parse_boolean (const char *text, gboolean *value, GError **error)
{
  static const char *const words[] = { "false", "true", "no", "yes", "off", "on" };

  g_return_val_if_fail (text != NULL && value != NULL, FALSE);

  g_autofree char *plain = to_ascii (text);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (g_ascii_strcasecmp (plain, words[i]) == 0) {
      *value = i % 2 == 1;
      return TRUE;
    }
  }
  return ww_fail (error, WW_ERROR_USAGE, _ ("“%s” is not one of: %s"), text,
                  "true, false, yes, no, on, off");
}
