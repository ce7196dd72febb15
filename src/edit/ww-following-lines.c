#include "edit/ww-following-lines.h"

#include "geometry/ww-box-index.h"
#include "geometry/ww-polygon.h"
#include "model/ww-authorship.h"
#include "model/ww-plan.h"
#include "model/ww-point-list.h"
#include "model/ww-shape.h"

/* In map units. It only allows for rounding, so that a place which is nudged across a road does not
 * pick that road up. */
#define ON_ROAD 0.05f
#define BEND 3.f   /* the stretch of road that bends, over the distance that its place has moved */
#define BUCKETS 64 /* across the map */

typedef struct {
  const WwMap *map, *before;
  WwBoxIndex *places;    /* where they were; the values are rows */
  WwBoxIndex *road_ends; /* likewise */
  WwRect moved;          /* around where the places were that have moved */
} Following;

/* The most important place that stood within @reach of @p, or NULL. */
static const WwLocation *
find_place (const Following *ctx, WwPoint p, float reach)
{
  g_autoptr (GArray) rows = ww_box_index_list (ctx->places, ww_rect_around (p, reach));
  const WwLocation *chief = NULL;

  for (guint i = 0; i < rows->len; i++) {
    const WwLocation *place = ww_table_at (ctx->before->locations, g_array_index (rows, int, i));

    if (chief == NULL || place->kind < chief->kind)
      chief = place;
  }
  return chief;
}

/* Whether @place, which may be NULL, has moved to another point of the map. */
static gboolean
find_destination (const Following *ctx, const WwLocation *place, WwPoint *to)
{
  const WwLocation *now =
      place != NULL ? ww_table_find (ctx->map->locations, place->entity.id) : NULL;

  if (now == NULL || now->unplaced || (now->x == place->x && now->y == place->y))
    return FALSE;
  *to = ww_location_point (now);
  return TRUE;
}

static WwPoint
follow_stop (WwPoint p, gconstpointer ctx)
{
  WwPoint to;

  return find_destination (ctx, find_place (ctx, p, WW_NEAR_STOP), &to) ? to : p;
}

/* Whether a place or a junction holds a road at @p. */
static gboolean
is_held (const Following *ctx, WwPoint p)
{
  return ww_box_index_find (ctx->road_ends, ww_rect_around (p, ON_ROAD), NULL, NULL) ||
         ww_box_index_find (ctx->places, ww_rect_around (p, ON_ROAD), NULL, NULL);
}

/* Moves the points between @index and @end by less and less of @shift. */
static void
pull (const WwPoint *old, GArray *line, int index, int end, WwPoint shift)
{
  float span = ww_line_length (old + MIN (index, end), ABS (end - index) + 1), along = 0;

  for (int step = end > index ? 1 : -1, i = index + step; span > 0 && i != end; i += step) {
    WwPoint *p = &g_array_index (line, WwPoint, i);

    along += ww_point_distance (old[i - step], old[i]);
    *p = ww_point_step (*p, shift, 1 - along / span);
  }
}

/* Bends the road on one side of the point @index, which moves by @shift. The bend ends at the next
 * point that is held, as both ends of a road are. @step is 1 or -1. */
static void
bend (const Following *ctx, const WwPoint *old, GArray *line, int index, int step, WwPoint shift)
{
  float reach = BEND * ww_point_distance ((WwPoint){ 0, 0 }, shift), span = 0;
  int end = index;

  while (end + step >= 0 && end + step < (int) line->len && span < reach &&
         (end == index || !is_held (ctx, old[end]))) {
    span += ww_point_distance (old[end], old[end + step]);
    end += step;
  }
  pull (old, line, index, end, shift);
}

