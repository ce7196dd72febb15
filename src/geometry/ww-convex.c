#include "geometry/ww-convex.h"

#include <string.h>

WwConvex
ww_convex_beside (WwPoint a, WwPoint b, float depth)
{
  WwPoint shift = ww_vector_scale (ww_vector_right (ww_point_direction (a, b)), depth);
  WwPoint first = depth > 0 ? a : b, second = depth > 0 ? b : a;

  return (WwConvex){ .count = 4,
                     .corners = { first, second, ww_point_step (second, shift, 1),
                                  ww_point_step (first, shift, 1) } };
}

/* Where there is no room for another corner it is left out, which only makes the polygon smaller.
 */
static void
add_corner (WwConvex *convex, WwPoint p)
{
  if (convex->count < WW_MOST_CONVEX_CORNERS)
    convex->corners[convex->count++] = p;
}

void
ww_convex_clip (WwConvex *convex, WwPoint normal, float limit)
{
  WwConvex old = *convex;

  convex->count = 0;
  for (int i = 0, last = old.count - 1; i < old.count; last = i++) {
    float from = ww_vector_dot (normal, old.corners[last]) - limit,
          to = ww_vector_dot (normal, old.corners[i]) - limit;

    if ((from < 0) != (to < 0))
      add_corner (convex, ww_point_lerp (old.corners[last], old.corners[i], from / (from - to)));
    if (to >= 0)
      add_corner (convex, old.corners[i]);
  }
  if (convex->count < 3)
    convex->count = 0;
}

void
ww_convex_inset (WwConvex *convex, float distance)
{
  WwConvex old = *convex;

  for (int i = 0, last = old.count - 1; i < old.count; last = i++) {
    WwPoint inward = ww_vector_right (ww_point_direction (old.corners[last], old.corners[i]));

    if (ww_point_distance (old.corners[last], old.corners[i]) > 0.01f)
      ww_convex_clip (convex, inward, ww_vector_dot (inward, old.corners[i]) + distance);
  }
}

float
ww_convex_area (const WwConvex *convex)
{
  return (float) ww_polygon_area (WW_CORNERS (convex));
}

float
ww_convex_reach (const WwConvex *convex, WwPoint way)
{
  float most = -G_MAXFLOAT;

  for (int i = 0; i < convex->count; i++)
    most = ww_max (most, ww_vector_dot (way, convex->corners[i]));
  return most;
}

float
ww_convex_extent (const WwConvex *convex, WwPoint way)
{
  return convex->count > 0
             ? ww_convex_reach (convex, way) + ww_convex_reach (convex, ww_vector_scale (way, -1))
             : 0;
}

static WwPoint
get_corner (const WwConvex *convex, int index)
{
  return convex->corners[(index + convex->count) % convex->count];
}

void
ww_convex_simplify (WwConvex *convex, float distance)
{
  for (int i = convex->count - 1; i >= 0 && convex->count > 3; i--) {
    if (ww_segment_distance (get_corner (convex, i - 1), get_corner (convex, i + 1),
                             convex->corners[i]) > distance)
      continue;
    convex->count--;
    memmove (convex->corners + i, convex->corners + i + 1, (convex->count - i) * sizeof (WwPoint));
  }
}

float
ww_convex_sharpness (const WwConvex *convex)
{
  float most = -1;

  for (int i = 0; i < convex->count; i++)
    most = ww_max (
        most, ww_vector_dot (ww_point_direction (convex->corners[i], get_corner (convex, i - 1)),
                             ww_point_direction (convex->corners[i], get_corner (convex, i + 1))));
  return most;
}
