#include "model/ww-tile-map.h"

#include "model/ww-game-ids.h"
#include "model/ww-levels.h"

#define PLACE_RADIUS 15.     /* map units: within its own tile */
#define OVERWORLD_TILE_KM 1. /* these are only what the ruler goes by */
#define INTERIOR_TILE_KM 0.002

const int ww_town_biomes[] = { WW_TILE_GRASS, WW_TILE_FOREST,      WW_TILE_SAND,  WW_TILE_TUNDRA,
                               WW_TILE_SWAMP, WW_TILE_DEEP_FOREST, WW_TILE_CANYON };

WwMap *
ww_map_new_tile_map (WwRole role, WwTiles *tiles, const WwRules *rules)
{
  WwMap *map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  info->origin = WW_ORIGIN_IMPORTED;
  info->scale = (role == WW_ROLE_OVERWORLD ? OVERWORLD_TILE_KM : INTERIOR_TILE_KM) / WW_TILE_UNITS;
  chart->width = WW_CHUNK_COLUMNS * WW_TILE_UNITS;
  chart->height = WW_CHUNK_ROWS * WW_TILE_UNITS;
  chart->flipped = TRUE;
  grid->type = WW_TILING_SQUARE;
  grid->size = WW_TILE_UNITS;
  ((WwTileMapInfo *) ww_map_edit_part (map, WW_PART_TILE_MAP))->role = role;
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers =
      WW_LAYER (LABELS) | WW_LAYER (LOCATIONS) | WW_LAYER (FOG);
  ww_map_take_tiles (map, tiles, rules);
  return map;
}

const WwRegion **
ww_tile_map_list_chunks (const WwMap *map)
{
  WwTileRect all = ww_tiles_get_chunks (map->ground.tiles);
  const WwRegion **chunks = g_new0 (const WwRegion *, (gsize) (all.x1 + 1) * (all.y1 + 1));

  for (int row = ww_table_count (map->regions) - 1; row >= 0; row--) {
    const WwRegion *region = ww_table_at (map->regions, row);

    if (!region->unplaced && region->column >= 0 && region->column <= all.x1 && region->row >= 0 &&
        region->row <= all.y1)
      chunks[region->row * (all.x1 + 1) + region->column] = region;
  }
  return chunks;
}

const WwRegion *
ww_tile_map_find_chunk (const WwMap *map, WwTile tile)
{
  WwTile chunk = ww_tile_to_chunk (tile);
  int count = ww_table_count (map->regions);

  if (!ww_tiles_contain (map->ground.tiles, tile))
    return NULL;

  /* Until a map is resized, its chunks are in order, and the first guess is right. */
  int guess = chunk.y * (ww_tiles_get_chunks (map->ground.tiles).x1 + 1) + chunk.x;

  for (int i = 0; i < count; i++) {
    const WwRegion *region = ww_table_at (map->regions, (guess + i) % count);

    if (!region->unplaced && region->column == chunk.x && region->row == chunk.y)
      return region;
  }
  return NULL;
}

WwRegion *
ww_tile_map_add_chunk (WwMap *map, WwTile chunk)
{
  WwRegion *region = ww_table_add (ww_map_edit_table (map, WW_TABLE_REGIONS));

  region->column = chunk.x;
  region->row = chunk.y;
  return region;
}

const WwProfile *
ww_tile_map_get_profile (const WwMap *map, const WwRegion *chunk)
{
  return ww_rules_find_profile (map->ground.rules,
                                chunk != NULL ? chunk->entity.name : map->tile_map->setting);
}

const char *
ww_tile_map_get_music (const WwMap *map, const WwLocation *location)
{
  return location->music != NULL ? location->music
                                 : ww_profile_get_music (ww_tile_map_get_profile (
                                       map, ww_table_find (map->regions, location->region)));
}

