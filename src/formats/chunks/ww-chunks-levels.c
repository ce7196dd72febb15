/* Reads the insides of cities and dungeons, with their further districts and floors. */
#include <glib/gi18n.h>

#include "formats/chunks/ww-chunks-private.h"
#include "model/ww-game-ids.h"
#include "model/ww-levels.h"

static void
read_shops (WwMap *map, const WwJson *list)
{
  int count = ww_json_array (list, WW_OPTIONAL, WW_MAX_ENTITIES);

  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    WwJson record = ww_json_element (list, i);
    WwLocation *shop = ww_chunks_read_place (map, WW_LOCATION_SHOP, (WwTile){ 0, 0 }, &record);
    const char *type = ww_json_text (WW_AT (&record, "type"), WW_EXPECTED);
    int known = type != NULL ? ww_choices_find (&ww_shop_choices, type) : -1;

    if (shop != NULL)
      shop->shop = known >= 0 ? known : WW_SHOP_OTHER;
  }
}

WwMap *
ww_chunks_read_level (WwSnapshot *snapshot, const WwMap *parent, WwRole role, const char *name,
                      const WwJson *record)
{
  g_autofree char *owner = g_strdup_printf ("“%s”", name != NULL ? name : "");
  WwTiles *tiles = ww_json_object (record, WW_REQUIRED)
                       ? ww_chunks_read_tiles (WW_AT (record, "mapData"), owner, FALSE)
                       : NULL;

  if (tiles == NULL)
    return NULL;

  WwMap *map = ww_map_new_tile_map (role, tiles, parent->ground.rules);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->id = ww_snapshot_find_free_id (snapshot);
  info->parent = parent->info->id;
  ww_set_text (&info->name, name);
  g_ptr_array_add (snapshot->maps, map);

  WwTile spawn;

  spawn.x =
      ww_json_int (WW_AT (record, "spawnX"), WW_EXPECTED, -WW_FURTHEST_TILE, WW_FURTHEST_TILE, 0);
  spawn.y =
      ww_json_int (WW_AT (record, "spawnY"), WW_EXPECTED, -WW_FURTHEST_TILE, WW_FURTHEST_TILE, 0);
  ww_tile_map_set_spawn (map, spawn);
  if (role == WW_ROLE_CITY)
    read_shops (map, WW_AT (record, "shops"));
  return map;
}

/* A door from a level to a later one is the way there, and has its name. */
static void
read_door (const GPtrArray *levels, const WwJson *record)
{
  WwRole role = ((const WwMap *) levels->pdata[0])->tile_map->role;
  const WwInteriorKeys *keys = ww_interior_keys_for (role);
  int from =
      ww_json_int (WW_AT (record, keys->from_level), WW_REQUIRED, 0, (int) levels->len - 1, 0);
  int to = ww_json_int (WW_AT (record, keys->to_level), WW_REQUIRED, 0, (int) levels->len - 1, 0);
  WwMap *map = levels->pdata[from], *target = levels->pdata[to];
  WwLocation *door = ww_chunks_add_place (
      map, role == WW_ROLE_CITY ? WW_LOCATION_GATE : WW_LOCATION_STAIRS, (WwTile){ 0, 0 },
      ww_chunks_read_pair (record, "fromX", "fromY", WW_FURTHEST_TILE), record);
  WwTile arrival = ww_chunks_read_pair (record, "toX", "toY", WW_FURTHEST_TILE);

  if (door == NULL)
    return;
  door->link = target->info->id;
  door->to_x = arrival.x;
  door->to_y = arrival.y;
  door->source = record->index;
  door->imported = ww_chunks_keep_with_properties (record, NULL, door);
  if (from >= to)
    return;
  ww_set_text (&door->entity.name, target->info->name);
  ((WwMapInfo *) ww_map_edit_part (target, WW_PART_INFO))->parent = map->info->id;
}

/* The boss stands wherever its tile is. */
static void
read_boss (const GPtrArray *levels, const char *id)
{
  for (guint i = 0; id != NULL && *id != '\0' && i < levels->len; i++) {
    WwMap *map = levels->pdata[i];
    WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

    WW_FOR_EACH_TILE (tile, all) {
      WwLocation *boss = ww_tiles_get (map->ground.tiles, tile) == WW_TILE_DUNGEON_BOSS
                             ? ww_tile_map_add_location (map, WW_LOCATION_BOSS, tile)
                             : NULL;

      if (boss != NULL) {
        boss->key = g_strdup (id);
        boss->entity.name = ww_name_after_game_id (id);
        return;
      }
    }
  }
}

