#include "model/ww-leg-days.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-parse.h"

#define MOST_DAYS 100000

GArray *
ww_parse_days (const char *text, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple ("[,;]?\\s+|;", text != NULL ? text : "", 0, 0);
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (double));

  for (char **word = words; *word != NULL; word++) {
    double value;

    if (**word == '\0')
      continue;
    if (!ww_parse_number (*word, (WwNumberRange){ .min = 0, .max = MOST_DAYS }, &value, NULL) ||
        value < 0 || value > MOST_DAYS) {
      g_set_error (
          error, WW_ERROR, WW_ERROR_USAGE,
          _ ("“%s” is not a number of days. Give one number for each leg, as in “3; 1.5; 2”"),
          *word);
      return NULL;
    }
    g_array_append_val (days, value);
  }
  return g_steal_pointer (&days);
}

void
ww_append_days (GString *text, double days)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (
      text, text->len > 0 ? "; %s" : "%s",
      g_ascii_formatd (digits, sizeof digits, "%.10g", ww_round_to (days, 100)));
}

void
ww_journey_scale_days (WwShape *journey, double factor)
{
  g_autoptr (GArray) days = ww_parse_days (journey->days, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; days != NULL && i < days->len; i++)
    ww_append_days (text, MIN (factor * g_array_index (days, double, i), MOST_DAYS));
  ww_set_text (&journey->days, text->len > 0 ? text->str : NULL);
}
