/* Values as people type them. They mean the same in every locale, so that a script does too.
 * Files are stricter, and use ww-text.h. Every failure is a WW_ERROR_USAGE that says what is
 * accepted. */
#pragma once

#include "base/ww-text.h"

/* Says what a number is for, which decides whether "1.200" means 1200 or 1.2. */
typedef struct {
  double min, max;
  gboolean whole;
} WwNumberRange;

/* Accepts a decimal point or comma, and separators between thousands. It refuses what could be read
 * in two ways. The caller checks that @value is within @range, and whole if it must be. */
gboolean ww_parse_number (const char *text, WwNumberRange range, double *value, GError **error);
/* Accepts #RRGGBB, RRGGBB and #RGB. */
gboolean ww_parse_color (const char *text, WwColor *color, GError **error);
/* Accepts true, yes and on, and their opposites, in any letter case. */
gboolean ww_parse_boolean (const char *text, gboolean *value, GError **error);
