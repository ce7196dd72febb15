#pragma once

#include "geometry/ww-point.h"

/* Positive when the corners run clockwise on screen. */
double ww_polygon_area (const WwPoint *corners, int count);
WwPoint ww_polygon_centroid (const WwPoint *corners, int count);

/* Cuts the ring of WwPoint in @ring down to @rect, in place. Parts that fall apart stay joined
 * along the rectangle's edge, which a fill does not show. */
void ww_polygon_clip (GArray *ring, WwRect rect);
