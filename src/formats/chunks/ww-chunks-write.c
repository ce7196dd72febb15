#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/chunks/ww-chunks-private.h"
#include "formats/wwmap/ww-tiles-json.h"
#include "model/ww-levels.h"

typedef struct {
  const WwMap *map;
  const WwLocation *location;
  const WwMap *interior; /* that it leads to, for a city or dungeon; or a further level */
} Place;

typedef struct {
  const WwMap *overworld;
  const WwLevels *levels;
  GPtrArray *chunks;                  /* two arrays of Place for each, its towns and its bosses */
  GArray *cities, *dungeons, *chests; /* of Place */
  GHashTable *keys;                   /* the id of each interior, by map */
} Writing;

/* An array, and the world that it is in. */
typedef struct {
  const Writing *ctx;
  const GArray *places;
  void (*write) (const Writing *ctx, const Place *place, WwJsonWriter *writer);
} List;

static GArray *
places_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Place));
}

static void
write_list (WwJsonWriter *writer, gconstpointer data)
{
  const List *list = data;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (guint i = 0; i < list->places->len; i++)
    list->write (list->ctx, &g_array_index (list->places, Place, i), writer);
  ww_json_end (writer);
}

static void
set_list (WwJsonPatch *record, const char *key, const List *list)
{
  ww_json_patch_set_array (record, key, list->places->len == 0, write_list, list);
}

static void
write_tiles (WwJsonWriter *writer, gconstpointer tiles)
{
  ww_tiles_write (tiles, FALSE, writer);
}

/* @rect of a map in the format's own terrains. */
static WwTiles *
translate (const Writing *ctx, const WwMap *map, WwTileRect rect)
{
  static const int fillers[] = { [WW_ROLE_OVERWORLD] = WW_TILE_WATER,
                                 [WW_ROLE_CITY] = WW_TILE_CITY_WALL,
                                 [WW_ROLE_DUNGEON] = WW_TILE_DUNGEON_WALL };
  WwTiles *tiles = ww_tiles_cut (map->ground.tiles, rect, WW_NONE);
  WwTileRect all = ww_tiles_get_rect (tiles);

  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (tiles, tile);

    if (id == WW_NONE)
      ww_tiles_set (tiles, tile, fillers[map->tile_map->role]);
    else if (id >= WW_FIRST_OWN_TILE && ww_tile_kind_find (id) != NULL &&
             !(ctx->overworld->tile_map->foreign >> (id - WW_FIRST_OWN_TILE) & 1))
      ww_tiles_set (tiles, tile, (int) ww_tile_kind_find (id)->nearest);
  }
  return tiles;
}

/* The chunk that a place was given to, even if the place lies beyond it. */
static WwTile
find_chunk (const Place *place)
{
  const WwRegion *region = ww_table_find (place->map->regions, place->location->region);

  if (ww_map_is_interior (place->map) || place->location->unplaced)
    return (WwTile){ 0, 0 };
  return region != NULL ? (WwTile){ region->column, region->row }
                        : ww_tile_to_chunk (ww_location_get_tile (place->location));
}

static void
set_position (WwJsonPatch *record, const Place *place, const char *x, const char *y)
{
  WwTile chunk = find_chunk (place);
  WwTile tile =
      ww_point_to_tile ((WwPoint){ (float) place->location->x, (float) place->location->y });

  ww_json_patch_set_int (record, x, tile.x - chunk.x * WW_CHUNK_COLUMNS);
  ww_json_patch_set_int (record, y, tile.y - chunk.y * WW_CHUNK_ROWS);
}