int
ww_location_kind_get_terrain (WwLocationKind kind)
{
  switch (kind) {
  case WW_LOCATION_CAPITAL:
  case WW_LOCATION_HUB:
  case WW_LOCATION_CITY:
    return WW_TILE_CITY;
  case WW_LOCATION_PORT:
  case WW_LOCATION_TOWN:
    return WW_TILE_TOWN;
  case WW_LOCATION_VILLAGE:
  case WW_LOCATION_HAMLET:
    return WW_TILE_VILLAGE;
  case WW_LOCATION_DUNGEON:
    return WW_TILE_DUNGEON;
  case WW_LOCATION_BOSS:
    return WW_TILE_BOSS;
  case WW_LOCATION_CHEST:
    return WW_TILE_CHEST;
  case WW_LOCATION_GATE:
    return WW_TILE_CITY_GATE;
  case WW_LOCATION_STAIRS:
    return WW_TILE_DUNGEON_STAIRS;
  default:
    return WW_NONE;
  }
}

int
ww_tile_map_get_terrain_for (const WwMap *map, WwLocationKind kind)
{
  if (kind == WW_LOCATION_BOSS && map->tile_map->role == WW_ROLE_DUNGEON)
    return WW_TILE_DUNGEON_BOSS;
  return ww_location_kind_get_terrain (kind);
}

gboolean
ww_location_find_arrival (const WwLocation *location, const WwMap *target, WwTile *tile)
{
  *tile = (WwTile){ location->to_x, location->to_y };
  return (tile->x >= 0 && tile->y >= 0) || ww_tile_map_find_start (target, tile);
}

int
ww_location_find_ground (const WwMap *map, const WwLocation *location)
{
  return location->under != WW_NONE
             ? location->under
             : ww_tile_map_find_bare_ground (map, ww_location_get_tile (location));
}

gboolean
ww_location_kind_suits (WwLocationKind kind, int id)
{
  int wanted = ww_location_kind_get_terrain (kind);

  if (kind == WW_LOCATION_BOSS && id == WW_TILE_DUNGEON_BOSS)
    return TRUE;
  return ww_tile_is_settlement (wanted) ? ww_tile_is_settlement (id)
                                        : wanted != WW_NONE && id == wanted;
}

WwLocation *
ww_tile_map_add_location (WwMap *map, WwLocationKind kind, WwTile tile)
{
  WwLocation *location = ww_map_add_entity (map, WW_TABLE_LOCATIONS);

  if (location == NULL)
    return NULL;
  const WwRegion *chunk = ww_tile_map_find_chunk (map, tile);

  location->kind = kind;
  location->x = ww_tile_to_point (tile).x;
  location->y = ww_tile_to_point (tile).y;
  location->radius = PLACE_RADIUS;
  location->region = chunk != NULL ? chunk->entity.id : WW_NONE;
  return location;
}

static const WwLocation *
find_location (const WwMap *map, WwTile tile, gboolean shops_only)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if ((shops_only ? location->kind == WW_LOCATION_SHOP : location->kind != WW_LOCATION_LABEL) &&
        ww_tile_equal (ww_location_get_tile (location), tile))
      return location;
  }
  return NULL;
}

const WwLocation *
ww_tile_map_find_location (const WwMap *map, WwTile tile)
{
  return find_location (map, tile, FALSE);
}

GHashTable *
ww_tile_map_list_entrances (const WwMap *map)
{
  GHashTable *entrances = g_hash_table_new (NULL, NULL);

  for (int row = ww_table_count (map->locations) - 1; row >= 0; row--) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->link != WW_NONE && !location->unplaced)
      g_hash_table_insert (entrances, GINT_TO_POINTER (location->link), (gpointer) location);
  }
  return entrances;
}

char *
ww_tile_map_dup_key (const WwMap *map)
{
  if (map->tile_map->key != NULL || map->tile_map->imported != NULL)
    return g_strdup (map->tile_map->key != NULL ? map->tile_map->key : "");
  return g_strdup_printf (map->tile_map->role == WW_ROLE_CITY ? "city_%d" : "dungeon_%d",
                          map->info->id);
}

