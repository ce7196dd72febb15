/* The functions of ww-polygon.h that are for open lines. */
#include "geometry/ww-polygon.h"

#define LONGEST_MITRE 2.f /* times the distance of an offset */

void
ww_points_reverse (WwPoint *points, int count)
{
  for (int i = 0, k = count - 1; i < k; i++, k--) {
    WwPoint first = points[i];

    points[i] = points[k];
    points[k] = first;
  }
}

WwRect
ww_line_get_bounds (const WwPoint *points, int count)
{
  WwRect bounds = WW_RECT_EMPTY;

  for (int i = 0; i < count; i++)
    bounds = ww_rect_include (bounds, points[i]);
  return bounds;
}

WwPoint
ww_line_find_nearest (const WwPoint *points, int count, WwPoint p, int *segment)
{
  WwPoint nearest = points[0];
  float least = ww_point_distance_squared (nearest, p);
  int found = 0;

  for (int i = 1; i < count; i++) {
    WwPoint foot =
        ww_point_lerp (points[i - 1], points[i], ww_segment_nearest (points[i - 1], points[i], p));

    if (ww_point_distance_squared (foot, p) < least) {
      least = ww_point_distance_squared (foot, p);
      nearest = foot;
      found = i - 1;
    }
  }
  if (segment != NULL)
    *segment = found;
  return nearest;
}

float
ww_line_signed_distance (const WwPoint *points, int count, WwPoint p)
{
  g_return_val_if_fail (count > 1, 0);

  int segment;
  WwPoint foot = ww_line_find_nearest (points, count, p, &segment);
  WwPoint way = ww_point_direction (points[segment], points[segment + 1]);

  /* Beyond a sharp corner, neither of its sides alone can tell. */
  if (segment + 2 < count && ww_point_distance_squared (foot, points[segment + 1]) < 1e-6f)
    way = ww_point_step (way, ww_point_direction (points[segment + 1], points[segment + 2]), 1);
  return copysignf (ww_point_distance (foot, p), ww_vector_cross (way, ww_point_between (foot, p)));
}

GArray *
ww_line_offset (const WwPoint *points, int count, gboolean closed, float distance)
{
  GArray *line = ww_points_new ();

  for (int i = 0; i < count; i++) {
    int before = closed ? (i + count - 1) % count : MAX (i - 1, 0);
    int after = closed ? (i + 1) % count : MIN (i + 1, count - 1);
    WwPoint in = ww_point_direction (points[before], points[i]),
            out = ww_point_direction (points[i], points[after]);
    WwPoint way = ww_vector_normalize (ww_point_step (in, out, 1));
    float straightness = ww_max (ww_vector_dot (way, in), ww_vector_dot (way, out));

    ww_points_add (line, ww_point_step (points[i], ww_vector_right (way),
                                        distance / ww_max (straightness, 1 / LONGEST_MITRE)));
  }
  return line;
}

GArray *
ww_line_widen (const WwPoint *points, int count, float half_width)
{
  GArray *ring = ww_line_offset (points, count, FALSE, -half_width);
  g_autoptr (GArray) right = ww_line_offset (points, count, FALSE, half_width);

  ww_points_reverse ((WwPoint *) right->data, count);
  return g_array_append_vals (ring, right->data, right->len);
}

void
ww_line_extend (WwPoint *points, int count, float at_start, float at_end)
{
  g_return_if_fail (count > 1);

  WwPoint back = ww_point_direction (points[1], points[0]),
          on = ww_point_direction (points[count - 2], points[count - 1]);

  points[0] = ww_point_step (points[0], back, at_start);
  points[count - 1] = ww_point_step (points[count - 1], on, at_end);
}

float
ww_line_length (const WwPoint *points, int count)
{
  float length = 0;

  for (int i = 1; i < count; i++)
    length += ww_point_distance (points[i - 1], points[i]);
  return length;
}

GArray *
ww_line_resample (const WwPoint *points, int count, float step)
{
  GArray *line = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (WwPoint)), points[0]);
  double left = step; /* until the next point */

  for (int i = 1; i < count; i++) {
    double length = ww_point_distance (points[i - 1], points[i]);

    while (left < length) {
      WwPoint p = ww_point_lerp (points[i - 1], points[i], (float) (left / length));

      g_array_append_val (line, p);
      left += step;
    }
    left -= length;
  }
  return left < step ? g_array_append_val (line, points[count - 1]) : line;
}

GArray *
ww_line_simplify (const WwPoint *points, int count, float tolerance)
{
  g_return_val_if_fail (points != NULL && count > 0, NULL);

  GArray *kept = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwPoint)), points, 1);
  g_autofree int *ends = g_new (int, count); /* a stack of the points that are still to be kept */
  int n_ends = 0;

  if (count > 1)
    ends[n_ends++] = count - 1;
  for (int start = 0; n_ends > 0;) {
    int end = ends[n_ends - 1], furthest = WW_NONE;
    float greatest = tolerance;

    for (int i = start + 1; i < end; i++) {
      float distance = ww_segment_distance (points[start], points[end], points[i]);

      if (distance > greatest) {
        greatest = distance;
        furthest = i;
      }
    }
    if (furthest != WW_NONE) {
      ends[n_ends++] = furthest;
    } else {
      g_array_append_val (kept, points[end]);
      start = ends[--n_ends];
    }
  }
  return kept;
}
