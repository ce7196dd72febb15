#include "base/ww-text.h"

#include <math.h>
#include <string.h>

/* Whole numbers below this are exact in a double, and so are these powers of ten. */
#define MAX_EXACT 1e15
#define MAX_DECIMALS 18

static void
append_decimal (GString *text, gint64 digits, int decimals)
{
  char buffer[48];
  char *end = buffer + sizeof buffer, *start = end;
  guint64 rest = digits < 0 ? -(guint64) digits : (guint64) digits;

  for (int place = 0; rest > 0 || place <= decimals; place++, rest /= 10) {
    if (place == decimals && place > 0)
      *--start = '.';
    *--start = (char) ('0' + rest % 10);
  }
  if (digits < 0)
    *--start = '-';
  g_string_append_len (text, start, end - start);
}

void
ww_text_append_int (GString *text, gint64 value)
{
  append_decimal (text, value, 0);
}

/* Dividing two exact doubles rounds just as a parser does, so a candidate can be checked without
 * printing it. That makes this many times quicker than printf for the millions in a table. */
static void
append_shortest (GString *text, double value, gboolean single)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double power = 1;

  if (value == 0 && signbit (value)) {
    g_string_append (text, "-0.0");
    return;
  }
  for (int decimals = 0; decimals <= MAX_DECIMALS && fabs (value * power) < MAX_EXACT; decimals++) {
    double digits = rint (value * power);
    double read_back = digits / power;

    if (single ? (float) read_back == (float) value : read_back == value) {
      append_decimal (text, (gint64) digits, decimals);
      return;
    }
    power *= 10;
  }
  g_string_append (text, g_ascii_formatd (buffer, sizeof buffer, single ? "%.9g" : "%.17g", value));
}

void
ww_text_append_double (GString *text, double value)
{
  append_shortest (text, value, FALSE);
}

void
ww_text_append_float (GString *text, float value)
{
  append_shortest (text, value, TRUE);
}

gboolean
ww_text_parse_number (const char *text, double *value)
{
  char *end;

  if (text[strspn (text, "0123456789+-.eE \t")] != '\0')
    return FALSE;
  *value = g_ascii_strtod (text, &end);
  return end != text && end[strspn (end, " \t")] == '\0' && isfinite (*value);
}

gboolean
ww_text_parse_color (const char *text, WwColor *color)
{
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    return FALSE;
  *color = (WwColor) g_ascii_strtoull (text + 1, NULL, 16);
  return TRUE;
}

char *
ww_text_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (clean, g_unichar_iscntrl (c) && c != '\n' && c != '\t' ? 0xfffd : c);
  }
  return g_string_free (clean, FALSE);
}

char *
ww_text_loosen (const char *key)
{
  g_autofree char *normal = g_strstrip (g_utf8_normalize (key, -1, G_NORMALIZE_ALL));

  return g_utf8_casefold (normal, -1);
}