/* A town, a boss or a shop. */
static void
write_place (const Writing *ctx, const Place *place, WwJsonWriter *writer)
{
  const WwLocation *location = place->location;
  g_autoptr (WwJsonPatch) record = ww_json_patch_new (location->imported);
  const char *type = ww_json_text (WW_AT (ww_json_patch_get_old (record), "type"), WW_OPTIONAL);
  int was = type != NULL ? ww_choices_find (&ww_shop_choices, type) : -1;

  if (location->kind == WW_LOCATION_SHOP &&
      (location->imported == NULL || location->shop != (was >= 0 ? was : WW_SHOP_OTHER)))
    ww_json_patch_set_text (record, "type", ww_choices_id (&ww_shop_choices, location->shop));
  ww_json_patch_set_text (record, "name", location->entity.name);
  if (location->kind == WW_LOCATION_BOSS)
    ww_json_patch_set_text (record, "monsterId", location->key);
  set_position (record, place, "x", "y");
  if (location->kind < WW_LOCATION_PLACE)
    ww_json_patch_set_bool (record, "hasShop", location->has_shop);
  if (location->kind != WW_LOCATION_BOSS)
    ww_chunks_set_items (record, "shopItems", location->items, location->imported == NULL);
  ww_chunks_set_properties (record, location);
  ww_json_patch_finish (record, writer, WW_JSON_INLINE);
}

static void
write_chunks (WwJsonWriter *writer, gconstpointer data)
{
  const Writing *ctx = data;
  WwTileRect all = ww_tiles_get_chunks (ctx->overworld->ground.tiles);
  g_autofree const WwRegion **regions = ww_tile_map_list_chunks (ctx->overworld);
  gsize i = 0;

  ww_json_begin_array (writer, WW_JSON_LINES);
  WW_FOR_EACH_TILE (chunk, all) {
    g_autoptr (WwJsonPatch) record =
        ww_json_patch_new (regions[i] != NULL ? regions[i]->imported : NULL);
    g_autoptr (WwTiles) tiles = translate (ctx, ctx->overworld, ww_chunk_get_tiles (chunk));
    List towns = { .ctx = ctx, .places = ctx->chunks->pdata[2 * i], .write = write_place },
         bosses = { ctx, ctx->chunks->pdata[2 * i + 1], write_place };

    if (chunk.x == 0)
      ww_json_begin_array (writer, WW_JSON_LINES);
    ww_json_patch_set_text (record, "name", regions[i] != NULL ? regions[i]->entity.name : NULL);
    ww_json_patch_set_array (record, "mapData", FALSE, write_tiles, tiles);
    set_list (record, "towns", &towns);
    set_list (record, "bosses", &bosses);
    ww_json_patch_finish (record, writer, WW_JSON_LINES);
    if (chunk.x == all.x1)
      ww_json_end (writer);
    i++;
  }
  ww_json_end (writer);
}

static void
add_places (GArray *places, const WwMap *map, WwLocationKind kind)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    Place place = { .map = map, .location = ww_table_at (map->locations, row), .interior = NULL };

    if (place.location->kind == (int) kind)
      g_array_append_val (places, place);
  }
}

/* Places keep the order that they had in the file, and the new ones follow. */
static int
compare_sources (gconstpointer a, gconstpointer b)
{
  guint left = ((const Place *) a)->location->source, right = ((const Place *) b)->location->source;

  return WW_COMPARE (left, right);
}

/* What the record of a level points to until it is finished. */
typedef struct {
  WwTiles *tiles;
  GArray *places;
  List shops;
} Level;

static void
level_clear (Level *level)
{
  ww_tiles_unref (level->tiles);
  g_array_unref (level->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Level, level_clear)

static void
set_level (const Writing *ctx, WwJsonPatch *record, const WwMap *map, Level *level)
{
  WwTileRect rect = ww_tiles_get_rect (map->ground.tiles);
  WwTile spawn;

  /* That size would be taken for a transposed map. */
  if (rect.x1 + 1 == WW_CHUNK_ROWS && rect.y1 + 1 == WW_CHUNK_COLUMNS)
    rect.x1++;
  level->tiles = translate (ctx, map, rect);
  level->places = places_new ();
  level->shops = (List){ .ctx = ctx, .places = level->places, .write = write_place };
  /* Earlier releases put a dungeon's boss on the tile that is for the overworld. */
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *boss = ww_table_at (map->locations, row);

    if (boss->kind == WW_LOCATION_BOSS &&
        ww_tiles_get (level->tiles, ww_location_get_tile (boss)) == WW_TILE_BOSS)
      ww_tiles_set (level->tiles, ww_location_get_tile (boss),
                    ww_tile_map_get_terrain_for (map, WW_LOCATION_BOSS));
  }
  ww_tile_map_find_start (map, &spawn);
  ww_json_patch_set_array (record, "mapData", FALSE, write_tiles, level->tiles);
  ww_json_patch_set_int (record, "spawnX", spawn.x);
  ww_json_patch_set_int (record, "spawnY", spawn.y);
  add_places (level->places, map, WW_LOCATION_SHOP);
  if (map->tile_map->role == WW_ROLE_CITY)
    set_list (record, "shops", &level->shops);
}

