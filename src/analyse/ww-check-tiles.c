/* What would break a game, and what its maker would otherwise find by playing. */
#include <glib/gi18n.h>

#include "analyse/ww-check.h"
#include "analyse/ww-facts.h"
#include "model/ww-levels.h"
#include "simulate/ww-reachability.h"

#define MOST_STRAYS 1000 /* findings of tiles without a record, on one map */

typedef struct {
  const WwMap *map;
  const WwTiles *tiles;
  const guint8 *walkable, *reached;
  gboolean is_further_level;
  GArray *problems;
} Checking;

/* The messages for a record that has no tile, and for a tile that has no record. */
static const struct {
  WwLocationKind kind;
  const char *no_tile, *no_record, *unreachable;
} pairs[] = {
  { WW_LOCATION_TOWN, "town-without-tile", "town-tile-without-record", "town-unreachable" },
  { WW_LOCATION_DUNGEON, "dungeon-without-tile", "dungeon-tile-without-record",
    "dungeon-unreachable" },
  { WW_LOCATION_BOSS, "boss-without-tile", "boss-tile-without-record", "boss-unreachable" },
  { WW_LOCATION_CHEST, "chest-without-tile", "chest-tile-without-record", "chest-unreachable" },
  { WW_LOCATION_GATE, "gate-without-tile", "gate-tile-without-record", "gate-unreachable" },
  { WW_LOCATION_STAIRS, "stairs-without-tile", "stairs-tile-without-record", "stairs-unreachable" },
};

static int
find_pair (int terrain)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (pairs); i++)
    if (ww_location_kind_suits (pairs[i].kind, terrain))
      return i;
  return WW_NONE;
}

static char *
describe_spot (const WwMap *map, WwTile tile)
{
  WwTile chunk = ww_tile_to_chunk (tile);

  if (ww_map_is_interior (map))
    return g_strdup_printf (_ ("%s, tile %d,%d"), ww_map_get_title (map), tile.x, tile.y);
  return g_strdup_printf (_ ("tile %d,%d, in chunk %d,%d"), tile.x, tile.y, chunk.x, chunk.y);
}

static void report (const Checking *ctx, WwSeverity severity, const char *code, WwTile tile,
                    const WwLocation *about, const char *format, ...) G_GNUC_PRINTF (6, 7);

static void
report (const Checking *ctx, WwSeverity severity, const char *code, WwTile tile,
        const WwLocation *about, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments),
                  *spot = describe_spot (ctx->map, tile);
  WwProblem problem = { .severity = severity,
                        .code = code,
                        .at = ww_tile_to_point (tile),
                        .table = WW_TABLE_LOCATIONS,
                        .id = about != NULL ? about->entity.id : WW_NONE,
                        .map = ctx->map->info->id,
                        .message = g_strdup_printf ("%s (%s)", text, spot) };

  va_end (arguments);
  g_array_append_val (ctx->problems, problem);
}

static gboolean
is_reached (const Checking *ctx, WwTile tile)
{
  return ww_tiles_contain (ctx->tiles, tile) && ctx->reached[ww_tiles_index (ctx->tiles, tile)];
}

static gboolean
is_beside_reached (const Checking *ctx, WwTile middle)
{
  WwTileRect near = ww_tile_rect_around (middle, 1);

  WW_FOR_EACH_TILE (tile, near)
    if (is_reached (ctx, tile))
      return TRUE;
  return FALSE;
}

static gboolean
can_trade (const Checking *ctx, const WwLocation *shop)
{
  WwTileRect near = ww_tile_rect_around (ww_location_get_tile (shop), 2);

  WW_FOR_EACH_TILE (tile, near)
    if (is_reached (ctx, tile) && ww_tile_map_find_shop (ctx->map, tile) == shop)
      return TRUE;
  return FALSE;
}

static void
check_location (const Checking *ctx, const WwLocation *location)
{
  WwTile tile = ww_location_get_tile (location);
  int pair = find_pair (ww_location_kind_get_terrain (location->kind));
  gboolean is_city = location->kind <= WW_LOCATION_CITY ||
                     (location->kind < WW_LOCATION_PLACE && location->link != WW_NONE);
  gboolean inside = ww_map_is_interior (ctx->map);
  g_autofree char *name =
      location->kind == WW_LOCATION_CHEST && location->entity.name == NULL && location->key != NULL
          ? g_strdup (location->key)
          : ww_map_describe_entity (ctx->map, WW_TABLE_LOCATIONS, location->entity.id);

  if (location->kind == WW_LOCATION_SHOP && !can_trade (ctx, location))
    report (ctx, inside ? WW_SEVERITY_ERROR : WW_SEVERITY_WARNING, "shop-unreachable", tile,
            location, _ ("%s cannot be reached"), name);
  if (location->kind == WW_LOCATION_PLACE && location->entity.authored &&
      !is_beside_reached (ctx, tile))
    report (ctx, WW_SEVERITY_WARNING, "place-unreachable", tile, location,
            _ ("%s cannot be walked to from the start"), name);
  if (pair == WW_NONE)
    return;
  if (!ww_location_kind_suits (location->kind, ww_tiles_get (ctx->tiles, tile)))
    report (ctx, WW_SEVERITY_ERROR, is_city ? "city-without-tile" : pairs[pair].no_tile, tile,
            location, _ ("%s is not on a tile of the matching kind"), name);
  else if (!is_reached (ctx, tile))
    report (ctx,
            inside && location->kind == WW_LOCATION_CHEST ? WW_SEVERITY_ERROR : WW_SEVERITY_WARNING,
            pairs[pair].unreachable, tile, location, _ ("%s cannot be walked to from the start"),
            name);
  if ((is_city || (location->kind == WW_LOCATION_BOSS && !inside)) &&
      ww_tile_map_get_music (ctx->map, location) == NULL)
    report (ctx, WW_SEVERITY_WARNING, "music-missing", tile, location,
            _ ("%s has no music theme of its own, and gets none from its chunk"), name);
}

