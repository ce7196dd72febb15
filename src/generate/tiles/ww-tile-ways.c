/* Roads as paths. Each is searched for anew among the tiles near its old line, so that it runs
 * beside a river and crosses it squarely, instead of wiping it out. */
#include "base/ww-heap.h"
#include "generate/tiles/ww-conversion-private.h"
#include "simulate/ww-reachability.h"

#define CORRIDOR 4       /* tiles to either side of a road's line */
#define LONGEST_BRIDGE 3 /* tiles */
#define SMALLEST_GOAL 20 /* tiles of a pocket with no town, for a way to be made to it */
#define IMPASSABLE G_MAXFLOAT

typedef struct {
  WwTiles *tiles;
  guint8 *walkable;
  float *cost;   /* the least so far; by tile, as are the rest */
  guint8 *step;  /* of ww_tile_steps, that came here */
  guint8 *span;  /* tiles of water in a row, up to here */
  guint8 *aside; /* one more than the distance from the road's line; 0 outside its corridor */
  gboolean anywhere;
} Routing;

static Routing
routing_new (const WwConversion *ctx)
{
  gsize count = (gsize) ctx->tiles->columns * ctx->tiles->rows;
  Routing routing = { .tiles = ctx->tiles,
                      .walkable = ww_rules_list_walkable (ctx->map->ground.rules),
                      .cost = g_new (float, count),
                      .step = g_new0 (guint8, count),
                      .span = g_new0 (guint8, count),
                      .aside = g_new0 (guint8, count),
                      .anywhere = FALSE };

  for (gsize i = 0; i < count; i++)
    routing.cost[i] = IMPASSABLE;
  return routing;
}

static void
routing_clear (Routing *routing)
{
  g_free (routing->walkable);
  g_free (routing->cost);
  g_free (routing->step);
  g_free (routing->span);
  g_free (routing->aside);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Routing, routing_clear)

/* Whether the water continues on both sides of @tile, for a path that enters it by @step. */
static gboolean
crosses (const WwTiles *tiles, WwTile tile, int step)
{
  return ww_tile_is_water (ww_tiles_get (tiles, ww_tile_add (tile, ww_tile_steps[step ^ 2]))) ||
         ww_tile_is_water (ww_tiles_get (tiles, ww_tile_add (tile, ww_tile_steps[step ^ 3])));
}

static float
price_step (const Routing *routing, WwTile from, WwTile to, int step)
{
  int here = ww_tiles_index (routing->tiles, from), id = ww_tiles_get (routing->tiles, to);
  int aside = id != WW_NONE ? routing->aside[ww_tiles_index (routing->tiles, to)] : 0;
  gboolean turns = routing->step[here] != step;

  if (id == WW_NONE || (aside == 0 && !routing->anywhere) || (routing->span[here] > 0 && turns))
    return IMPASSABLE;
  if (ww_tile_is_water (id))
    return routing->span[here] >= LONGEST_BRIDGE || !crosses (routing->tiles, to, step)
               ? IMPASSABLE
               : (id == WW_TILE_RIVER ? 9.f : 25.f) * (float) (1 + 3 * routing->span[here]);
  if (id == WW_TILE_PATH || ww_tile_is_settlement (id))
    return 0.35f;
  return (routing->walkable[1 + id] ? 1.f : 5.f) + 0.2f * (float) aside + (turns ? 0.15f : 0);
}

/* Searches until it reaches @goal. If that is off the map, it searches everywhere. */
static void
search (const Routing *routing, WwTile start, WwTile goal)
{
  const WwTiles *tiles = routing->tiles;
  g_auto (WwHeap) heap = { 0 };
  float cost;
  int index = ww_tiles_index (tiles, start);

  routing->cost[index] = routing->span[index] = routing->step[index] = 0;
  ww_heap_push (&heap, 0, index);
  while (ww_heap_pop (&heap, &cost, &index)) {
    WwTile tile = { index % tiles->columns, index / tiles->columns };

    if (ww_tile_equal (tile, goal))
      break;
    for (int step = 0; step < 4 && cost <= routing->cost[index]; step++) {
      WwTile next = ww_tile_add (tile, ww_tile_steps[step]);
      float price = price_step (routing, tile, next, step);
      int there = ww_tiles_index (tiles, next);

      if (price == IMPASSABLE || cost + price >= routing->cost[there])
        continue;
      routing->cost[there] = cost + price;
      routing->step[there] = (guint8) step;
      routing->span[there] =
          ww_tile_is_water (ww_tiles_get (tiles, next)) ? routing->span[index] + 1 : 0;
      ww_heap_push (&heap, cost + price, there);
    }
  }
}

static WwTile
step_back (const Routing *routing, WwTile tile)
{
  return ww_tile_add (tile,
                      ww_tile_steps[routing->step[ww_tiles_index (routing->tiles, tile)] ^ 1]);
}

static void
pave (const Routing *routing, WwTile tile)
{
  if (!ww_tile_is_place (ww_tiles_get (routing->tiles, tile)))
    ww_tiles_set (routing->tiles, tile, WW_TILE_PATH);
}

static void
mark_corridor (const Routing *routing, const GArray *line, gboolean open)
{
  for (guint i = 0; i < line->len; i++) {
    WwTile middle = g_array_index (line, WwTile, i);
    WwTileRect near = ww_tile_rect_intersect (ww_tile_rect_around (middle, CORRIDOR),
                                              ww_tiles_get_rect (routing->tiles));

    WW_FOR_EACH_TILE (tile, near) {
      int index = ww_tiles_index (routing->tiles, tile),
          aside = 1 + ww_tile_distance (tile, middle);

      routing->cost[index] = IMPASSABLE;
      if (!open || routing->aside[index] == 0 || aside < routing->aside[index])
        routing->aside[index] = open ? (guint8) aside : 0;
    }
  }
}

