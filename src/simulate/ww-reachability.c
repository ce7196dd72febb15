#include "simulate/ww-reachability.h"

typedef struct {
  const WwTiles *tiles;
  const guint8 *passes;
  guint8 *marks;
} Flooding;

static gboolean
is_open (const Flooding *ctx, WwTile tile)
{
  return ww_tiles_contain (ctx->tiles, tile) && !ctx->marks[ww_tiles_index (ctx->tiles, tile)] &&
         ctx->passes[1 + ww_tiles_get (ctx->tiles, tile)];
}

/* A whole run of a row at a time, so that few tiles are ever waiting. */
int
ww_flood_tiles (const WwTiles *tiles, const guint8 *passes, WwTile start, guint8 *marks)
{
  Flooding ctx = { .tiles = tiles, .passes = passes, .marks = marks };
  int count = 0;

  if (!is_open (&ctx, start))
    return 0;

  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (WwTile));

  g_array_append_val (waiting, start);
  while (waiting->len > 0) {
    WwTile tile = g_array_index (waiting, WwTile, waiting->len - 1);
    gboolean was_open[2] = { FALSE, FALSE };

    g_array_set_size (waiting, waiting->len - 1);
    if (!is_open (&ctx, tile))
      continue;
    while (is_open (&ctx, (WwTile){ tile.x - 1, tile.y }))
      tile.x--;
    for (; is_open (&ctx, tile); tile.x++, count++) {
      marks[ww_tiles_index (tiles, tile)] = TRUE;
      for (int side = 0; side < 2; side++) {
        WwTile next = { tile.x, tile.y + 2 * side - 1 };
        gboolean open = is_open (&ctx, next);

        if (open && !was_open[side])
          g_array_append_val (waiting, next);
        was_open[side] = open;
      }
    }
  }
  return count;
}

guint8 *
ww_find_reachable (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTiles *tiles = map->ground.tiles;
  g_autofree guint8 *walkable = ww_rules_list_walkable (map->ground.rules);
  guint8 *marks = g_malloc0_n (tiles->columns, tiles->rows);
  WwTile start;

  if (ww_tile_map_find_start (map, &start) && ww_flood_tiles (tiles, walkable, start, marks) == 0)
    for (int i = 0; i < 4; i++)
      ww_flood_tiles (tiles, walkable, ww_tile_add (start, ww_tile_steps[i]), marks);
  return marks;
}