static void
check_locations (const Checking *ctx, GHashTable *claimed)
{
  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *location = ww_table_at (ctx->map->locations, row);
    WwTile tile = ww_location_get_tile (location);

    if (location->unplaced)
      continue;
    check_location (ctx, location);
    if (ww_location_kind_suits (location->kind, ww_tiles_get (ctx->tiles, tile)))
      g_hash_table_add (claimed, GINT_TO_POINTER (ww_tiles_index (ctx->tiles, tile)));
  }
}

static void
check_terrains (const Checking *ctx, GHashTable *claimed)
{
  g_autofree guint8 *met = g_new0 (guint8, WW_MAX_TILE_ID + 1);
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);
  int pair_of[WW_N_TILE_KINDS], strays = 0;

  for (int id = 0; id < WW_N_TILE_KINDS; id++)
    pair_of[id] = find_pair (id);
  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (ctx->tiles, tile);
    const WwTileKind *kind = ww_tile_kind_find (id);

    if (kind == NULL && id != WW_NONE && !met[id] &&
        ww_table_find (ctx->map->ground.rules->terrains, id) == NULL) {
      met[id] = TRUE;
      report (ctx, WW_SEVERITY_WARNING, "terrain-unknown", tile, NULL,
              _ ("Terrain %d is unknown, and counts as walkable"), id);
    } else if (kind != NULL && pair_of[id] != WW_NONE && strays < MOST_STRAYS &&
               !g_hash_table_contains (claimed,
                                       GINT_TO_POINTER (ww_tiles_index (ctx->tiles, tile)))) {
      report (ctx, WW_SEVERITY_WARNING, pairs[pair_of[id]].no_record, tile, NULL,
              ++strays < MOST_STRAYS ? _ ("A “%s” tile has no matching location")
                                     : _ ("A “%s” tile has no matching location. Further tiles "
                                          "with this problem are not listed"),
              _ (kind->choice.label));
    }
  }
}

static void
check_start (const Checking *ctx)
{
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);
  WwTile start, exit;
  gboolean any = FALSE;

  ww_tile_map_find_start (ctx->map, &start);
  if (ctx->map->tile_map->has_spawn && !ctx->walkable[1 + ww_tiles_get (ctx->tiles, start)])
    report (ctx, WW_SEVERITY_ERROR, "spawn-blocked", start, NULL,
            _ ("The spawn point is on a tile that cannot be walked on"));
  if (!ww_map_is_interior (ctx->map))
    return;
  exit = start;
  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (ctx->tiles, tile);

    if (ww_tile_is_exit (id) ||
        (ctx->is_further_level && (id == WW_TILE_CITY_GATE || id == WW_TILE_DUNGEON_STAIRS))) {
      if (is_reached (ctx, tile))
        return;
      any = TRUE;
      exit = tile;
    }
  }
  report (ctx, WW_SEVERITY_ERROR, "exit-unreachable", exit, NULL, "%s",
          any ? _ ("No exit can be reached from the spawn point") : _ ("The interior has no exit"));
}

/* The finding points to the largest pocket that cannot be reached. */
static void
check_pockets (const Checking *ctx)
{
  g_autofree guint8 *marks =
      g_memdup2 (ctx->reached, (gsize) ctx->tiles->columns * ctx->tiles->rows);
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);
  WwTile largest = { 0, 0 };
  int total = 0, most = 0;

  WW_FOR_EACH_TILE (tile, all) {
    int size = ww_flood_tiles (ctx->tiles, ctx->walkable, tile, marks);

    total += size;
    largest = size > most ? tile : largest;
    most = MAX (most, size);
  }
  if (total > 0)
    report (ctx, WW_SEVERITY_WARNING, "pockets", largest, NULL,
            ngettext ("%d walkable tile is cut off from the start",
                      "%d walkable tiles are cut off from the start; the largest pocket is here",
                      total),
            total);
}

