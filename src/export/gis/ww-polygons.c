#include "export/gis/ww-polygons.h"

#include "geometry/ww-polygon.h"
#include "model/ww-record.h"

#define LONGEST_LOOP 40 /* points */

/* Among cells of very uneven size a smoothed outline may make a tiny loop, which is cut off here.
 */
static void
add_without_loops (WwPath *path, const WwPoint *points, int count)
{
  for (int i = 0; i < count; i++) {
    ww_path_add (path, points[i]);
    for (int ahead = MIN (LONGEST_LOOP, count / 2); ahead >= 2; ahead--) {
      float share;

      if (i + ahead < count && ww_segments_cross (points[i], points[i + 1], points[i + ahead],
                                                  points[(i + ahead + 1) % count], &share)) {
        ww_path_add (path, ww_point_lerp (points[i], points[i + 1], share));
        i += ahead;
        break;
      }
    }
  }
  ww_path_end (path);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  double first = fabs (((const WwNestedRing *) a)->area),
         second = fabs (((const WwNestedRing *) b)->area);

  return (first < second) - (first > second);
}

/* Rings do not cross, so one point of a ring tells which others it is in. A hole runs the other way
 * round than the ring that it is in. */
static void
find_parent (GArray *rings, int index)
{
  WwNestedRing *ring = &g_array_index (rings, WwNestedRing, index);

  for (int i = index - 1; i >= 0 && ring->parent == WW_NONE; i--) {
    const WwNestedRing *other = &g_array_index (rings, WwNestedRing, i);

    if (other->area * ring->area < 0 && ww_rect_encloses (other->bounds, ring->bounds) &&
        ww_polygon_contains (other->points, other->count, ring->points[ring->count / 2])) {
      ring->parent = i;
      ring->depth = other->depth + 1;
    }
  }
}

WwPolygons *
ww_polygons_new (const WwOutlines *outlines, int label, const WwVisibleArea *visible)
{
  g_return_val_if_fail (outlines != NULL && visible != NULL, NULL);

  WwPolygons *polygons = g_new (WwPolygons, 1);
  g_autoptr (WwPath) drawn = ww_path_new ();

  polygons->path = ww_path_new ();
  polygons->rings = g_array_new (FALSE, FALSE, sizeof (WwNestedRing));
  ww_outlines_add_area (outlines, label, visible, drawn);
  for (int figure = 0, count; figure < ww_path_count_figures (drawn); figure++) {
    const WwPoint *points = ww_path_get_figure (drawn, figure, &count);

    add_without_loops (polygons->path, points, count);
  }
  for (int figure = 0; figure < ww_path_count_figures (polygons->path); figure++) {
    WwNestedRing ring = { .parent = WW_NONE };

    ring.points = ww_path_get_figure (polygons->path, figure, &ring.count);
    ring.bounds = ww_line_get_bounds (ring.points, ring.count);
    ring.area = ww_polygon_area (ring.points, ring.count);
    if (ring.count >= 3 && ring.area != 0)
      g_array_append_val (polygons->rings, ring);
  }
  g_array_sort (polygons->rings, compare_sizes);
  for (guint i = 0; i < polygons->rings->len; i++)
    find_parent (polygons->rings, (int) i);
  return polygons;
}

void
ww_polygons_free (WwPolygons *polygons)
{
  ww_path_free (polygons->path);
  g_array_unref (polygons->rings);
  g_free (polygons);
}
