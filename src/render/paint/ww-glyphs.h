/* Text that cannot be drawn. Each such character gives way to one U+FFFD, the replacement
 * character, so all others keep their offsets in characters. Warnings go to the thread's WwDrawLog.
 */
#pragma once

#include <pango/pango.h>

/* A copy without control codes and Unicode's noncharacters, which neither PDF nor XML can hold.
 * Tabs and line breaks stay. The caller frees it. */
char *ww_glyphs_replace_invalid (const char *text);
/* Gives @layout the @text without those, and without what no installed font has. */
void ww_glyphs_set_text (PangoLayout *layout, const char *text);

/* Warns of what is in @text and was replaced in @drawn. Without a @place, the text is quoted. */
void ww_glyphs_warn_replaced (const char *place, const char *text, const char *drawn);
/* The same for a file that holds the text itself, which its reader's fonts may yet draw. */
void ww_glyphs_warn_kept (const char *text, const char *drawn);
