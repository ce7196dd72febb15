/* A road to nowhere would give away the place that it leads to. */
#include "edit/ww-redact.h"

#define MEETING 0.004f /* of the map's side: things this near each other meet */

typedef struct {
  const WwMap *map;
  float reach;
  guint8 *dropped; /* by row */
} Pruning;

static gboolean
has_location_at (const Pruning *job, WwPoint p, gboolean known)
{
  for (int row = 0; row < ww_table_count (job->map->locations); row++) {
    const WwLocation *location = ww_table_at (job->map->locations, row);

    if (location->known == known && location->kind != WW_LOCATION_LABEL &&
        ww_point_distance (ww_location_point (location), p) <=
            ww_max (job->reach, (float) location->radius))
      return TRUE;
  }
  return FALSE;
}

/* Of the other roads that are dropped, or else of those that are not. */
static gboolean
has_road_at (const Pruning *job, WwPoint p, int besides, gboolean dropped)
{
  for (int row = 0; row < ww_table_count (job->map->roads); row++) {
    int count = 0;
    const WwPoint *points = row != besides && job->dropped[row] == dropped
                                ? ww_road_get_points (ww_table_at (job->map->roads, row), &count)
                                : NULL;

    for (int i = 1; i < count; i++)
      if (ww_segment_distance (points[i - 1], points[i], p) <= job->reach)
        return TRUE;
  }
  return FALSE;
}

static gboolean
is_dead_end (const Pruning *job, WwPoint p, int row)
{
  return (has_location_at (job, p, FALSE) || has_road_at (job, p, row, TRUE)) &&
         !has_location_at (job, p, TRUE) && !has_road_at (job, p, row, FALSE);
}

static void
prune (const Pruning *job)
{
  for (gboolean again = TRUE; again;) {
    again = FALSE;
    for (int row = 0; row < ww_table_count (job->map->roads); row++) {
      int count;
      const WwPoint *points = ww_road_get_points (ww_table_at (job->map->roads, row), &count);

      if (!job->dropped[row] && count > 0 &&
          (is_dead_end (job, points[0], row) || is_dead_end (job, points[count - 1], row)))
        job->dropped[row] = again = TRUE;
    }
  }
}

static void
end_run (WwMap *kept, const WwRoad *road, GArray *run)
{
  WwRoad *copy = run->len >= 2 ? ww_map_add_entity (kept, WW_TABLE_ROADS) : NULL;

  if (copy != NULL) {
    ww_set_text (&copy->entity.name, road->entity.name);
    ww_set_text (&copy->entity.description, road->entity.description);
    copy->kind = road->kind;
    copy->points = g_bytes_new (run->data, run->len * sizeof (WwPoint));
  }
  g_array_set_size (run, 0);
}

/* It is cut where it enters the fog, and begun anew where it comes out. */
static void
copy_road (const WwMap *map, WwMap *kept, const WwRoad *road)
{
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwRect bounds = ww_map_get_bounds (map);
  float step = map->fog->hidden != NULL ? bounds.x1 / (float) map->fog->columns / 2 : G_MAXFLOAT;
  int count;
  const WwPoint *points = ww_road_get_points (road, &count);

  for (int i = 0; i < count; i++) {
    WwPoint from = points[MAX (i - 1, 0)];
    int pieces = 1 + (int) ww_min (ww_point_distance (from, points[i]) / step, 10000);

    for (int k = 1; k <= pieces; k++) {
      WwPoint p =
          k == pieces ? points[i] : ww_point_lerp (from, points[i], (float) k / (float) pieces);
      gboolean hidden = ww_fog_covers (map->fog, bounds, ww_rect_around (p, 0));

      if (hidden ? run->len > 0 : run->len == 0 || k == pieces)
        g_array_append_val (run, p);
      if (hidden)
        end_run (kept, road, run);
    }
  }
  end_run (kept, road, run);
}

void
ww_redact_roads (const WwMap *map, WwMap *kept)
{
  g_autofree guint8 *dropped = g_new0 (guint8, ww_table_count (map->roads) + 1);

  prune (
      &(Pruning){ map, MEETING * sqrtf ((float) (map->info->width * map->info->height)), dropped });
  for (int row = 0; row < ww_table_count (map->roads); row++)
    if (!dropped[row])
      copy_road (map, kept, ww_table_at (map->roads, row));
}
