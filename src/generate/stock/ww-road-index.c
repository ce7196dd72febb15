#include "generate/stock/ww-road-index.h"

#include "geometry/ww-box-index.h"

typedef struct {
  const WwPoint *points; /* of its whole road */
  int count;
  int index; /* of the point at which it ends */
} Segment;

struct WwRoadIndex {
  GArray *segments;
  WwBoxIndex *boxes;
};

WwRoadIndex *
ww_road_index_new (const WwTable *roads, float reach)
{
  g_return_val_if_fail (roads != NULL && reach > 0, NULL);

  WwRoadIndex *index = g_new (WwRoadIndex, 1);

  index->segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  index->boxes = ww_box_index_new (2 * reach);
  for (int row = 0; row < ww_table_count (roads); row++) {
    const WwRoad *road = ww_table_at (roads, row);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int i = 1; road->kind != WW_ROAD_SEA_LANE && i < count; i++) {
      ww_box_index_add (index->boxes,
                        ww_rect_include (ww_rect_around (points[i - 1], 0), points[i]),
                        (int) index->segments->len);
      g_array_append_vals (index->segments, &(Segment){ points, count, i }, 1);
    }
  }
  return index;
}

void
ww_road_index_free (WwRoadIndex *index)
{
  g_array_unref (index->segments);
  ww_box_index_free (index->boxes);
  g_free (index);
}

int
ww_road_index_count_ways (const WwRoadIndex *index, WwPoint centre, float radius)
{
  g_return_val_if_fail (index != NULL, 0);

  g_autoptr (GArray) near = ww_box_index_list (index->boxes, ww_rect_around (centre, radius));
  const WwPoint *counted = NULL;
  int ways = 0;

  /* The segments of one road are listed together. */
  for (guint i = 0; i < near->len; i++) {
    Segment segment = g_array_index (index->segments, Segment, g_array_index (near, int, i));
    const WwPoint *points = segment.points;

    if (points == counted ||
        ww_segment_distance (points[segment.index - 1], points[segment.index], centre) > radius)
      continue;
    counted = points;
    ways += ww_point_distance (points[0], centre) > radius;
    ways += ww_point_distance (points[segment.count - 1], centre) > radius;
  }
  return ways;
}
