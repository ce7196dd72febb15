#include "edit/ww-tile-places.h"

#include "edit/ww-commands.h"
#include "edit/ww-location-tiles.h"
#include "edit/ww-maps.h"
#include "generate/tiles/ww-tile-world.h"
#include "model/ww-game-ids.h"
#include "model/ww-levels.h"
#include "simulate/ww-reachability.h"

/* A boss of an interior whose id the user or the game has given; or NULL. */
static const WwLocation *
find_known_boss (const WwSnapshot *snapshot)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    for (int row = 0; ww_map_is_interior (map) && row < ww_table_count (map->locations); row++) {
      const WwLocation *location = ww_table_at (map->locations, row);

      if (location->kind == WW_LOCATION_BOSS && location->key != NULL && !location->key_follows)
        return location;
    }
  }
  return NULL;
}

/* A game has no monster for an id that we make up, so a new boss takes an id that the game knows.
 */
static void
use_known_boss (WwMap *interior, const WwSnapshot *snapshot)
{
  const WwLocation *known = find_known_boss (snapshot);

  for (int row = 0; known != NULL && row < ww_table_count (interior->locations); row++) {
    if (((const WwLocation *) ww_table_at (interior->locations, row))->kind != WW_LOCATION_BOSS)
      continue;

    WwLocation *boss = ww_map_edit_entity (interior, WW_TABLE_LOCATIONS,
                                           ww_table_id_at (interior->locations, row));

    ww_set_text (&boss->entity.name, known->entity.name);
    ww_set_text (&boss->key, known->key);
    ww_set_text (&boss->key_name, known->entity.name);
  }
}

WwSnapshot *
ww_edit_add_interior (const WwSnapshot *snapshot, int map, int location)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  const WwMap *outside = ww_snapshot_find (snapshot, map);
  g_autoptr (WwMap) linked = ww_map_copy (outside);
  int id = ww_snapshot_find_free_id (snapshot);

  if (ww_snapshot_count (snapshot) >= WW_MAX_MAPS)
    return NULL;
  ((WwLocation *) ww_map_edit_entity (linked, WW_TABLE_LOCATIONS, location))->link = id;

  WwSnapshot *longer = ww_snapshot_replace (snapshot, linked);
  WwMap *interior =
      ww_generate_interior (outside, ww_table_find (outside->locations, location), id);

  ww_map_drop_game_ids (interior);
  use_known_boss (interior, snapshot);
  g_ptr_array_add (longer->maps, interior);
  ww_snapshot_update_interiors (longer);
  return longer;
}

/* @above is a copy of a map of @snapshot, with @door on it. */
static WwSnapshot *
add_level (const WwSnapshot *snapshot, WwMap *above, WwLocation *door)
{
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);

  if (ww_snapshot_count (snapshot) >= WW_MAX_MAPS || !ww_map_is_interior (above))
    return NULL;
  door->link = ww_snapshot_find_free_id (snapshot);
  door->entity.name =
      ww_name_level (above->tile_map->role, (int) ww_levels_list (levels, above->info->id)->len);

  WwMap *level = ww_generate_level (
      above, door, ww_tile_map_find_beside (above, ww_location_get_tile (door)), door->link);
  WwSnapshot *longer = ww_snapshot_replace (snapshot, above);

  g_ptr_array_add (longer->maps, level);
  ww_snapshot_update_interiors (longer);
  return longer;
}

WwSnapshot *
ww_edit_add_place (const WwSnapshot *snapshot, int map, WwLocationKind kind, WwTile tile)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (WwMap) copy = ww_map_copy (ww_snapshot_find (snapshot, map));
  WwLocation *location = ww_tile_map_add_location (copy, kind, tile);

  if (location == NULL)
    return NULL;
  if (ww_map_get_tiled (copy) != NULL) {
    location->kind = WW_LOCATION_OBJECT;
    location->look = ww_map_get_tiled (copy)->objects->next_id - 1;
    return ww_snapshot_replace (snapshot, copy);
  }
  location->key_follows = kind == WW_LOCATION_CHEST || kind == WW_LOCATION_BOSS;
  ww_edit_lay_tile (copy, location,
                    kind == WW_LOCATION_SHOP ? WW_TILE_CARPET
                                             : ww_tile_map_get_terrain_for (copy, kind));
  ww_view_set_layer (ww_map_edit_part (copy, WW_PART_VIEW), WW_LAYER_LOCATIONS, TRUE);
  if (ww_location_is_door (location))
    return add_level (snapshot, copy, location);

  g_autoptr (WwSnapshot) placed = ww_snapshot_replace (snapshot, copy);

  return (kind <= WW_LOCATION_CITY || kind == WW_LOCATION_DUNGEON) && !ww_map_is_interior (copy)
             ? ww_edit_add_interior (placed, map, location->entity.id)
             : g_steal_pointer (&placed);
}

static const WwMap *
find_interior (const WwSnapshot *snapshot, int map, int location)
{
  const WwMap *inside = ww_snapshot_find (
      snapshot,
      ((const WwLocation *) ww_table_find (ww_snapshot_find (snapshot, map)->locations, location))
          ->link);

  return inside != NULL && ww_map_is_interior (inside) && inside->info->parent == map &&
                 inside->info->id != map
             ? inside
             : NULL;
}