static void
write_further_level (const Writing *ctx, const Place *place, WwJsonWriter *writer)
{
  const WwMap *map = place->interior;
  g_autoptr (WwJsonPatch) record = ww_json_patch_new (map->tile_map->imported);
  g_auto (Level) level = { 0 };

  if (map->tile_map->role == WW_ROLE_CITY ||
      ww_json_exists (WW_AT (ww_json_patch_get_old (record), "name")))
    ww_json_patch_set_text (record, "name", map->info->name);
  set_level (ctx, record, map, &level);
  ww_json_patch_finish (record, writer, WW_JSON_LINES);
}

static void
write_door (const Writing *ctx, const Place *place, WwJsonWriter *writer)
{
  const WwInteriorKeys *keys = ww_interior_keys_for (place->map->tile_map->role);
  g_autoptr (WwJsonPatch) record = ww_json_patch_new (place->location->imported);
  WwTile arrival;

  ww_location_find_arrival (place->location, place->interior, &arrival);
  ww_json_patch_set_int (record, keys->from_level,
                         ww_levels_get_index (ctx->levels, place->map->info->id));
  set_position (record, place, "fromX", "fromY");
  ww_json_patch_set_int (record, keys->to_level,
                         ww_levels_get_index (ctx->levels, place->interior->info->id));
  ww_json_patch_set_int (record, "toX", arrival.x);
  ww_json_patch_set_int (record, "toY", arrival.y);
  ww_chunks_set_properties (record, place->location);
  ww_json_patch_finish (record, writer, WW_JSON_INLINE);
}

static void
gather_levels (const Writing *ctx, const GPtrArray *levels, GArray *further, GArray *doors)
{
  for (guint i = 0; i < levels->len; i++) {
    const WwMap *map = levels->pdata[i];

    if (i > 0)
      g_array_append_val (further, ((Place){ .interior = map }));
    for (int row = 0; row < ww_table_count (map->locations); row++) {
      const WwLocation *door = ww_table_at (map->locations, row);

      if (ww_location_is_door (door) && ww_levels_list (ctx->levels, door->link) == levels)
        g_array_append_val (
            doors,
            ((Place){ .map = map,
                      .location = door,
                      .interior = levels->pdata[ww_levels_get_index (ctx->levels, door->link)] }));
    }
  }
  g_array_sort (doors, compare_sources);
}

static void
set_boss (WwJsonPatch *record, const GPtrArray *levels)
{
  g_autoptr (GArray) bosses = places_new ();

  for (guint i = 0; i < levels->len; i++)
    add_places (bosses, levels->pdata[i], WW_LOCATION_BOSS);
  if (bosses->len > 0)
    ww_json_patch_set_text (record, "bossId", g_array_index (bosses, Place, 0).location->key);
}

/* The game stops at a dungeon that has no trap profile, so a new dungeon gets the usual one. */
static void
set_traps (WwJsonPatch *record, const WwTileMapInfo *tile_map)
{
  WwJson old = ww_json_member (ww_json_patch_get_old (record), "trapProfile");
  g_autofree char *text = ww_json_is_object (&old) ? ww_json_format (&old) : NULL;
  g_autoptr (WwJsonPatch) profile = ww_json_patch_new (text);
  gboolean is_set = tile_map->traps != NULL;

  if (!is_set && tile_map->imported != NULL)
    return;
  ww_chunks_set_items (profile, "types", is_set ? tile_map->traps : WW_USUAL_TRAPS, text == NULL);
  ww_json_patch_set_text (profile, "thematicType",
                          is_set ? tile_map->main_trap : WW_USUAL_MAIN_TRAP);
  ww_json_patch_set_int (profile, "trapsPerLevel", tile_map->traps_per_floor);
  ww_json_patch_set_int (profile, "difficultyModifier", tile_map->trap_difficulty);
  ww_json_patch_finish (profile, ww_json_patch_replace (record, "trapProfile"), WW_JSON_INLINE);
}

