/* The symbols of locations. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

#define WW_UNKNOWN_PLACE_COLOR 0x5d6478 /* for what the players do not know */

typedef struct {
  WwInk fill;
  WwPen rim;
} WwPlaceLook;

WwPlaceLook ww_site_get_look (const WwStyle *style, gboolean known);

/* These draw in points, around the origin. The marker of a site is empty. */
WwDrawing *ww_marker_draw (const WwStyle *style, WwLocationKind kind);
WwDrawing *ww_site_draw (const WwStyle *style, float radius, gboolean known);
/* In points. */
float ww_marker_radius (WwLocationKind kind);