GStrv
ww_split_items (const char *list)
{
  g_auto (GStrv) pieces = g_strsplit (list != NULL ? list : "", ",", -1);
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (int i = 0; pieces[i] != NULL; i++)
    if (*g_strstrip (pieces[i]) != '\0')
      g_strv_builder_add (items, pieces[i]);
  return g_strv_builder_end (items);
}

gboolean
ww_tile_map_find_start (const WwMap *map, WwTile *start)
{
  *start = (WwTile){ map->tile_map->spawn_x, map->tile_map->spawn_y };
  if (map->tile_map->has_spawn)
    return TRUE;
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    *start = ww_location_get_tile (location);
    if (location->kind < WW_LOCATION_PLACE && ww_tiles_contain (map->ground.tiles, *start))
      return TRUE;
  }

  g_autofree guint8 *walkable = ww_rules_list_walkable (map->ground.rules);
  WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

  WW_FOR_EACH_TILE (tile, all) {
    *start = tile;
    if (walkable[1 + ww_tiles_get (map->ground.tiles, tile)])
      return TRUE;
  }
  return FALSE;
}

WwTile
ww_tile_map_find_beside (const WwMap *map, WwTile tile)
{
  for (int i = G_N_ELEMENTS (ww_tile_steps) - 1; i >= 0; i--) {
    WwTile beside = ww_tile_add (tile, ww_tile_steps[i]);
    g_autoptr (WwTileRule) rule =
        ww_rules_get_terrain (map->ground.rules, ww_tiles_get (map->ground.tiles, beside));

    if (rule->walkable && ww_tile_map_find_location (map, beside) == NULL)
      return beside;
  }
  return tile;
}

static const WwLocation *
find_shop_beside (const WwMap *map, WwTile tile)
{
  const WwLocation *shop = NULL;

  for (int i = 0; i < 4 && shop == NULL; i++)
    shop = find_location (map, ww_tile_add (tile, ww_tile_steps[i]), TRUE);
  return shop;
}

const WwLocation *
ww_tile_map_find_shop (const WwMap *map, WwTile tile)
{
  const WwLocation *shop = find_location (map, tile, TRUE);
  int id = ww_tiles_get (map->ground.tiles, tile);

  if (shop == NULL && (id == WW_TILE_CARPET || id == WW_TILE_SHOP_FLOOR))
    shop = find_shop_beside (map, tile);
  for (int i = 0; i < 4 && shop == NULL; i++) {
    WwTile next = ww_tile_add (tile, ww_tile_steps[i]);

    if (ww_tiles_get (map->ground.tiles, next) != WW_TILE_CARPET)
      continue;
    shop = find_location (map, next, TRUE);
    if (shop == NULL)
      shop = find_shop_beside (map, next);
  }
  return shop;
}

int
ww_tiles_find_town_biome (const WwTiles *tiles, WwTile tile)
{
  WwTileRect around = ww_tile_rect_intersect (ww_tile_rect_around (tile, 2),
                                              ww_chunk_get_tiles (ww_tile_to_chunk (tile)));
  int best = WW_TILE_GRASS, most = 0;

  for (int i = 0; i < WW_N_TOWN_BIOMES; i++) {
    int count = 0;

    WW_FOR_EACH_TILE (other, around)
      count += !ww_tile_equal (other, tile) && ww_tiles_get (tiles, other) == ww_town_biomes[i];
    if (count > most) {
      most = count;
      best = ww_town_biomes[i];
    }
  }
  return best;
}