static void
read_traps (WwMap *map, const WwJson *profile)
{
  if (!ww_json_object (profile, WW_OPTIONAL))
    return;

  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);

  g_free (tile_map->traps);
  tile_map->traps = ww_chunks_read_items (WW_AT (profile, "types"));
  ww_set_text (&tile_map->main_trap, ww_json_text (WW_AT (profile, "thematicType"), WW_OPTIONAL));
  tile_map->traps_per_floor =
      ww_json_int (WW_AT (profile, "trapsPerLevel"), WW_OPTIONAL, 0, 1000, 0);
  tile_map->trap_difficulty =
      ww_json_int (WW_AT (profile, "difficultyModifier"), WW_OPTIONAL, -100, 100, 0);
}

void
ww_chunks_read_further_levels (WwSnapshot *snapshot, WwMap *first, const WwJson *record)
{
  WwRole role = first->tile_map->role;
  WwJson list = ww_json_member (record, ww_interior_keys_for (role)->levels),
         doors = ww_json_member (record, "connections");
  int count = ww_json_array (&list, WW_OPTIONAL, WW_MAX_MAPS - ww_snapshot_count (snapshot));
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  g_ptr_array_add (levels, first);
  for (int i = 0; i < count; i++) {
    WwJson each = ww_json_element (&list, i);
    const char *name = ww_json_text (WW_AT (&each, "name"), WW_OPTIONAL);
    g_autofree char *usual = ww_name_level (role, i + 1);
    WwMap *map = ww_chunks_read_level (snapshot, first, role, name != NULL ? name : usual, &each);

    if (map == NULL)
      return;
    ((WwTileMapInfo *) ww_map_edit_part (map, WW_PART_TILE_MAP))->imported = ww_chunks_keep (
        &each, (const char *const[]){ "mapData", role == WW_ROLE_CITY ? "shops" : NULL, NULL });
    g_ptr_array_add (levels, map);
  }
  for (int i = 0, n_doors = ww_json_array (&doors, WW_OPTIONAL, WW_MAX_ENTITIES);
       i < n_doors && !ww_json_has_failed (record); i++)
    read_door (levels, WW_NTH (&doors, i));
  if (role != WW_ROLE_DUNGEON)
    return;
  read_boss (levels, ww_json_text (WW_AT (record, "bossId"), WW_OPTIONAL));
  read_traps (first, WW_AT (record, "trapProfile"));
}

/* What cannot be read stays in the record, as it was. */
void
ww_chunks_unfold_levels (WwSnapshot *snapshot)
{
  g_return_if_fail (snapshot != NULL);

  for (int i = 0, count = ww_snapshot_count (snapshot); i < count; i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (!ww_map_is_interior (map) || map->tile_map->imported == NULL || map->tile_map->key == NULL)
      continue;

    g_autoptr (WwJsonFile) file = ww_json_file_parse_text (map->tile_map->imported);
    WwJson record = ww_json_file_get_root (file);

    if (ww_json_count (WW_AT (&record, ww_interior_keys_for (map->tile_map->role)->levels)) == 0)
      continue;

    g_autoptr (WwSnapshot) unfolded = ww_snapshot_copy (snapshot);
    WwMap *first = unfolded->maps->pdata[i];
    WwTileMapInfo *tile_map = ww_map_edit_part (first, WW_PART_TILE_MAP);

    g_free (tile_map->imported);
    tile_map->imported = ww_chunks_keep (&record, ww_chunks_list_emptied_keys (tile_map->role));
    ww_chunks_read_further_levels (unfolded, first, &record);
    if (ww_json_has_failed (&record))
      continue;
    ww_snapshot_update_interiors (unfolded);
    g_ptr_array_set_size (snapshot->maps, 0);
    g_ptr_array_extend (snapshot->maps, unfolded->maps, (GCopyFunc) (GCallback) ww_map_ref, NULL);
  }
}
