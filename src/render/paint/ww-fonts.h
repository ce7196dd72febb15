/* Fonts, as small values that any thread may use. */
#pragma once

#include <pango/pango.h>

/* The faces of the built-in fonts. */
enum {
  WW_FONT_ROMAN,
  WW_FONT_BOLD,
  WW_FONT_ITALIC,
  WW_FONT_BOLD_ITALIC,
  WW_FONT_NUMBERS,
  WW_N_FONTS,
};

/* One of those, or what ww_font_in_family() makes of one. */
typedef guint32 WwFont;

/* Layouts are made at this size and scaled, so that text keeps its shape at every zoom. */
#define WW_LAYOUT_SIZE 64.f

/* The face of @font in another @family, or in the built-in one for NULL. The built-in font stands
 * in for a family that is not installed, and for letters that it lacks. */
WwFont ww_font_in_family (WwFont font, const char *family);
/* The built-in font that has the same face. */
WwFont ww_font_get_face (WwFont font);
/* As CSS lists them, the one that is wanted first. Nothing in it needs escaping in an XML attribute
 * between double quotes. */
const char *ww_font_get_families (WwFont font);
gboolean ww_font_family_is_installed (const char *family);

/* One line of @text, for use on the calling thread only. @tracking is a share of the size. */
PangoLayout *ww_font_layout (WwFont font, const char *text, float tracking);
/* The width of @text at size 1, with no tracking. */
float ww_font_measure (WwFont font, const char *text);
