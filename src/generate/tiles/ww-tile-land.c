/* Land, water and rivers as tiles. */
#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "generate/tiles/ww-conversion-private.h"

#define RIVER_SHARE 0.045f /* of the land's tiles, at most */
#define SHORTEST_RIVER 5   /* tiles */
#define FURTHEST_MOUTH 6   /* tiles that a river goes on, to meet water that the tiles moved */
#define BEACH_WARMTH 9.f   /* °C */
#define GROVE_SIZE 5.f     /* tiles */

static const guint8 biome_tiles[WW_N_BIOMES] = {
  [WW_BIOME_ICE] = WW_TILE_SNOW,
  [WW_BIOME_TUNDRA] = WW_TILE_TUNDRA,
  [WW_BIOME_BOREAL_FOREST] = WW_TILE_DEEP_FOREST,
  [WW_BIOME_TEMPERATE_FOREST] = WW_TILE_FOREST,
  [WW_BIOME_TROPICAL_FOREST] = WW_TILE_DEEP_FOREST,
  [WW_BIOME_DESERT_HOT] = WW_TILE_SAND,
  [WW_BIOME_DESERT_COLD] = WW_TILE_CANYON,
  [WW_BIOME_WETLAND] = WW_TILE_SWAMP,
};

/* What grows here and there on a ground. */
static const struct {
  int ground, growth;
  float chance;
} growths[] = {
  { WW_TILE_GRASS, WW_TILE_FLOWER, 0.025f },    { WW_TILE_SAND, WW_TILE_CACTUS, 0.04f },
  { WW_TILE_SWAMP, WW_TILE_MUSHROOM, 0.05f },   { WW_TILE_DEEP_FOREST, WW_TILE_MUSHROOM, 0.012f },
  { WW_TILE_FOREST, WW_TILE_MUSHROOM, 0.004f },
};

/* @grove, from -1 to 1, opens glades in forests and puts copses on the plains. */
static int
choose_cover (WwBiome biome, float grove)
{
  int id = biome_tiles[biome];

  if (id == WW_TILE_FOREST && grove < -0.42f)
    return WW_TILE_GRASS;
  if (id == WW_TILE_DEEP_FOREST && grove < -0.5f)
    return biome == WW_BIOME_BOREAL_FOREST ? WW_TILE_TUNDRA : WW_TILE_FOREST;
  if (id == WW_TILE_GRASS && biome != WW_BIOME_STEPPE && grove > 0.62f)
    return WW_TILE_FOREST;
  return (biome == WW_BIOME_STEPPE || biome == WW_BIOME_SAVANNA) && grove < -0.58f ? WW_TILE_SAND
                                                                                   : id;
}

static int
choose_terrain (const WwCells *cells, int cell, float grove)
{
  int cover = choose_cover (cells->biome[cell], grove);

  switch (cells->landform[cell]) {
  case WW_LANDFORM_MARINE_DEEP:
    return WW_TILE_OCEAN;
  case WW_LANDFORM_MARINE_SHALLOW:
  case WW_LANDFORM_LAKE:
    return WW_TILE_WATER;
  case WW_LANDFORM_MOUNTAIN:
    return WW_TILE_MOUNTAIN;
  case WW_LANDFORM_VOLCANIC_FIELD:
    if (grove > -0.1f)
      return WW_TILE_VOLCANIC;
    if (grove < -0.6f)
      return WW_TILE_GEYSER;
    return WW_TILE_CANYON;
  case WW_LANDFORM_HILLS:
    return grove < 0.15f || cover == WW_TILE_GRASS ? WW_TILE_LOW_HILLS : cover;
  case WW_LANDFORM_PLATEAU:
    return cover == WW_TILE_SAND ? WW_TILE_CANYON : cover;
  default:
    return cover;
  }
}

static WwPoint
find_middle (const WwConversion *ctx, WwTile tile)
{
  return (WwPoint){
    ww_lerp (ctx->area.x0, ctx->area.x1, ((float) tile.x + 0.5f) / (float) ctx->tiles->columns),
    ww_lerp (ctx->area.y0, ctx->area.y1, ((float) tile.y + 0.5f) / (float) ctx->tiles->rows)
  };
}

