#include "geometry/ww-polygon.h"

/* Twice the area of the triangle between corner 0 and corners @i and @i + 1. */
static double
fan_area (const WwPoint *corners, int i)
{
  double ax = (double) corners[i].x - corners[0].x, ay = (double) corners[i].y - corners[0].y;
  double bx = (double) corners[i + 1].x - corners[0].x,
         by = (double) corners[i + 1].y - corners[0].y;

  return ax * by - ay * bx;
}

double
ww_polygon_area (const WwPoint *corners, int count)
{
  double sum = 0;

  for (int i = 1; i + 1 < count; i++)
    sum += fan_area (corners, i);
  return sum / 2;
}

WwPoint
ww_polygon_centroid (const WwPoint *corners, int count)
{
  double x = 0, y = 0, total = 0;

  for (int i = 1; i + 1 < count; i++) {
    double area = fan_area (corners, i);

    x += area * ((double) corners[0].x + corners[i].x + corners[i + 1].x);
    y += area * ((double) corners[0].y + corners[i].y + corners[i + 1].y);
    total += 3 * area;
  }
  return total != 0 ? (WwPoint){ (float) (x / total), (float) (y / total) } : corners[0];
}

/* One step of Sutherland and Hodgman's method: keeps what has nx·x + ny·y ≥ @limit. */
static void
clip_to_line (GArray *ring, float nx, float ny, float limit)
{
  guint count = ring->len;

  for (guint i = 0; i < count; i++) {
    WwPoint a = g_array_index (ring, WwPoint, i == 0 ? count - 1 : i - 1);
    WwPoint b = g_array_index (ring, WwPoint, i);
    float side_a = nx * a.x + ny * a.y - limit;
    float side_b = nx * b.x + ny * b.y - limit;

    if ((side_a < 0) != (side_b < 0)) {
      WwPoint crossing = ww_point_lerp (a, b, side_a / (side_a - side_b));

      g_array_append_val (ring, crossing);
    }
    if (side_b >= 0)
      g_array_append_val (ring, b);
  }
  if (count > 0)
    g_array_remove_range (ring, 0, count);
}

void
ww_polygon_clip (GArray *ring, WwRect rect)
{
  WwRect bounds = WW_RECT_EMPTY;

  for (guint i = 0; i < ring->len; i++)
    bounds = ww_rect_include (bounds, g_array_index (ring, WwPoint, i));

  if (bounds.x0 < rect.x0)
    clip_to_line (ring, 1, 0, rect.x0);
  if (bounds.x1 > rect.x1)
    clip_to_line (ring, -1, 0, -rect.x1);
  if (bounds.y0 < rect.y0)
    clip_to_line (ring, 0, 1, rect.y0);
  if (bounds.y1 > rect.y1)
    clip_to_line (ring, 0, -1, -rect.y1);
}
