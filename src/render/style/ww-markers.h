/* The symbols of locations. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

#define WW_UNKNOWN_PLACE_COLOR 0x5d6478 /* for what the players do not know */
#define WW_UNKNOWN_NAME_COLOR 0x4b2f8f

typedef struct {
  WwInk fill;
  WwPen rim;
} WwPlaceLook;

WwPlaceLook ww_site_get_look (const WwStyle *style, gboolean known);

/* These draw in points, around the origin. The marker of a site is empty, and one that is not
 * @known has a broken ring around it. */
WwDrawing *ww_marker_draw (const WwStyle *style, WwLocationKind kind, gboolean known);
WwDrawing *ww_site_draw (const WwStyle *style, float radius, gboolean known);
/* In points. */
float ww_marker_radius (WwLocationKind kind);
