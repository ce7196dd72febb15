/* A text on a map, and how its letters are set along a curve. */
#pragma once

#include "linework/ww-spines.h"
#include "render/paint/ww-fonts.h"
#include "render/paint/ww-rgb.h"

/* Of the size, below the middle of a line of text. */
#define WW_BASELINE 0.3f
/* Of the size, from one line to the next. */
#define WW_LEADING 1.12f
#define WW_MOST_LINES 4

/* It is centred on its bend. Sizes are in points. */
typedef struct {
  const char *text; /* with \n between its lines */
  WwFont font;
  float size;
  float tracking; /* added between letters */
  WwBend bend;
  WwInk ink, halo;
  float halo_scale; /* times the usual width; 0 counts as 1 */
} WwLettering;

/* A letter with its marks, or a ligature. */
typedef struct {
  PangoGlyphItem glyphs;
  const char *text; /* not terminated; as long as glyphs.item says */
  WwPoint centre;
  float angle;
  float width; /* at WW_LAYOUT_SIZE */
} WwCluster;

typedef void (*WwClusterFunc) (const WwCluster *cluster, gpointer data);

/* Calls @func for each cluster, upright on the bend, from left to right and line by line. */
void ww_lettering_set (const WwLettering *lettering, float zoom, WwClusterFunc func, gpointer data);
/* An array of one WwLettering for each line, on bends that run side by side. It owns their texts.
 */
GArray *ww_lettering_split (const WwLettering *lettering, float zoom);
int ww_lettering_count_lines (const WwLettering *lettering);
/* Of its longest line. */
float ww_lettering_width (const WwLettering *lettering);
/* From the middle of its first line to that of its last. */
float ww_lettering_depth (const WwLettering *lettering);
float ww_lettering_halo_width (const WwLettering *lettering);

/* Whether the letters of @text stand alone, so that they may be spaced out or bent apart. Those
 * of Arabic or Devanagari do not. */
gboolean ww_text_may_spread (const char *text);
/* @name as it fits on one line of a map. The caller frees it. */
char *ww_text_for_label (const char *name, gboolean capitals);
/* Likewise, but it is cut short only after @most characters. */
char *ww_text_for_lines (const char *name, gboolean capitals, int most);
/* Breaks @text, in place, into at most so many @lines of as even a length as its spaces allow. */
void ww_text_break_lines (char *text, int lines);