/* The interior with @id, and every level that is reached by way of it. */
static WwSnapshot *
remove_levels (const WwSnapshot *snapshot, int id)
{
  g_autoptr (GArray) doomed = g_array_new (FALSE, FALSE, sizeof (int));
  WwSnapshot *rest = ww_snapshot_ref (snapshot);

  g_array_append_val (doomed, id);
  for (guint next = 0; next < doomed->len; next++) {
    g_autoptr (WwSnapshot) before = rest;
    int removed = g_array_index (doomed, int, next);

    for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
      const WwMap *map = ww_snapshot_at (snapshot, i);

      if (ww_map_is_interior (map) && map->info->parent == removed && map->info->id != id)
        g_array_append_val (doomed, map->info->id);
    }
    rest = ww_snapshot_count (before) > 1 ? ww_edit_remove_map (before, removed)
                                          : ww_snapshot_ref (before);
  }
  return rest;
}

WwSnapshot *
ww_edit_remove_place (const WwSnapshot *snapshot, int map, int location)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  const WwMap *inside = find_interior (snapshot, map, location);
  g_autoptr (WwMap) copy = ww_map_copy (ww_snapshot_find (snapshot, map));

  ww_edit_remove (copy, WW_TABLE_LOCATIONS, location);

  g_autoptr (GHashTable) entrances = ww_tile_map_list_entrances (copy);
  g_autoptr (WwSnapshot) rest = ww_snapshot_replace (snapshot, copy);

  return inside != NULL && !g_hash_table_contains (entrances, GINT_TO_POINTER (inside->info->id))
             ? remove_levels (rest, inside->info->id)
             : g_steal_pointer (&rest);
}

WwSnapshot *
ww_edit_rename_place (const WwSnapshot *snapshot, int map, int location, const char *name)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  const WwMap *inside = find_interior (snapshot, map, location);
  g_autoptr (WwMap) copy = ww_map_copy (ww_snapshot_find (snapshot, map));
  gboolean both = inside != NULL &&
                  g_strcmp0 (inside->info->name, ww_table_name (copy->locations, location)) == 0;

  ww_edit_rename (copy, WW_TABLE_LOCATIONS, location, name);

  g_autoptr (WwSnapshot) renamed = ww_snapshot_replace (snapshot, copy);

  if (!both)
    return g_steal_pointer (&renamed);

  g_autoptr (WwMap) interior = ww_map_copy (inside);

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (interior, WW_PART_INFO))->name, name);
  return ww_snapshot_replace (renamed, interior);
}

void
ww_edit_set_interior_field (WwMap *map, const WwTileMapInfo *edited, const char *key)
{
  g_return_if_fail (map != NULL && edited != NULL && key != NULL);

  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);

  ww_field_copy (ww_schema_find (edited->record.schema, key), tile_map, edited);
  if (g_str_equal (key, "key")) {
    tile_map->key_follows = tile_map->key == NULL;
    return;
  }
  /* The game needs both, once a dungeon has traps at all. */
  if (tile_map->traps == NULL)
    ww_set_text (&tile_map->traps, WW_USUAL_TRAPS);
  if (tile_map->main_trap == NULL)
    ww_set_text (&tile_map->main_trap, WW_USUAL_MAIN_TRAP);
}

WwLocationKind
ww_interior_get_door_kind (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, WW_LOCATION_GATE);

  return map->tile_map->role == WW_ROLE_CITY ? WW_LOCATION_GATE : WW_LOCATION_STAIRS;
}

/* From 0, for a tile that will not do. Stairs in a passage would block it, so they want floor on
 * three sides or a dead end. */
static int
rate_door_spot (const WwMap *map, const guint8 *reached, WwTile tile, WwTile start)
{
  const WwTiles *tiles = map->ground.tiles;
  int id = ww_tiles_get (tiles, tile), open = 0, inside = 0;

  for (int i = 0; i < 4; i++) {
    WwTile beside = ww_tile_add (tile, ww_tile_steps[i]);

    inside += ww_tiles_contain (tiles, beside);
    open += ww_tiles_contain (tiles, beside) && reached[ww_tiles_index (tiles, beside)];
  }
  if (open == 0 || ww_tile_equal (tile, start) || ww_tile_map_find_location (map, tile) != NULL)
    return 0;
  /* The middle of a wall, and the further one of those. */
  if (id == WW_TILE_CITY_WALL && inside == 3)
    return 8 * WW_MAX_TILES_SIDE + ww_tile_distance (tile, start) / 2 -
           ABS (2 * tile.x - tiles->columns) * ABS (2 * tile.y + 1 - tiles->rows) / 2;
  if (id != WW_TILE_CITY_FLOOR && id != WW_TILE_DUNGEON_FLOOR)
    return 0;
  return (open != 2 ? 2 * WW_MAX_TILES_SIDE : 0) + ww_tile_distance (tile, start);
}

gboolean
ww_interior_find_door_spot (const WwMap *map, WwTile *spot)
{
  g_return_val_if_fail (map != NULL && spot != NULL, FALSE);

  g_autofree guint8 *reached = ww_find_reachable (map);
  WwTileRect all = ww_tiles_get_rect (map->ground.tiles);
  WwTile start;
  int highest = 0;

  ww_tile_map_find_start (map, &start);
  WW_FOR_EACH_TILE (tile, all) {
    int rating = rate_door_spot (map, reached, tile, start);

    *spot = rating > highest ? tile : *spot;
    highest = MAX (highest, rating);
  }
  return highest > 0;
}
