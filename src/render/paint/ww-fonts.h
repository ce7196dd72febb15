#pragma once

#include <pango/pango.h>

typedef enum {
  WW_FONT_ROMAN,
  WW_FONT_BOLD,
  WW_FONT_ITALIC,
  WW_FONT_NUMBERS,
  WW_N_FONTS,
} WwFont;

/* Layouts are made at this size and scaled, so that text keeps its shape at every zoom. */
#define WW_LAYOUT_SIZE 64.f

/* With commas between, the one that is wanted first. */
const char *ww_font_get_families (WwFont font);
/* One line of @text, for use on the calling thread only. @tracking is a share of the size. */
PangoLayout *ww_font_layout (WwFont font, const char *text, float tracking);
/* The width of @text at size 1, with no tracking. Any thread may ask. */
float ww_font_measure (WwFont font, const char *text);