static void
write_interior (const Writing *ctx, const Place *place, WwJsonWriter *writer)
{
  const WwMap *map = place->interior;
  const WwInteriorKeys *keys = ww_interior_keys_for (map->tile_map->role);
  const GPtrArray *levels = ww_levels_list (ctx->levels, map->info->id);
  g_autoptr (WwJsonPatch) record = ww_json_patch_new (map->tile_map->imported);
  g_autoptr (GArray) further = places_new (), doors = places_new ();
  List lists[] = { { ctx, further, write_further_level }, { ctx, doors, write_door } };
  g_auto (Level) level = { 0 };

  ww_json_patch_set_text (record, "id", g_hash_table_lookup (ctx->keys, map));
  ww_json_patch_set_text (record, "name", map->info->name);
  ww_json_patch_set_int (record, keys->entrance[0], find_chunk (place).x);
  ww_json_patch_set_int (record, keys->entrance[1], find_chunk (place).y);
  set_position (record, place, keys->entrance[2], keys->entrance[3]);
  set_level (ctx, record, map, &level);
  gather_levels (ctx, levels, further, doors);
  set_list (record, keys->levels, &lists[0]);
  set_list (record, "connections", &lists[1]);
  if (map->tile_map->role == WW_ROLE_DUNGEON) {
    set_boss (record, levels);
    set_traps (record, map->tile_map);
  }
  if (map->tile_map->role == WW_ROLE_DUNGEON && place->location->kind == WW_LOCATION_DUNGEON)
    ww_chunks_set_properties (record, place->location);
  ww_json_patch_finish (record, writer, WW_JSON_LINES);
}

static gboolean
is_alike (const char *a, const char *b)
{
  g_autofree char *left = a != NULL ? ww_text_loosen (a) : NULL,
                  *right = b != NULL ? ww_text_loosen (b) : NULL;

  return g_strcmp0 (left, right) == 0;
}

static void
set_whereabouts (const Writing *ctx, WwJsonPatch *chest, const Place *place)
{
  WwJson old = ww_json_member (ww_json_patch_get_old (chest), "location");
  const char *key = g_hash_table_lookup (ctx->keys, place->map);
  gboolean outside = place->map == ctx->overworld;
  g_autoptr (WwJsonWriter) text = ww_json_writer_new ();

  /* A chest that has moved between a dungeon and the overworld needs other members. */
  if (ww_json_is_object (&old) &&
      outside == (g_strcmp0 (ww_json_text (WW_AT (&old, "type"), WW_OPTIONAL), "overworld") == 0))
    ww_json_copy (&old, text, WW_JSON_INLINE);

  g_autoptr (WwJsonPatch) record = ww_json_patch_new (text->text->str);

  if (text->text->len == 0)
    ww_json_patch_set_text (record, "type", outside ? "overworld" : "dungeon");
  if (outside) {
    ww_json_patch_set_int (record, "chunkX", find_chunk (place).x);
    ww_json_patch_set_int (record, "chunkY", find_chunk (place).y);
  } else if (text->text->len == 0 ||
             !is_alike (ww_json_text (WW_AT (&old, "dungeonId"), WW_OPTIONAL), key)) {
    ww_json_patch_set_text (record, "dungeonId", key);
  }
  ww_json_patch_finish (record, ww_json_patch_replace (chest, "location"), WW_JSON_INLINE);
}

static void
write_chest (const Writing *ctx, const Place *place, WwJsonWriter *writer)
{
  const WwLocation *chest = place->location;
  g_autoptr (WwJsonPatch) record = ww_json_patch_new (chest->imported);
  g_autofree char *made_up =
      g_strdup_printf ("chest_%d_%d", place->map->info->id, chest->entity.id);

  ww_json_patch_set_text (record, "id",
                          chest->key != NULL || chest->imported != NULL ? chest->key : made_up);
  ww_json_patch_set_text (record, "itemId", chest->items);
  set_position (record, place, "x", "y");
  if (!chest->unplaced)
    set_whereabouts (ctx, record, place);
  ww_chunks_set_properties (record, chest);
  ww_json_patch_finish (record, writer, WW_JSON_INLINE);
}