int
ww_tiles_find_ground (const WwTiles *tiles, WwTile tile)
{
  WwTileRect around = ww_tile_rect_around (tile, 1);
  guint8 votes[WW_N_TILE_KINDS] = { 0 };
  int best = WW_NONE;

  WW_FOR_EACH_TILE (other, around) {
    int id = ww_tiles_get (tiles, other);
    const WwTileKind *kind = ww_tile_kind_find (id);

    if (kind == NULL || (int) kind->ground != id || ww_tile_equal (other, tile))
      continue;
    /* A path counts for little, because what stands beside a path usually does not stand on it. */
    if (id == WW_TILE_PATH || id == WW_TILE_CITY_PATH)
      votes[id] += 1;
    else
      votes[id] += ww_tile_distance (other, tile) == 1 ? 10 : 7;
    if (best == WW_NONE || votes[id] > votes[best])
      best = id;
  }
  return best;
}

int
ww_tile_map_find_bare_ground (const WwMap *map, WwTile tile)
{
  static const int usual[] = { [WW_ROLE_OVERWORLD] = WW_TILE_GRASS,
                               [WW_ROLE_CITY] = WW_TILE_CITY_FLOOR,
                               [WW_ROLE_DUNGEON] = WW_TILE_DUNGEON_FLOOR };
  int ground = ww_tiles_find_ground (map->ground.tiles, tile);

  return ground != WW_NONE && ground != WW_TILE_VOLCANIC ? ground : usual[map->tile_map->role];
}

static void
update_interior (gpointer *slot, int biome, const char *setting)
{
  const WwMap *map = *slot;

  if (map->tile_map->biome == biome && g_strcmp0 (map->tile_map->setting, setting) == 0)
    return;

  g_autoptr (WwMap) old = *slot;
  WwTileMapInfo *tile_map = ww_map_edit_part (*slot = ww_map_copy (old), WW_PART_TILE_MAP);

  tile_map->biome = biome;
  ww_set_text (&tile_map->setting, setting);
}

static void
update_levels (WwSnapshot *snapshot)
{
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    int id = ww_snapshot_at (snapshot, i)->info->id;
    const WwMap *first = ww_levels_get_first (levels, id);

    if (ww_levels_get_index (levels, id) > 0)
      update_interior (&snapshot->maps->pdata[i], first->tile_map->biome, first->tile_map->setting);
  }
}

void
ww_snapshot_update_interiors (WwSnapshot *snapshot)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_map_is_interior (ww_snapshot_at (snapshot, i)))
      g_hash_table_insert (waiting, GINT_TO_POINTER (ww_snapshot_at (snapshot, i)->info->id),
                           &snapshot->maps->pdata[i]);
  for (int i = 0; i < ww_snapshot_count (snapshot) && g_hash_table_size (waiting) > 0; i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (ww_map_get_tiles (map) == NULL || ww_map_is_interior (map))
      continue;
    for (int row = 0; row < ww_table_count (map->locations); row++) {
      const WwLocation *entrance = ww_table_at (map->locations, row);
      gpointer slot;

      if (g_hash_table_steal_extended (waiting, GINT_TO_POINTER (entrance->link), NULL, &slot))
        update_interior (
            slot, ww_tiles_find_town_biome (map->ground.tiles, ww_location_get_tile (entrance)),
            ww_table_name (map->regions, entrance->region));
    }
  }
  if (g_hash_table_size (waiting) > 0)
    update_levels (snapshot);
  ww_snapshot_update_game_ids (snapshot);
}

const WwMap *
ww_snapshot_find_overworld (const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_map_get_tiles (ww_snapshot_at (snapshot, i)) != NULL &&
        !ww_map_is_interior (ww_snapshot_at (snapshot, i)))
      return ww_snapshot_at (snapshot, i);
  return NULL;
}

const WwRules *
ww_snapshot_get_rules (const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_map_get_tiles (ww_snapshot_at (snapshot, i)) != NULL)
      return ww_snapshot_at (snapshot, i)->ground.rules;
  return NULL;
}

void
ww_tile_map_set_spawn (WwMap *map, WwTile tile)
{
  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);

  tile_map->has_spawn = TRUE;
  tile_map->spawn_x = tile.x;
  tile_map->spawn_y = tile.y;
}
