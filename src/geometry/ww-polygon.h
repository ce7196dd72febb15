#pragma once

#include "geometry/ww-mesh.h"

/* Positive when the corners run clockwise on screen. */
double ww_polygon_area (const WwPoint *corners, int count);
WwPoint ww_polygon_centroid (const WwPoint *corners, int count);
/* By the non-zero rule, so that a loop which crosses itself has no holes. */
gboolean ww_polygon_contains (const WwPoint *corners, int count, WwPoint p);
/* From @p to the nearest side. */
float ww_polygon_distance (const WwPoint *corners, int count, WwPoint p);
/* For each cell, whether the polygon contains its site. The caller frees it. */
guint8 *ww_polygon_mark_cells (const WwPoint *corners, int count, const WwMesh *mesh);

float ww_line_length (const WwPoint *points, int count);
/* An array of WwPoint along an open line, @step apart, with both of its ends. */
GArray *ww_line_resample (const WwPoint *points, int count, float step);
/* Likewise with as few of its own points as keep it within @tolerance, by Douglas and Peucker. */
GArray *ww_line_simplify (const WwPoint *points, int count, float tolerance);

/* Cuts the ring of WwPoint in @ring down to @rect, in place. Parts that fall apart stay joined
 * along the rectangle's edge, which a fill does not show. */
void ww_polygon_clip (GArray *ring, WwRect rect);
