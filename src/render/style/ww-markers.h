/* The symbols of locations. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

#define WW_UNKNOWN_NAME_COLOR 0x4b2f8f /* for what the players do not know */

/* The parts of a site's circle, from the bottom up. */
typedef struct {
  WwInk fill;
  WwPen halo; /* under the rim, to set it off from any ground */
  WwPen rim;
  WwInk core;
  float core_radius; /* points */
} WwPlaceLook;

/* For a circle with a @radius in points. A large one lets the ground show through. */
WwPlaceLook ww_site_get_look (const WwStyle *style, float radius, gboolean known);
/* Adds the dashes of @rim around @circle that lie in @within. There are @zoom points to a unit. */
void ww_site_add_dashes (WwPath *path, const WwPen *rim, WwDisc circle, float zoom, WwRect within);

/* The symbol that a kind of location has in @style, or NULL where that is a plain figure. */
const char *ww_marker_get_symbol (const WwStyle *style, WwLocationKind kind);
/* The one that it has in the styles that draw it, and the points across that. */
const char *ww_marker_get_drawing (WwLocationKind kind);
float ww_marker_get_side (WwLocationKind kind);

/* These draw in points, around the origin. A marker shows @art, which fits a square of side 1, or
 * without that its kind's figure; a site has none. One that is not @known has a broken ring. */
WwDrawing *ww_marker_draw (const WwStyle *style, WwLocationKind kind, const WwDrawing *art,
                           gboolean known);
WwDrawing *ww_site_draw (const WwStyle *style, float radius, gboolean known);
/* In points: of the figure, and of the room that a drawing takes. */
float ww_marker_radius (WwLocationKind kind);
float ww_marker_art_radius (WwLocationKind kind);

/* A crossed box of side 1. */
WwDrawing *ww_missing_symbol_draw (const WwStyle *style);
