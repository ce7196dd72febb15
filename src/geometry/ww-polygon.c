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
  WwRect bounds = ww_line_get_bounds (WW_POINTS (ring));

  if (bounds.x0 < rect.x0)
    clip_to_line (ring, 1, 0, rect.x0);
  if (bounds.x1 > rect.x1)
    clip_to_line (ring, -1, 0, -rect.x1);
  if (bounds.y0 < rect.y0)
    clip_to_line (ring, 0, 1, rect.y0);
  if (bounds.y1 > rect.y1)
    clip_to_line (ring, 0, -1, -rect.y1);
}

/* 1 or -1 if the side crosses the ray that runs right from @p, downwards or upwards; else 0. */
static int
count_crossing (WwPoint from, WwPoint to, WwPoint p)
{
  if ((from.y <= p.y) == (to.y <= p.y) ||
      ww_lerp (from.x, to.x, (p.y - from.y) / (to.y - from.y)) <= p.x)
    return 0;
  return to.y > from.y ? 1 : -1;
}

gboolean
ww_polygon_contains (const WwPoint *corners, int count, WwPoint p)
{
  int winding = 0;

  for (int i = 0; i < count; i++)
    winding += count_crossing (corners[i], corners[(i + 1) % count], p);
  return winding != 0;
}

float
ww_polygon_distance (const WwPoint *corners, int count, WwPoint p)
{
  float least = G_MAXFLOAT;

  for (int i = 0, last = count - 1; i < count; last = i++)
    least = ww_min (least, ww_point_distance_squared (
                               ww_point_lerp (corners[last], corners[i],
                                              ww_segment_nearest (corners[last], corners[i], p)),
                               p));
  return sqrtf (least);
}

#define N_BANDS 128

static int
find_band (const WwMesh *mesh, float y)
{
  return (int) ww_clamp (y / mesh->height * N_BANDS, 0, N_BANDS - 1);
}

/* Each site is tested only against the sides that reach into its band of the map. */
guint8 *
ww_polygon_mark_cells (const WwPoint *corners, int count, const WwMesh *mesh)
{
  g_autoptr (GPtrArray) bands = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint8 *marked = g_new0 (guint8, mesh->n_cells);

  for (int band = 0; band < N_BANDS; band++)
    g_ptr_array_add (bands, g_array_new (FALSE, FALSE, sizeof (WwPoint)));
  for (int i = 0; i < count; i++) {
    WwPoint side[] = { corners[i], corners[(i + 1) % count] };

    for (int band = find_band (mesh, ww_min (side[0].y, side[1].y));
         band <= find_band (mesh, ww_max (side[0].y, side[1].y)); band++)
      g_array_append_vals (bands->pdata[band], side, 2);
  }
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    const GArray *sides = bands->pdata[find_band (mesh, mesh->sites[cell].y)];
    int winding = 0;

    for (guint i = 0; i < sides->len; i += 2)
      winding += count_crossing (g_array_index (sides, WwPoint, i),
                                 g_array_index (sides, WwPoint, i + 1), mesh->sites[cell]);
    marked[cell] = winding != 0;
  }
  return marked;
}

WwPoint
ww_polygon_find_axis (const WwPoint *corners, int count)
{
  int longest = 0;
  float most = 0;

  for (int i = 0; i < count; i++) {
    float length = ww_point_distance_squared (corners[i], corners[(i + 1) % count]);

    if (length > most) {
      most = length;
      longest = i;
    }
  }
  return most > 0 ? ww_point_direction (corners[longest], corners[(longest + 1) % count])
                  : (WwPoint){ 1, 0 };
}

void
ww_segment_widen (WwPoint a, WwPoint b, float half_width, WwPoint corners[4])
{
  WwPoint right = ww_vector_right (ww_point_direction (a, b));

  corners[0] = ww_point_step (a, right, -half_width);
  corners[1] = ww_point_step (b, right, -half_width);
  corners[2] = ww_point_step (b, right, half_width);
  corners[3] = ww_point_step (a, right, half_width);
}

gboolean
ww_polygon_find_chord (const WwPoint *corners, int count, WwPoint at, WwPoint way, int sides[2],
                       WwPoint ends[2])
{
  float nearest[2] = { G_MAXFLOAT, G_MAXFLOAT };

  sides[0] = sides[1] = WW_NONE;
  for (int i = 0; i < count; i++) {
    WwPoint a = corners[i], b = corners[(i + 1) % count];
    float from = ww_vector_cross (way, ww_point_between (at, a)),
          to = ww_vector_cross (way, ww_point_between (at, b));

    if ((from < 0) == (to < 0))
      continue;

    WwPoint crossing = ww_point_lerp (a, b, from / (from - to));
    float along = ww_vector_dot (way, ww_point_between (at, crossing));
    int end = along > 0;

    if (fabsf (along) < nearest[end]) {
      nearest[end] = fabsf (along);
      sides[end] = i;
      ends[end] = crossing;
    }
  }
  return sides[0] != WW_NONE && sides[1] != WW_NONE;
}

GArray *
ww_polygon_cut_off (const WwPoint *corners, int count, int from_side, WwPoint from, int to_side,
                    WwPoint to)
{
  GArray *part = ww_points_copy (&from, 1);

  for (int i = from_side; i != to_side;) {
    i = (i + 1) % count;
    ww_points_add (part, corners[i]);
  }
  ww_points_add (part, to);
  return part;
}
