/* Numbers and colours as text for files, the same in every locale. */
#pragma once

#include <glib.h>

/* 0xRRGGBB. */
typedef guint32 WwColor;

void ww_text_append_int (GString *text, gint64 value);
/* The fewest digits that read back as exactly @value, which must be finite. */
void ww_text_append_double (GString *text, double value);
void ww_text_append_float (GString *text, float value);

/* Accepts one finite decimal number, with nothing but spaces around it. */
gboolean ww_text_parse_number (const char *text, double *value);
/* Accepts #RRGGBB. */
gboolean ww_text_parse_color (const char *text, WwColor *color);

/* Returns a key that is the same for texts that differ only in case, outer spaces or Unicode form.
 * The caller frees it. */
char *ww_text_loosen (const char *key);

/* A copy that is valid UTF-8 and holds nothing that a terminal would obey. */
char *ww_text_printable (const char *text);