static void
gather_chunks (const Writing *ctx)
{
  const WwMap *map = ctx->overworld;
  WwTileRect all = ww_tiles_get_chunks (map->ground.tiles);

  for (int i = 0; i < 2 * (all.x1 + 1) * (all.y1 + 1); i++)
    g_ptr_array_add (ctx->chunks, places_new ());
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    Place place = { .map = map, .location = ww_table_at (map->locations, row), .interior = NULL };
    gboolean is_boss = place.location->kind == WW_LOCATION_BOSS;
    WwTile chunk = find_chunk (&place);

    if ((is_boss || (place.location->kind < WW_LOCATION_PLACE &&
                     g_strcmp0 (place.location->imported, "null") != 0)) &&
        !place.location->unplaced && chunk.x >= 0 && chunk.x <= all.x1 && chunk.y >= 0 &&
        chunk.y <= all.y1)
      g_array_append_val (ctx->chunks->pdata[2 * (chunk.y * (all.x1 + 1) + chunk.x) + is_boss],
                          place);
  }
}

static void
gather_interiors (const Writing *ctx, const WwSnapshot *snapshot)
{
  g_autoptr (GHashTable) entrances = ww_tile_map_list_entrances (ctx->overworld);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    Place place = { .map = ctx->overworld,
                    .location = g_hash_table_lookup (entrances, GINT_TO_POINTER (map->info->id)),
                    .interior = map };

    if (place.location == NULL || ww_levels_get_index (ctx->levels, map->info->id) != 0)
      continue;

    const GPtrArray *levels = ww_levels_list (ctx->levels, map->info->id);

    g_array_append_val (map->tile_map->role == WW_ROLE_CITY ? ctx->cities : ctx->dungeons, place);
    for (guint k = 0; k < levels->len; k++) {
      g_hash_table_insert (ctx->keys, levels->pdata[k], ww_tile_map_dup_key (map));
      if (map->tile_map->role == WW_ROLE_DUNGEON)
        add_places (ctx->chests, levels->pdata[k], WW_LOCATION_CHEST);
    }
  }
}

GBytes *
ww_chunks_write (const WwSnapshot *snapshot, WwJob *warnings, GError **error)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  const WwMap *overworld = ww_snapshot_find_overworld (snapshot);

  if (overworld == NULL || ww_map_get_tiled (overworld) != NULL) {
    g_set_error (error, WW_ERROR, WW_ERROR_FAILED,
                 _ ("The chunks format is for tile worlds, and there is none here"));
    return NULL;
  }

  WwTileRect last = ww_chunk_get_tiles (ww_tile_to_chunk (
      (WwTile){ overworld->ground.tiles->columns - 1, overworld->ground.tiles->rows - 1 }));

  if (MAX (last.x1, last.y1) >= WW_MAX_TILES_SIDE) {
    g_set_error (error, WW_ERROR, WW_ERROR_LIMIT,
                 _ ("Rounded up to whole chunks, the world would exceed the limit of %d tiles a "
                    "side, and could not be opened again"),
                 WW_MAX_TILES_SIDE);
    return NULL;
  }

  g_autoptr (GPtrArray) chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) cities = places_new (), dungeons = places_new (), chests = places_new ();
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (WwJsonPatch) root = ww_json_patch_new (overworld->tile_map->imported);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);
  Writing ctx = { .overworld = overworld,
                  .levels = levels,
                  .chunks = chunks,
                  .cities = cities,
                  .dungeons = dungeons,
                  .chests = chests,
                  .keys = keys };
  List lists[] = { { &ctx, cities, write_interior },
                   { &ctx, dungeons, write_interior },
                   { &ctx, chests, write_chest } };

  gather_chunks (&ctx);
  add_places (chests, overworld, WW_LOCATION_CHEST);
  gather_interiors (&ctx, snapshot);
  g_array_sort (chests, compare_sources);
  ww_chunks_list_losses (snapshot, &(WwLosses){ .warnings = warnings });
  ww_json_patch_set_array (root, "chunks", FALSE, write_chunks, &ctx);
  set_list (root, "cities", &lists[0]);
  set_list (root, "dungeons", &lists[1]);
  set_list (root, "chests", &lists[2]);
  ww_json_patch_finish (root, writer, WW_JSON_LINES);
  return ww_json_finish_file (writer, error);
}