static void
check_chunks (const Checking *ctx)
{
  for (int row = 0; row < ww_table_count (ctx->map->regions); row++) {
    const WwRegion *chunk = ww_table_at (ctx->map->regions, row);

    if (ww_tile_map_get_profile (ctx->map, chunk)->entity.id != 0)
      continue;

    WwProblem problem = {
      .severity = WW_SEVERITY_WARNING,
      .code = "chunk-prefix-unknown",
      .at = ww_rect_centre (
          ww_tile_rect_to_map (ww_chunk_get_tiles ((WwTile){ chunk->column, chunk->row }))),
      .table = WW_TABLE_REGIONS,
      .id = chunk->entity.id,
      .map = ctx->map->info->id,
      .message = g_strdup_printf (
          _ ("The name “%s” does not begin with a known biome prefix (chunk %d,%d)"),
          chunk->entity.name != NULL ? chunk->entity.name : "", chunk->column, chunk->row)
    };

    g_array_append_val (ctx->problems, problem);
  }
}

/* Adds to @entered the ids of the maps that its doors lead to. */
static void
check_doors (const Checking *ctx, const WwLevels *levels, GHashTable *entered)
{
  const GPtrArray *own = ww_levels_list (levels, ctx->map->info->id);

  for (int row = 0; row < ww_table_count (ctx->map->locations); row++) {
    const WwLocation *door = ww_table_at (ctx->map->locations, row);
    WwTile arrival;

    if (!ww_location_is_door (door))
      continue;
    if (own == NULL || ww_levels_list (levels, door->link) != own) {
      report (ctx, WW_SEVERITY_ERROR, "door-without-target", ww_location_get_tile (door), door,
              _ ("A door does not lead to a district or floor of the same place"));
      continue;
    }

    const WwMap *target = own->pdata[ww_levels_get_index (levels, door->link)];

    g_hash_table_add (entered, GINT_TO_POINTER (door->link));
    if (!ww_location_find_arrival (door, target, &arrival) ||
        !ctx->walkable[1 + ww_tiles_get (target->ground.tiles, arrival)])
      report (ctx, WW_SEVERITY_ERROR, "arrival-blocked", ww_location_get_tile (door), door,
              _ ("A door comes out on a tile that cannot be walked on"));
  }
}

static void
check_map (const WwMap *map, const WwLevels *levels, GHashTable *entered, GArray *problems)
{
  g_autofree guint8 *walkable = ww_rules_list_walkable (map->ground.rules),
                    *reached = ww_find_reachable (map);
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  Checking ctx = { .map = map,
                   .tiles = map->ground.tiles,
                   .walkable = walkable,
                   .reached = reached,
                   .is_further_level = ww_levels_get_index (levels, map->info->id) > 0,
                   .problems = problems };

  check_start (&ctx);
  check_locations (&ctx, claimed);
  check_terrains (&ctx, claimed);
  check_doors (&ctx, levels, entered);
  if (ww_map_is_interior (map))
    return;
  check_pockets (&ctx);
  check_chunks (&ctx);
}

/* Cities, dungeons and chests each have ids of their own. */
static void
claim_id (const Checking *ctx, GHashTable *taken, char kind, const char *id, WwTile tile,
          const WwLocation *about)
{
  if (id != NULL && !g_hash_table_add (taken, g_strdup_printf ("%c%s", kind, id)))
    report (ctx, WW_SEVERITY_ERROR, "id-repeated", tile, about,
            _ ("The id “%s” is used more than once"), id);
}

static void
check_game_ids (const WwSnapshot *snapshot, GArray *problems)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    Checking ctx = { .map = map, .problems = problems };

    if (ww_map_is_interior (map))
      claim_id (&ctx, taken, map->tile_map->role == WW_ROLE_CITY ? 'c' : 'd', map->tile_map->key,
                (WwTile){ map->tile_map->spawn_x, map->tile_map->spawn_y }, NULL);
    for (int row = 0; ww_map_get_tiles (map) != NULL && row < ww_table_count (map->locations);
         row++) {
      const WwLocation *chest = ww_table_at (map->locations, row);

      if (chest->kind == WW_LOCATION_CHEST)
        claim_id (&ctx, taken, 't', chest->key,
                  ww_point_to_tile ((WwPoint){ (float) chest->x, (float) chest->y }), chest);
    }
  }
}

/* The rules of the game say nothing of someone else's Tiled map. */
void
ww_check_tile_maps (const WwSnapshot *snapshot, GArray *problems)
{
  g_return_if_fail (snapshot != NULL && problems != NULL);

  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);
  g_autoptr (GHashTable) entered = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (ww_map_supports (map, WW_CAPABILITY_TILE_RULES))
      check_map (map, levels, entered, problems);
  }
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (ww_levels_get_index (levels, map->info->id) > 0 &&
        !g_hash_table_contains (entered, GINT_TO_POINTER (map->info->id)))
      report (&(Checking){ .map = map, .problems = problems }, WW_SEVERITY_WARNING,
              "level-unreachable", (WwTile){ map->tile_map->spawn_x, map->tile_map->spawn_y }, NULL,
              _ ("No gate or stairs lead here"));
  }
  check_game_ids (snapshot, problems);
}