/* The nearest cell would show its straight sides where tiles are smaller than cells. */
static int
find_cell (const WwTerrain *terrain, WwPoint p, guint32 seed)
{
  ww_noise_warp (seed, 1.6f * terrain->mesh->spacing, 0.3f * terrain->mesh->spacing, 2, &p.x, &p.y);
  return ww_mesh_find_cell (terrain->mesh, p);
}

static int
count_beside (const WwTiles *tiles, WwTile tile, gboolean water)
{
  int count = 0;

  for (int i = 0; i < 4; i++) {
    int id = ww_tiles_get (tiles, ww_tile_add (tile, ww_tile_steps[i]));

    count += id != WW_NONE && ww_tile_is_water (id) == water;
  }
  return count;
}

static int
finish_tile (const WwConversion *ctx, WwTile tile, guint32 seed)
{
  const WwTerrain *terrain = ctx->from->ground.terrain;
  int id = ww_tiles_get (ctx->tiles, tile);

  if (id == WW_TILE_OCEAN && count_beside (ctx->tiles, tile, FALSE) > 0)
    return WW_TILE_WATER;
  if ((id == WW_TILE_GRASS || id == WW_TILE_FOREST) && count_beside (ctx->tiles, tile, TRUE) > 0) {
    int cell = ww_mesh_find_cell (terrain->mesh, find_middle (ctx, tile));

    if (terrain->cells.temperature[cell] > BEACH_WARMTH &&
        (terrain->cells.landform[cell] == WW_LANDFORM_COAST || ww_terrain_is_sea (terrain, cell)) &&
        ww_noise (seed + 1, (float) tile.x / (3 * GROVE_SIZE), (float) tile.y / (3 * GROVE_SIZE)) >
            0)
      return WW_TILE_SAND;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (growths); i++)
    if (id == growths[i].ground &&
        ww_hash_unit (seed, ww_tiles_index (ctx->tiles, tile)) < growths[i].chance)
      return growths[i].growth;
  return id;
}

void
ww_convert_land (const WwConversion *ctx)
{
  const WwTerrain *terrain = ctx->from->ground.terrain;
  guint32 seed = (guint32) ww_hash_text (ww_settings_get_seed (ctx->from->settings));
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);

  WW_FOR_EACH_TILE (tile, all)
    ww_tiles_set (ctx->tiles, tile,
                  choose_terrain (&terrain->cells,
                                  find_cell (terrain, find_middle (ctx, tile), seed),
                                  ww_noise_fbm (seed, (float) tile.x / GROVE_SIZE / 2,
                                                (float) tile.y / GROVE_SIZE / 2, 2, 0.6f) *
                                      1.25f));
  WW_FOR_EACH_TILE (tile, all)
    ww_tiles_set (ctx->tiles, tile, finish_tile (ctx, tile, seed));
}

/* The flow from which a river is drawn: tiles are too coarse for every brook. */
static float
find_least_flow (const WwConversion *ctx)
{
  const WwTerrain *terrain = ctx->from->ground.terrain;
  g_autoptr (GArray) cells = ww_mesh_find_cells (terrain->mesh, ctx->area);
  g_autofree float *flows = g_new (float, cells->len + 1);
  float tiles_per_cell =
      terrain->mesh->spacing * (float) ctx->tiles->columns / (ctx->area.x1 - ctx->area.x0);
  int land = 0, count = 0;

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    land += ww_terrain_is_land (terrain, cell);
    if (terrain->cells.river[cell] != WW_NONE)
      flows[count++] = terrain->cells.flow[cell];
  }

  float kept = RIVER_SHARE * (float) land * tiles_per_cell / (float) MAX (count, 1);

  return kept < 1 ? ww_quantile (flows, count, 1 - kept) : 0;
}

/* Where a river that has come to @line's end goes on, if the water that it ends in is not there. */
static void
lead_to_water (const WwConversion *ctx, GArray *line)
{
  WwTile end = g_array_index (line, WwTile, line->len - 1);

  for (int radius = 1; radius <= FURTHEST_MOUTH; radius++) {
    WwTileRect around = ww_tile_rect_around (end, radius);

    WW_FOR_EACH_TILE (tile, around) {
      if (ww_tile_distance (tile, end) == radius &&
          ww_tile_is_water (ww_tiles_get (ctx->tiles, tile))) {
        ww_tile_line_append (line, end, tile);
        return;
      }
    }
  }
}