static int
get_ending_cost (int id)
{
  if (ww_tile_is_settlement (id))
    return 0;
  if (id == WW_TILE_PATH)
    return 2;
  return 6;
}

/* The tile near @end at which a path should end. The town that the road ends at, or the path that
 * it joins, may have been moved by a tile or two. */
static WwTile
find_end (const WwTiles *tiles, WwTile end)
{
  WwTileRect near = ww_tile_rect_around (end, 2);
  WwTile best = end;
  int least = G_MAXINT;

  WW_FOR_EACH_TILE (tile, near) {
    int id = ww_tiles_get (tiles, tile);
    int cost = ww_tile_distance (tile, end) + get_ending_cost (id);

    if (id != WW_NONE && !ww_tile_is_water (id) && cost < least) {
      least = cost;
      best = tile;
    }
  }
  return best;
}

/* @line lies on the map, and is emptied. Returns FALSE if there is no way along it. */
static gboolean
lay_path (const Routing *routing, GArray *line)
{
  if (line->len == 0)
    return TRUE;

  WwTile start = find_end (routing->tiles, g_array_index (line, WwTile, 0));
  WwTile goal = find_end (routing->tiles, g_array_index (line, WwTile, line->len - 1));
  gboolean is_laid = FALSE;

  if (!ww_tile_equal (start, goal) && !ww_tile_is_water (ww_tiles_get (routing->tiles, start)) &&
      !ww_tile_is_water (ww_tiles_get (routing->tiles, goal))) {
    mark_corridor (routing, line, TRUE);
    search (routing, start, goal);
    if (routing->cost[ww_tiles_index (routing->tiles, goal)] < IMPASSABLE) {
      for (WwTile tile = goal; !ww_tile_equal (tile, start); tile = step_back (routing, tile))
        pave (routing, tile);
      pave (routing, start);
      is_laid = TRUE;
    }
    mark_corridor (routing, line, FALSE);
  }
  g_array_set_size (line, 0);
  return is_laid;
}

static void
convert_road (const WwConversion *ctx, const Routing *routing, const WwRoad *road)
{
  g_autoptr (GArray) whole = g_array_new (FALSE, FALSE, sizeof (WwTile)),
                     part = g_array_new (FALSE, FALSE, sizeof (WwTile));
  int count;
  const WwPoint *points = ww_road_get_points (road, &count);

  for (int i = 1; i < count; i++)
    if (ww_rect_overlaps (ww_rect_include (ww_rect_around (points[i - 1], 0), points[i]),
                          ctx->area))
      ww_tile_line_append (whole, ww_conversion_find_tile (ctx, points[i - 1]),
                           ww_conversion_find_tile (ctx, points[i]));
  for (guint i = 0; i < whole->len; i++) {
    if (ww_tiles_contain (ctx->tiles, g_array_index (whole, WwTile, i)))
      g_array_append_val (part, g_array_index (whole, WwTile, i));
    else if (!lay_path (routing, part))
      g_hash_table_add (ctx->unlaid, (gpointer) road);
  }
  if (!lay_path (routing, part))
    g_hash_table_add (ctx->unlaid, (gpointer) road);
}

void
ww_convert_roads (const WwConversion *ctx)
{
  g_auto (Routing) routing = routing_new (ctx);

  for (int kind = WW_ROAD_HIGHWAY; kind <= WW_ROAD_TRACK; kind++)
    for (int row = 0; row < ww_table_count (ctx->from->roads); row++)
      if (((const WwRoad *) ww_table_at (ctx->from->roads, row))->kind == kind)
        convert_road (ctx, &routing, ww_table_at (ctx->from->roads, row));
}

/* Paves only what could not be walked, on the way back to what is reached. */
static void
open_way (const Routing *routing, WwTile goal, guint8 *reached)
{
  const WwTiles *tiles = routing->tiles;

  if (routing->cost[ww_tiles_index (tiles, goal)] == IMPASSABLE)
    return;
  for (WwTile tile = goal; !reached[ww_tiles_index (tiles, tile)]; tile = step_back (routing, tile))
    if (!routing->walkable[1 + ww_tiles_get (tiles, tile)])
      pave (routing, tile);
  ww_flood_tiles (tiles, routing->walkable, goal, reached);
}

void
ww_open_ways (const WwConversion *ctx, WwTile start)
{
  const WwTiles *tiles = ctx->tiles;
  g_auto (Routing) routing = routing_new (ctx);
  g_autofree guint8 *reached = g_malloc0_n (tiles->columns, tiles->rows),
                    *seen = g_malloc0_n (tiles->columns, tiles->rows);
  WwTileRect all = ww_tiles_get_rect (tiles);

  routing.anywhere = TRUE;
  search (&routing, start, (WwTile){ -1, -1 });
  ww_flood_tiles (tiles, routing.walkable, start, reached);
  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (tiles, tile);

    if (!reached[ww_tiles_index (tiles, tile)] &&
        (ww_flood_tiles (tiles, routing.walkable, tile, seen) >= SMALLEST_GOAL ||
         ww_tile_is_place (id)))
      open_way (&routing, tile, reached);
  }
}