static void
follow_with_road (const Following *ctx, WwMap *map, const WwRoad *road)
{
  int count;
  const WwPoint *old = ww_road_get_points (road, &count);
  g_autoptr (GArray) line = NULL;
  WwPoint to;

  for (int i = 0; i < count; i++) {
    const WwLocation *place =
        ww_rect_contains (ctx->moved, old[i]) ? find_place (ctx, old[i], ON_ROAD) : NULL;

    if (!find_destination (ctx, place, &to) ||
        (i > 0 && i < count - 1 && !ww_location_is_settlement (place)))
      continue;
    if (line == NULL)
      line = ww_points_copy (old, count);
    g_array_index (line, WwPoint, i) = to;
    bend (ctx, old, line, i, -1, ww_point_between (old[i], to));
    bend (ctx, old, line, i, 1, ww_point_between (old[i], to));
  }
  if (line != NULL)
    ww_point_list_set (
        &((WwRoad *) ww_map_edit_entity (map, WW_TABLE_ROADS, road->entity.id))->points,
        WW_POINTS (line));
}

static void
follow_with_journey (const Following *ctx, WwMap *map, const WwShape *journey)
{
  g_autoptr (WwShape) moved = ww_record_copy (journey);

  ww_shape_transform (moved, follow_stop, ctx);
  if (!ww_record_equal (moved, journey))
    ww_table_put (ww_map_edit_table (map, WW_TABLE_SHAPES), g_steal_pointer (&moved));
}

static void
survey (Following *ctx)
{
  WwPoint to;

  for (int row = 0; row < ww_table_count (ctx->before->locations); row++) {
    const WwLocation *place = ww_table_at (ctx->before->locations, row);

    if (place->unplaced || place->kind == WW_LOCATION_LABEL)
      continue;
    ww_box_index_add (ctx->places, ww_rect_around (ww_location_point (place), 0), row);
    if (find_destination (ctx, place, &to))
      ctx->moved = ww_rect_union (ctx->moved, ww_rect_around (ww_location_point (place), ON_ROAD));
  }
  for (int row = 0, count; row < ww_table_count (ctx->before->roads); row++) {
    const WwPoint *points = ww_road_get_points (ww_table_at (ctx->before->roads, row), &count);

    if (count > 0) {
      ww_box_index_add (ctx->road_ends, ww_rect_around (points[0], 0), row);
      ww_box_index_add (ctx->road_ends, ww_rect_around (points[count - 1], 0), row);
    }
  }
}

void
ww_lines_follow_places (WwMap *map, const WwMap *before)
{
  g_return_if_fail (map != NULL && before != NULL);

  /* A location of a plan is only the number of a room or a house. */
  if (ww_map_is_plan (map))
    return;

  g_autoptr (WwBoxIndex) places = ww_box_index_new ((float) map->info->width / BUCKETS),
                         road_ends = ww_box_index_new ((float) map->info->width / BUCKETS);
  Following ctx = {
    .map = map, .before = before, .places = places, .road_ends = road_ends, .moved = WW_RECT_EMPTY
  };

  survey (&ctx);
  if (ww_rect_is_empty (ctx.moved))
    return;
  for (int row = 0; row < ww_table_count (before->roads); row++) {
    const WwRoad *road = ww_table_at (before->roads, row);

    if (ww_table_find (map->roads, road->entity.id) == road)
      follow_with_road (&ctx, map, road);
  }
  for (int row = 0; row < ww_table_count (before->shapes); row++) {
    const WwShape *shape = ww_table_at (before->shapes, row);

    if (shape->kind == WW_SHAPE_JOURNEY && ww_table_find (map->shapes, shape->entity.id) == shape)
      follow_with_journey (&ctx, map, shape);
  }
}

void
ww_edit_pull_road (WwMap *map, int id, int first, int index, int last, WwPoint to)
{
  g_return_if_fail (map != NULL && ww_table_find (map->roads, id) != NULL);

  int count;
  const WwPoint *old = ww_road_get_points (ww_table_find (map->roads, id), &count);

  if (first < 0 || index < first || last < index || last >= count)
    return;

  g_autoptr (GArray) line = ww_points_copy (old, count);
  WwRect bounds = ww_map_get_bounds (map);

  to = (WwPoint){ ww_clamp (to.x, bounds.x0, bounds.x1), ww_clamp (to.y, bounds.y0, bounds.y1) };
  g_array_index (line, WwPoint, index) = to;
  pull (old, line, index, first, ww_point_between (old[index], to));
  pull (old, line, index, last, ww_point_between (old[index], to));
  ww_point_list_set (&((WwRoad *) ww_map_author_entity (map, WW_TABLE_ROADS, id))->points,
                     WW_POINTS (line));
}
