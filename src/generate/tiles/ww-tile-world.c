#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-random.h"
#include "generate/names/ww-language.h"
#include "generate/tiles/ww-conversion-private.h"
#include "simulate/ww-reachability.h"

#define FURTHEST_SHIFT 3     /* tiles that a place moves, to find dry ground of its own */
#define LAND_PER_DUNGEON 700 /* tiles that can be reached */
#define MOST_DUNGEONS 40
#define DUNGEON_TRIES 200
#define MOST_INTERIORS 1000

static const WwField plan_fields[] = {
  { WW_FIELD (WwTilePlan, columns, INT), .label = N_ ("Width in Tiles"),
    .initial = WW_USUAL_COLUMNS, .min = 1, .max = WW_MAX_TILES_SIDE, .step = WW_CHUNK_COLUMNS },
  { WW_FIELD (WwTilePlan, rows, INT), .label = N_ ("Height in Tiles"), .initial = WW_USUAL_ROWS,
    .min = 1, .max = WW_MAX_TILES_SIDE, .step = WW_CHUNK_ROWS },
  { WW_FIELD (WwTilePlan, cropped, BOOL), .label = N_ ("Visible Part Only") },
  { WW_FIELD (WwTilePlan, dungeons, BOOL), .label = N_ ("Add Dungeons"), .initial = TRUE },
};

const WwSchema ww_tile_plan_schema = WW_SCHEMA (WwTilePlan, plan_fields);

/* A chunk takes the prefix whose terrains it has most of; some count for more than their share. */
static const struct {
  const char *prefix;
  int terrains[2];
  int weight;
  const char *nouns[4];
} prefixes[] = {
  { "Rolling", { WW_TILE_GRASS, WW_TILE_FLOWER }, 2, { "Meadows", "Downs", "Fields", "Pastures" } },
  { "Woodland", { WW_TILE_FOREST, WW_NONE }, 2, { "Glades", "Groves", "Thickets", "Trails" } },
  { "Ancient", { WW_TILE_DEEP_FOREST, WW_NONE }, 2, { "Weald", "Wildwood", "Boughs", "Shade" } },
  { "Frozen", { WW_TILE_TUNDRA, WW_TILE_SNOW }, 3, { "Barrens", "Drifts", "Heath", "Marches" } },
  { "Murky", { WW_TILE_SWAMP, WW_NONE }, 4, { "Fens", "Mire", "Pools", "Reeds" } },
  { "Arid", { WW_TILE_SAND, WW_TILE_CACTUS }, 2, { "Dunes", "Sands", "Basin", "Wastes" } },
  { "Rocky", { WW_TILE_CANYON, WW_NONE }, 3, { "Gulch", "Mesas", "Badlands", "Bluffs" } },
  { "Scorched",
    { WW_TILE_VOLCANIC, WW_TILE_GEYSER },
    6,
    { "Cinders", "Craters", "Vents", "Slopes" } },
  { "Highland",
    { WW_TILE_MOUNTAIN, WW_TILE_LOW_HILLS },
    2,
    { "Crags", "Fells", "Heights", "Tors" } },
};

