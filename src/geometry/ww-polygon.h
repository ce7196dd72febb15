#pragma once

#include "geometry/ww-mesh.h"

/* An array of WwPoint, as the two arguments that the functions here take. */
#define WW_POINTS(array) (const WwPoint *) (array)->data, (int) (array)->len

static inline GArray *
ww_points_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (WwPoint));
}

static inline GArray *
ww_points_copy (const WwPoint *points, int count)
{
  return g_array_append_vals (ww_points_new (), points, count);
}

static inline void
ww_points_add (GArray *points, WwPoint p)
{
  g_array_append_val (points, p);
}

static inline WwPoint
ww_points_at (const GArray *points, guint index)
{
  return g_array_index (points, WwPoint, index);
}

void ww_points_reverse (WwPoint *points, int count);

/* Positive when the corners run clockwise on screen. */
double ww_polygon_area (const WwPoint *corners, int count);
WwPoint ww_polygon_centroid (const WwPoint *corners, int count);
/* By the non-zero rule, so that a loop which crosses itself has no holes. */
gboolean ww_polygon_contains (const WwPoint *corners, int count, WwPoint p);
/* From @p to the nearest side. */
float ww_polygon_distance (const WwPoint *corners, int count, WwPoint p);
/* For each cell, whether the polygon contains its site. The caller frees it. */
guint8 *ww_polygon_mark_cells (const WwPoint *corners, int count, const WwMesh *mesh);

/* The direction of its longest side. */
WwPoint ww_polygon_find_axis (const WwPoint *corners, int count);
/* The rectangle from @a to @b that reaches @half_width to each side, clockwise on screen. */
void ww_segment_widen (WwPoint a, WwPoint b, float half_width, WwPoint corners[4]);
/* Finds the straight cut through @at, which lies inside, along @way: the two sides that it ends on,
 * and where. FALSE if there are no such sides. */
gboolean ww_polygon_find_chord (const WwPoint *corners, int count, WwPoint at, WwPoint way,
                                int sides[2], WwPoint ends[2]);
/* The part that runs from the first end of such a chord round to the second, as an array. */
GArray *ww_polygon_cut_off (const WwPoint *corners, int count, int from_side, WwPoint from,
                            int to_side, WwPoint to);

WwRect ww_line_get_bounds (const WwPoint *points, int count);
/* The point of a line that is nearest to @p. @segment, which may be NULL, gets the index of the
 * point that its segment begins with. */
WwPoint ww_line_find_nearest (const WwPoint *points, int count, WwPoint p, int *segment);
/* The distance to that point, which is negative on the left of the line. */
float ww_line_signed_distance (const WwPoint *points, int count, WwPoint p);
/* An array of WwPoint that runs @distance to the right of a line, or inside a clockwise ring. */
GArray *ww_line_offset (const WwPoint *points, int count, gboolean closed, float distance);
/* Likewise the outline of a line that is @half_width wide to each side, clockwise. */
GArray *ww_line_widen (const WwPoint *points, int count, float half_width);
/* Moves the two ends of a line outwards. */
void ww_line_extend (WwPoint *points, int count, float at_start, float at_end);
float ww_line_length (const WwPoint *points, int count);
/* An array of WwPoint along an open line, @step apart, with both of its ends. */
GArray *ww_line_resample (const WwPoint *points, int count, float step);
/* Likewise with as few of its own points as keep it within @tolerance, by Douglas and Peucker. */
GArray *ww_line_simplify (const WwPoint *points, int count, float tolerance);

/* Cuts the ring of WwPoint in @ring down to @rect, in place. Parts that fall apart stay joined
 * along the rectangle's edge, which a fill does not show. */
void ww_polygon_clip (GArray *ring, WwRect rect);