/* Draws a river along @line as far as the first water, and leaves out its loops. */
static void
draw_river (const WwConversion *ctx, const GArray *line)
{
  g_autoptr (GArray) bed = g_array_new (FALSE, FALSE, sizeof (WwTile));
  gboolean joins_water = FALSE;

  for (guint i = 0; i < line->len; i++) {
    WwTile tile = g_array_index (line, WwTile, i);

    if (ww_tile_is_water (ww_tiles_get (ctx->tiles, tile)))
      break;
    for (guint back = MIN (bed->len, 8); back > 0; back--) {
      int distance = ww_tile_distance (g_array_index (bed, WwTile, bed->len - back), tile);

      if (distance <= 1) {
        g_array_set_size (bed, bed->len - back + distance);
        break;
      }
    }
    g_array_append_val (bed, tile);
    joins_water = count_beside (ctx->tiles, tile, TRUE) > 0;
    if (joins_water)
      break;
  }
  for (guint i = 0; bed->len >= SHORTEST_RIVER && i < bed->len; i++) {
    WwTile tile = g_array_index (bed, WwTile, i);
    /* A lake with no outlet may have been too small for a tile. */
    gboolean pond =
        i + 1 == bed->len && !joins_water && ww_tiles_contain (ctx->tiles, tile) &&
        count_beside (ctx->tiles, tile, TRUE) + count_beside (ctx->tiles, tile, FALSE) == 4;

    ww_tiles_set (ctx->tiles, tile, pond ? WW_TILE_WATER : WW_TILE_RIVER);
  }
}

/* The tiles from @source down to the sea, also through any lake that is too small to be a tile. */
static GArray *
trace_river (const WwConversion *ctx, int source)
{
  const WwTerrain *terrain = ctx->from->ground.terrain;
  GArray *line = g_array_new (FALSE, FALSE, sizeof (WwTile));
  WwTile last = ww_conversion_find_tile (ctx, terrain->mesh->sites[source]);

  for (int cell = source; cell != WW_NONE; cell = terrain->cells.downstream[cell]) {
    WwTile tile = ww_conversion_find_tile (ctx, terrain->mesh->sites[cell]);

    if (ww_tiles_contain (ctx->tiles, last) || ww_tiles_contain (ctx->tiles, tile))
      ww_tile_line_append (line, last, tile);
    last = tile;
  }
  if (line->len > 0)
    lead_to_water (ctx, line);
  return line;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) (*(GArray *const *) b)->len - (int) (*(GArray *const *) a)->len;
}

void
ww_convert_rivers (const WwConversion *ctx)
{
  const WwTerrain *terrain = ctx->from->ground.terrain;
  const WwCells *cells = &terrain->cells;
  int n_cells = terrain->mesh->n_cells;
  float least = find_least_flow (ctx);
  g_autofree guint8 *fed = g_new0 (guint8, n_cells);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (int cell = 0; cell < n_cells; cell++)
    if (cells->river[cell] != WW_NONE && cells->flow[cell] >= least &&
        cells->downstream[cell] != WW_NONE)
      fed[cells->downstream[cell]] = TRUE;
  for (int cell = 0; cell < n_cells; cell++) {
    if (cells->river[cell] == WW_NONE || cells->flow[cell] < least || fed[cell])
      continue;

    GArray *line = trace_river (ctx, cell);
    guint wet = 0;

    /* One that leaves a lake begins at its shore. */
    while (wet + 1 < line->len && wet < FURTHEST_MOUTH &&
           (ww_tile_is_water (ww_tiles_get (ctx->tiles, g_array_index (line, WwTile, wet))) ||
            count_beside (ctx->tiles, g_array_index (line, WwTile, wet + 1), TRUE) > 0))
      wet++;
    g_ptr_array_add (lines, g_array_remove_range (line, 0, wet));
  }
  g_ptr_array_sort (lines, compare_lengths);
  for (guint i = 0; i < lines->len; i++)
    draw_river (ctx, lines->pdata[i]);
}
