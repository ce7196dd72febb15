/* A road to nowhere would give away the place that it leads to. */
#include "edit/ww-redact-private.h"
#include "geometry/ww-box-index.h"

#define MEETING 0.004f /* of the map's side: things this near each other meet */

typedef struct {
  int row;
  WwPoint from, to;
} Segment;

typedef struct {
  const WwMap *map;
  float tolerance;
  guint8 *dropped;            /* by row */
  GArray *segments;           /* of all roads */
  WwBoxIndex *segment_index;  /* values are indices into those */
  WwBoxIndex *location_index; /* values are rows */
  WwBoxIndex *end_index;      /* both ends of each road; values are rows */
  GArray *newly_dropped;      /* rows, whose branches have yet to be looked at */
} Pruning;

typedef struct {
  const Pruning *ctx;
  WwPoint at;
  int row;
  gboolean known;
} RoadEnd;

static float
find_radius (const Pruning *ctx, const WwLocation *location)
{
  return ww_max (ctx->tolerance, (float) location->radius);
}

static gboolean
meets_location (int row, WwRect box, gpointer data)
{
  const RoadEnd *end = data;
  const WwLocation *location = ww_table_at (end->ctx->map->locations, row);

  return location->known == end->known &&
         ww_point_distance (ww_location_point (location), end->at) <=
             find_radius (end->ctx, location);
}

static gboolean
has_location_at (const Pruning *ctx, WwPoint p, gboolean known)
{
  return ww_box_index_find (ctx->location_index, ww_rect_around (p, 0), meets_location,
                            &(RoadEnd){ .ctx = ctx, .at = p, .known = known });
}

static gboolean
meets_kept_road (int index, WwRect box, gpointer data)
{
  const RoadEnd *end = data;
  const Segment *segment = &g_array_index (end->ctx->segments, Segment, index);

  return segment->row != end->row && !end->ctx->dropped[segment->row] &&
         ww_segment_distance (segment->from, segment->to, end->at) <= end->ctx->tolerance;
}

/* The road of @row ends at @p, at something that the players do not know. */
static void
drop_if_dead_end (const Pruning *ctx, int row, WwPoint p)
{
  if (ctx->dropped[row] || has_location_at (ctx, p, TRUE) ||
      ww_box_index_find (ctx->segment_index, ww_rect_around (p, ctx->tolerance), meets_kept_road,
                         &(RoadEnd){ .ctx = ctx, .at = p, .row = row }))
    return;
  ctx->dropped[row] = TRUE;
  g_array_append_val (ctx->newly_dropped, row);
}

static gboolean
check_end (int row, WwRect box, gpointer data)
{
  if (has_location_at (data, ww_rect_centre (box), FALSE))
    drop_if_dead_end (data, row, ww_rect_centre (box));
  return FALSE;
}

typedef struct {
  const Pruning *ctx;
  WwPoint from, to;
} DroppedSegment;

static gboolean
check_branch (int row, WwRect box, gpointer data)
{
  const DroppedSegment *segment = data;
  WwPoint end = ww_rect_centre (box);

  if (ww_segment_distance (segment->from, segment->to, end) <= segment->ctx->tolerance)
    drop_if_dead_end (segment->ctx, row, end);
  return FALSE;
}

static WwRect
find_box (WwPoint from, WwPoint to)
{
  return ww_rect_include (ww_rect_around (from, 0), to);
}

static void
fill_indices (const Pruning *ctx)
{
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);

    if (location->kind != WW_LOCATION_LABEL)
      ww_box_index_add (ctx->location_index,
                        ww_rect_around (ww_location_point (location), find_radius (ctx, location)),
                        row);
  }
  for (int row = 0; row < ww_table_count (ctx->map->roads); row++) {
    int count;
    const WwPoint *points = ww_road_get_points (ww_table_at (ctx->map->roads, row), &count);

    for (int i = 1; i < count; i++) {
      Segment segment = { .row = row, .from = points[i - 1], .to = points[i] };

      ww_box_index_add (ctx->segment_index, find_box (segment.from, segment.to),
                        (int) ctx->segments->len);
      g_array_append_val (ctx->segments, segment);
    }
    if (count > 0) {
      ww_box_index_add (ctx->end_index, ww_rect_around (points[0], 0), row);
      ww_box_index_add (ctx->end_index, ww_rect_around (points[count - 1], 0), row);
    }
  }
}

/* Drops the roads that end at an unknown location, and then those that only led to such a road. */
static void
prune (const Pruning *ctx)
{
  fill_indices (ctx);
  ww_box_index_find (ctx->end_index, ww_rect_around ((WwPoint){ 0, 0 }, WW_FURTHEST), check_end,
                     (gpointer) ctx);
  for (guint next = 0; next < ctx->newly_dropped->len; next++) {
    int count;
    const WwPoint *points = ww_road_get_points (
        ww_table_at (ctx->map->roads, g_array_index (ctx->newly_dropped, int, next)), &count);

    for (int i = 1; i < count; i++)
      ww_box_index_find (
          ctx->end_index, ww_rect_grow (find_box (points[i - 1], points[i]), ctx->tolerance),
          check_branch, &(DroppedSegment){ .ctx = ctx, .from = points[i - 1], .to = points[i] });
  }
}

static gboolean
has_unknown_location (const WwMap *map)
{
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (!((const WwLocation *) ww_table_at (map->locations, row))->known)
      return TRUE;
  return FALSE;
}

guint8 *
ww_find_dead_ends (const WwMap *map)
{
  float tolerance = MEETING * sqrtf ((float) (map->info->width * map->info->height));
  g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  g_autoptr (GArray) newly_dropped = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (WwBoxIndex) segment_index = ww_box_index_new (2 * tolerance);
  g_autoptr (WwBoxIndex) location_index = ww_box_index_new (2 * tolerance);
  g_autoptr (WwBoxIndex) end_index = ww_box_index_new (2 * tolerance);
  Pruning ctx = { .map = map,
                  .tolerance = tolerance,
                  .dropped = g_new0 (guint8, ww_table_count (map->roads) + 1),
                  .segments = segments,
                  .segment_index = segment_index,
                  .location_index = location_index,
                  .end_index = end_index,
                  .newly_dropped = newly_dropped };

  if (has_unknown_location (map))
    prune (&ctx);
  return ctx.dropped;
}

static void
copy_road (const WwMap *map, WwMap *kept, const WwRoad *road)
{
  int count;
  const WwPoint *points = ww_road_get_points (road, &count);
  g_autoptr (GPtrArray) runs = ww_cut_at_fog (map, points, count, WW_CELL_EXPLORED, NULL);

  for (guint i = 0; i < runs->len && ww_table_count (kept->roads) < WW_MAX_ENTITIES; i++) {
    WwRoad *copy = (WwRoad *) ww_redact_entity (map, kept, WW_TABLE_ROADS, &road->entity);

    g_bytes_unref (copy->points);
    copy->points = g_bytes_ref (runs->pdata[i]);
  }
}

void
ww_redact_roads (const WwMap *map, WwMap *kept)
{
  g_return_if_fail (map != NULL);

  g_autofree guint8 *dropped = ww_find_dead_ends (map);

  for (int row = 0; row < ww_table_count (map->roads); row++)
    if (!dropped[row])
      copy_road (map, kept, ww_table_at (map->roads, row));
}
