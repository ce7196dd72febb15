#include "linework/ww-path.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"

#define CIRCLE_CORNERS 32
#define BUCKET_SIDE 64.f /* map units */
#define SHORTEST_STRETCH 0.25f

WwPath *
ww_path_new (void)
{
  WwPath *path = g_new (WwPath, 1);

  path->points = ww_points_new ();
  path->ends = g_array_new (FALSE, FALSE, sizeof (int));
  return path;
}

void
ww_path_free (WwPath *path)
{
  g_array_unref (path->points);
  g_array_unref (path->ends);
  g_free (path);
}

void
ww_path_clear (WwPath *path)
{
  g_array_set_size (path->points, 0);
  g_array_set_size (path->ends, 0);
}

void
ww_path_add (WwPath *path, WwPoint p)
{
  g_array_append_val (path->points, p);
}

static int
get_start (const WwPath *path, int figure)
{
  return figure > 0 ? g_array_index (path->ends, int, figure - 1) : 0;
}

static gboolean
has_begun_figure (const WwPath *path)
{
  return (int) path->points->len > get_start (path, ww_path_count_figures (path));
}

void
ww_path_end (WwPath *path)
{
  int end = (int) path->points->len;

  if (has_begun_figure (path))
    g_array_append_val (path->ends, end);
}

void
ww_path_add_figure (WwPath *path, const WwPoint *points, int count, gboolean close)
{
  g_array_append_vals (path->points, points, count);
  if (close && count > 0)
    ww_path_add (path, points[0]);
  ww_path_end (path);
}

void
ww_path_add_band (WwPath *path, const WwPoint *points, int count, float breadth)
{
  g_autoptr (GArray) ring = ww_line_widen (points, count, breadth / 2);

  ww_path_add_figure (path, WW_POINTS (ring), TRUE);
}

void
ww_path_add_rect (WwPath *path, WwRect rect)
{
  WwPoint corners[] = {
    { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 }
  };

  ww_path_add_figure (path, corners, 4, TRUE);
}

void
ww_path_add_circle (WwPath *path, WwPoint centre, float radius)
{
  for (int i = 0; i <= CIRCLE_CORNERS; i++) {
    float angle = WW_TAU * (float) i / CIRCLE_CORNERS;

    ww_path_add (
        path, (WwPoint){ centre.x + radius * ww_cos (angle), centre.y + radius * ww_sin (angle) });
  }
  ww_path_end (path);
}

void
ww_path_add_segment (WwPath *path, WwPoint from, WwPoint to)
{
  if (!has_begun_figure (path))
    ww_path_add (path, from);
  ww_path_add (path, to);
}

void
ww_path_add_clipped (WwPath *path, const WwPoint *corners, int count, WwRect area)
{
  g_autoptr (GArray) ring = ww_points_copy (corners, count);

  ww_polygon_clip (ring, area);
  if (ring->len > 2)
    ww_path_add_figure (path, WW_POINTS (ring), FALSE);
}

const WwPoint *
ww_path_get_figure (const WwPath *path, int index, int *count)
{
  *count = get_start (path, index + 1) - get_start (path, index);
  return &g_array_index (path->points, WwPoint, get_start (path, index));
}

/* A stretch of a segment, as distances from its start. */
typedef struct {
  float from, to;
} Gap;

static int
compare_gaps (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE (((const Gap *) a)->from, ((const Gap *) b)->from);
}

/* In order. The last lies beyond the segment's end. */
static GArray *
list_gaps (const WwPoint ends[2], const GArray *discs, const WwBoxIndex *index)
{
  g_autoptr (GArray) near = ww_box_index_list (index, ww_line_get_bounds (ends, 2));
  GArray *gaps = g_array_new (FALSE, FALSE, sizeof (Gap));
  WwPoint way = ww_point_direction (ends[0], ends[1]);
  float length = ww_point_distance (ends[0], ends[1]);

  for (guint i = 0; i < near->len; i++) {
    WwDisc disc = g_array_index (discs, WwDisc, g_array_index (near, int, i));
    WwPoint to_centre = ww_point_between (ends[0], disc.centre);
    float middle = ww_vector_dot (way, to_centre);
    float half =
        sqrtf (ww_max (ww_square (disc.radius) - ww_square (ww_vector_cross (way, to_centre)), 0));

    if (half > 0 && middle + half > 0 && middle - half < length)
      g_array_append_val (gaps, ((Gap){ middle - half, middle + half }));
  }
  g_array_sort (gaps, compare_gaps);
  return g_array_append_val (gaps, ((Gap){ length, length }));
}

static void
add_between_gaps (WwPath *path, const WwPoint ends[2], const GArray *gaps)
{
  WwPoint way = ww_point_direction (ends[0], ends[1]);
  float start = 0;

  for (guint i = 0; i < gaps->len; i++) {
    Gap gap = g_array_index (gaps, Gap, i);
    gboolean is_last = i + 1 == gaps->len;

    if (gaps->len == 1 || gap.from - start >= SHORTEST_STRETCH)
      ww_path_add_segment (path, ww_point_step (ends[0], way, start),
                           is_last ? ends[1] : ww_point_step (ends[0], way, gap.from));
    if (!is_last)
      ww_path_end (path);
    start = ww_max (start, gap.to);
  }
}

WwPath *
ww_path_copy_outside (const WwPath *path, const GArray *discs)
{
  g_return_val_if_fail (path != NULL && discs != NULL, NULL);

  WwPath *copy = ww_path_new ();
  g_autoptr (WwBoxIndex) index = ww_box_index_new (BUCKET_SIDE);

  for (guint i = 0; i < discs->len; i++) {
    WwDisc disc = g_array_index (discs, WwDisc, i);

    if (disc.radius > 0)
      ww_box_index_add (index, ww_rect_around (disc.centre, disc.radius), (int) i);
  }
  for (int figure = 0, count; figure < ww_path_count_figures (path); figure++) {
    const WwPoint *points = ww_path_get_figure (path, figure, &count);

    for (int i = 1; i < count; i++) {
      g_autoptr (GArray) gaps = list_gaps (points + i - 1, discs, index);

      add_between_gaps (copy, points + i - 1, gaps);
    }
    ww_path_end (copy);
  }
  return copy;
}