static char *
name_chunk (const WwTiles *tiles, WwTile chunk)
{
  static const char *const shores[] = { "Coast", "Shore", "Strand", "Bay" }, *const seas[] = {
    "Sea", "Waves", "Swell", "Deep"
  };
  WwTileRect rect = ww_tile_rect_intersect (ww_chunk_get_tiles (chunk), ww_tiles_get_rect (tiles));
  int counts[G_N_ELEMENTS (prefixes)] = { 0 }, water = 0, all = 0;
  gsize best = 0;

  WW_FOR_EACH_TILE (tile, rect) {
    int id = ww_tiles_get (tiles, tile);

    all++;
    water += id == WW_TILE_WATER || id == WW_TILE_OCEAN;
    for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
      counts[i] +=
          id == prefixes[i].terrains[0] || id == prefixes[i].terrains[1] ? prefixes[i].weight : 0;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    best = counts[i] > counts[best] ? i : best;

  const char *const *nouns;

  if (20 * water > 19 * all)
    nouns = seas;
  else if (2 * water > all)
    nouns = shores;
  else
    nouns = prefixes[best].nouns;

  return g_strconcat (prefixes[best].prefix, " ", nouns[(chunk.x + 2 * chunk.y) % 4], NULL);
}

void
ww_add_missing_chunks (WwMap *map)
{
  g_return_if_fail (map != NULL);

  WwTileRect all = ww_tiles_get_chunks (map->ground.tiles);
  g_autofree const WwRegion **chunks = ww_tile_map_list_chunks (map);

  WW_FOR_EACH_TILE (chunk, all)
    if (chunks[chunk.y * (all.x1 + 1) + chunk.x] == NULL)
      ww_tile_map_add_chunk (map, chunk)->entity.name = name_chunk (map->ground.tiles, chunk);
}

static gboolean
is_free (const WwTiles *tiles, WwTile tile)
{
  WwTileRect around = ww_tile_rect_around (tile, 1);

  WW_FOR_EACH_TILE (other, around)
    if (ww_tile_is_place (ww_tiles_get (tiles, other)))
      return FALSE;
  return ww_tiles_contain (tiles, tile) && !ww_tile_is_water (ww_tiles_get (tiles, tile));
}

static gboolean
find_room (const WwTiles *tiles, WwTile *place)
{
  for (int radius = 0; radius <= FURTHEST_SHIFT; radius++) {
    WwTileRect around = ww_tile_rect_around (*place, radius);

    WW_FOR_EACH_TILE (tile, around) {
      if (ww_tile_distance (tile, *place) == radius && is_free (tiles, tile)) {
        *place = tile;
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void
convert_location (const WwConversion *ctx, const WwLocation *from)
{
  WwTile tile = ww_conversion_find_tile (ctx, ww_location_point (from));
  int terrain = ww_location_kind_get_terrain (from->kind);

  if (from->unplaced || !ww_tiles_contain (ctx->tiles, tile))
    return;
  if (terrain != WW_NONE && !find_room (ctx->tiles, &tile)) {
    ww_job_warn (ctx->job, from->entity.name,
                 _ ("left out, as there is no free tile of land for it"));
    return;
  }

  WwLocation *location = ww_tile_map_add_location (ctx->map, from->kind, tile);

  ww_set_text (&location->entity.name, from->entity.name);
  ww_set_text (&location->entity.description, from->entity.description);
  ww_set_text (&location->entity.secret, from->entity.secret);
  location->entity.authored = from->entity.authored;
  location->entity.label_hidden = from->entity.label_hidden;
  location->known = from->known;
  ww_convert_location_details (ctx, from, location);
  g_hash_table_insert (ctx->places, GINT_TO_POINTER (ww_tiles_index (ctx->tiles, tile)),
                       (gpointer) from);
  location->has_shop = from->kind < WW_LOCATION_VILLAGE;
  ww_set_text (&location->items, location->has_shop ? "potion, ether" : NULL);
  if (terrain == WW_NONE)
    return;
  location->under = ww_tiles_get (ctx->tiles, tile);
  ww_tiles_set (ctx->tiles, tile, terrain);
}

/* On the largest piece of land: at its first town, or else nearest to the map's middle. */
static WwTile
choose_start (const WwConversion *ctx)
{
  const WwTiles *tiles = ctx->tiles;
  g_autofree guint8 *land = ww_rules_list_walkable (ctx->map->ground.rules),
                    *marks = g_malloc0_n (tiles->columns, tiles->rows);
  WwTileRect all = ww_tiles_get_rect (tiles);
  WwTile middle = { tiles->columns / 2, tiles->rows / 2 }, best = middle;
  int most = 0;

  land[1 + WW_TILE_RIVER] = land[1 + WW_TILE_MOUNTAIN] = land[1 + WW_TILE_VOLCANIC] = TRUE;
  WW_FOR_EACH_TILE (tile, all) {
    int size = ww_flood_tiles (tiles, land, tile, marks);

    best = size > most ? tile : best;
    most = MAX (most, size);
  }
  ww_flood_tiles (tiles, land, best, memset (marks, 0, (gsize) tiles->columns * tiles->rows));
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *town = ww_table_at (ctx->map->locations, row);

    if (town->kind < WW_LOCATION_PLACE &&
        marks[ww_tiles_index (tiles, ww_location_get_tile (town))])
      return ww_location_get_tile (town);
  }
  WW_FOR_EACH_TILE (tile, all)
    if (marks[ww_tiles_index (tiles, tile)] && ww_tiles_get (tiles, tile) != WW_TILE_RIVER &&
        ww_tile_distance (tile, middle) < ww_tile_distance (best, middle))
      best = tile;
  return best;
}

/* One starts outside the town, on its road if it has one. */
static void
set_spawn (const WwConversion *ctx, WwTile start)
{
  g_autofree guint8 *walkable = ww_rules_list_walkable (ctx->map->ground.rules);
  WwTile spawn = start;

  for (int i = 0; i < 4 && ww_tile_is_settlement (ww_tiles_get (ctx->tiles, start)); i++) {
    WwTile next = ww_tile_add (start, ww_tile_steps[i]);

    if (walkable[1 + ww_tiles_get (ctx->tiles, next)] &&
        ww_tiles_get (ctx->tiles, spawn) != WW_TILE_PATH)
      spawn = next;
  }
  ww_tile_map_set_spawn (ctx->map, spawn);
}

/* Far from the other places, and best at the foot of mountains or deep in the woods. */
static int
rate_lair (const WwConversion *ctx, WwTile tile)
{
  int nearest = 2 * WW_CHUNK_COLUMNS, wildness = 0;

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *other = ww_table_at (ctx->map->locations, row);

    nearest = MIN (nearest, ww_tile_distance (ww_location_get_tile (other), tile) *
                                (other->kind == WW_LOCATION_DUNGEON ? 1 : 4));
  }
  for (int i = 0; i < 4; i++) {
    int id = ww_tiles_get (ctx->tiles, ww_tile_add (tile, ww_tile_steps[i]));

    wildness += id == WW_TILE_MOUNTAIN || id == WW_TILE_VOLCANIC
                    ? 5
                    : id == WW_TILE_DEEP_FOREST || id == WW_TILE_SWAMP;
  }
  return nearest + wildness;
}

static void
add_dungeon (const WwConversion *ctx, const GArray *open, WwRandom *random)
{
  static const char *const nouns[] = { "Barrow", "Caves", "Crypt", "Deeps",
                                       "Lair",   "Mines", "Ruins", "Vault" };
  g_autoptr (WwLanguage) language = ww_language_new (ww_settings_get_seed (ctx->from->settings), 0);
  WwTile best = { 0, 0 };
  int highest = 0;

  for (int i = 0; i < DUNGEON_TRIES; i++) {
    WwTile tile = g_array_index (open, WwTile, ww_random_index (random, (int) open->len));
    int rating = is_free (ctx->tiles, tile) ? rate_lair (ctx, tile) : 0;

    best = rating > highest ? tile : best;
    highest = MAX (highest, rating);
  }

  WwLocation *dungeon =
      highest > 0 ? ww_tile_map_add_location (ctx->map, WW_LOCATION_DUNGEON, best) : NULL;
  g_autofree char *word = ww_language_coin (language, WW_WORD_NATURE, 0, random);

  if (dungeon == NULL)
    return;
  dungeon->entity.name =
      g_strconcat (word, " ", nouns[ww_random_index (random, G_N_ELEMENTS (nouns))], NULL);
  dungeon->under = ww_tiles_get (ctx->tiles, best);
  ww_tiles_set (ctx->tiles, best, WW_TILE_DUNGEON);
}

static void
add_dungeons (const WwConversion *ctx)
{
  g_autofree guint8 *reached = ww_find_reachable (ctx->map);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (WwTile));
  WwRandom random = ww_random_new (ww_settings_get_seed (ctx->from->settings), "dungeons");
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);
  WwTile spawn = { ctx->map->tile_map->spawn_x, ctx->map->tile_map->spawn_y };

  WW_FOR_EACH_TILE (tile, all)
    if (reached[ww_tiles_index (ctx->tiles, tile)] &&
        ww_tiles_get (ctx->tiles, tile) != WW_TILE_PATH && !ww_tile_equal (tile, spawn))
      g_array_append_val (open, tile);
  for (guint i = 0; open->len > 0 && i < CLAMP (open->len / LAND_PER_DUNGEON, 1, MOST_DUNGEONS);
       i++)
    add_dungeon (ctx, open, &random);
}

static gboolean
convert (const WwConversion *ctx, const WwTilePlan *plan, GError **error)
{
  if (!ww_job_advance (ctx->job, 0, N_ ("Laying tiles"), error))
    return FALSE;
  ww_convert_land (ctx);
  ww_convert_rivers (ctx);
  ww_add_missing_chunks (ctx->map);
  for (int kind = 0; kind < WW_N_LOCATION_KINDS; kind++)
    for (int row = 0; row < ww_table_count (ctx->from->locations); row++)
      if (((const WwLocation *) ww_table_at (ctx->from->locations, row))->kind == kind)
        convert_location (ctx, ww_table_at (ctx->from->locations, row));
  if (!ww_job_advance (ctx->job, 0.5, N_ ("Laying paths"), error))
    return FALSE;

  WwTile start = choose_start (ctx);

  ww_convert_roads (ctx);
  if (!ww_tile_kind_find (ww_tiles_get (ctx->tiles, start))->walkable)
    ww_tiles_set (ctx->tiles, start, WW_TILE_GRASS);
  ww_open_ways (ctx, start);
  set_spawn (ctx, start);
  if (plan->dungeons)
    add_dungeons (ctx);
  ww_convert_secrets (ctx);
  ww_convert_drawings (ctx);
  return ww_job_advance (ctx->job, 0.9, N_ ("Building cities"), error);
}

static WwSnapshot *
add_interiors (WwMap *map)
{
  WwSnapshot *snapshot = ww_snapshot_new (map);

  for (int row = 0, cities = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    int id = ww_snapshot_count (snapshot);

    if (location->kind <= WW_LOCATION_CITY
            ? cities++ < MOST_INTERIORS
            : location->kind == WW_LOCATION_DUNGEON && id < WW_MAX_MAPS) {
      g_ptr_array_add (snapshot->maps, ww_generate_interior (map, location, id));
      ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->link = id;
    }
  }
  ww_snapshot_update_interiors (snapshot);
  return snapshot;
}

WwSnapshot *
ww_generate_tiles (const WwMap *from, const WwTilePlan *plan, WwJob *job, GError **error)
{
  g_autoptr (WwRules) rules = ww_rules_new ();
  g_autoptr (WwMap) map = ww_map_new_tile_map (
      WW_ROLE_OVERWORLD, ww_tiles_new (plan->columns, plan->rows, WW_TILE_GRASS), rules);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL),
                         unlaid = g_hash_table_new (NULL, NULL);
  WwConversion conversion = { .from = from,
                              .map = map,
                              .tiles = ww_map_edit_tiles (map),
                              .places = places,
                              .unlaid = unlaid,
                              .job = job };
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  ww_set_text (&info->name,
               from != NULL && from->info->name != NULL ? from->info->name : "Overworld");
  if (from == NULL) {
    ww_add_missing_chunks (map);
    return ww_snapshot_new (map);
  }

  WwRect area = plan->cropped ? ww_rect_intersect (plan->area, ww_map_get_bounds (from))
                              : ww_map_get_bounds (from);

  if (ww_map_get_terrain (from) == NULL || area.x1 - area.x0 < 1 || area.y1 - area.y0 < 1) {
    g_set_error_literal (error, WW_ERROR, WW_ERROR_FAILED,
                         ww_map_get_terrain (from) == NULL ? _ ("The map has no terrain")
                                                           : _ ("That area is not on the map"));
    return NULL;
  }
  conversion.area = area;
  info->scale = CLAMP (from->info->scale * (area.x1 - area.x0) / info->width, 1e-6, 1000);
  ww_set_text (&((WwSettings *) ww_map_edit_part (map, WW_PART_SETTINGS))->seed,
               from->settings->seed);
  return convert (&conversion, plan, error) ? add_interiors (map) : NULL;
}
