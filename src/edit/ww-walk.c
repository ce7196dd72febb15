#include "edit/ww-walk.h"

#include "base/ww-random.h"
#include "edit/ww-cell-fog.h"
#include "model/ww-fog-edits.h"
#include "model/ww-levels.h"

#define SIGHT 2 /* tiles each way */
#define LEAST_GOLD 5
#define MOST_GOLD 25

static gboolean
holds_key (const WwLocation *location)
{
  g_auto (GStrv) items = ww_split_items (location->items);

  return g_strv_contains ((const char *const *) items, WW_DUNGEON_KEY);
}

WwWalker *
ww_walker_new (const WwSnapshot *snapshot, const WwMap *map)
{
  g_return_val_if_fail (snapshot != NULL && map != NULL, NULL);

  WwWalker *walker = g_new0 (WwWalker, 1);

  walker->map = map->info->id;
  walker->emptied = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ww_tile_map_find_start (map, &walker->tile);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwTable *locations = ww_snapshot_at (snapshot, i)->locations;

    for (int row = 0; row < ww_table_count (locations); row++)
      walker->has_key |= ((const WwLocation *) ww_table_at (locations, row))->opened &&
                         holds_key (ww_table_at (locations, row));
  }
  return walker;
}

void
ww_walker_free (WwWalker *walker)
{
  g_hash_table_unref (walker->emptied);
  g_free (walker);
}

static void
look_around (WwMap *map, WwTile from)
{
  const WwTiles *tiles = map->ground.tiles;
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (WwTile));
  WwTileRect visible = map->tile_map->role == WW_ROLE_CITY ? ww_tiles_get_rect (tiles)
                                                           : ww_tile_rect_around (from, SIGHT);
  WwFog *fog = ww_map_edit_fog (map, WW_CELL_EXPLORED);

  WW_FOR_EACH_TILE (tile, visible)
    g_array_append_val (seen, tile);
  ww_fog_reveal (fog, seen);
}

static void
take_what_is_there (WwWalker *walker, WwMap *map)
{
  const WwLocation *here = ww_tile_map_find_location (map, walker->tile),
                   *shop = ww_tile_map_find_shop (map, walker->tile);

  if (here != NULL && here->kind < WW_LOCATION_PLACE && here->has_shop)
    shop = here;
  if (shop != NULL && !walker->has_key && holds_key (shop)) {
    walker->has_key = TRUE;
    walker->last = WW_STEP_GOT_KEY;
  }
  if (here != NULL && here->kind == WW_LOCATION_CHEST && !here->opened) {
    walker->has_key |= holds_key (here);
    walker->last = WW_STEP_OPENED_CHEST;
    ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, here->entity.id))->opened = TRUE;
  }
  if (ww_tiles_get (map->ground.tiles, walker->tile) == WW_TILE_MINOR_TREASURE &&
      g_hash_table_add (walker->emptied, g_strdup_printf ("%d %d %d", walker->map, walker->tile.x,
                                                          walker->tile.y))) {
    walker->gold += LEAST_GOLD +
                    (int) (ww_hash (walker->map, ww_tiles_index (map->ground.tiles, walker->tile)) %
                           (MOST_GOLD - LEAST_GOLD + 1));
    walker->last = WW_STEP_FOUND_GOLD;
  }
}

WwMap *
ww_walker_put (WwWalker *walker, const WwSnapshot *snapshot, WwTile tile)
{
  g_return_val_if_fail (walker != NULL && snapshot != NULL, NULL);

  WwMap *map = ww_map_copy (ww_snapshot_find (snapshot, walker->map));
  g_autoptr (WwTileRule) rule =
      ww_rules_get_terrain (map->ground.rules, ww_tiles_get (map->ground.tiles, tile));

  walker->last = rule->walkable ? WW_STEP_TAKEN : WW_STEP_BLOCKED;
  if (rule->walkable)
    walker->tile = tile;
  look_around (map, walker->tile);
  if (rule->walkable)
    take_what_is_there (walker, map);
  return map;
}

static const WwMap *
find_way_out (const WwSnapshot *snapshot, const WwMap *level, WwTile *entrance)
{
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);
  const WwMap *inside =
      ww_map_is_interior (level) ? ww_levels_get_first (levels, level->info->id) : level;
  const WwMap *outside = ww_snapshot_find (snapshot, inside->info->parent);
  g_autoptr (GHashTable) entrances = outside != NULL && ww_map_get_tiles (outside) != NULL
                                         ? ww_tile_map_list_entrances (outside)
                                         : NULL;
  const WwLocation *found =
      entrances != NULL ? g_hash_table_lookup (entrances, GINT_TO_POINTER (inside->info->id))
                        : NULL;

  if (found == NULL)
    return NULL;
  *entrance = ww_location_get_tile (found);
  return outside;
}

static WwMap *
arrive (WwWalker *walker, const WwMap *there, WwTile tile, WwStep step)
{
  WwMap *map = ww_map_copy (there);

  walker->map = there->info->id;
  walker->tile = tile;
  walker->last = step;
  look_around (map, tile);
  return map;
}

WwMap *
ww_walker_step (WwWalker *walker, const WwSnapshot *snapshot, WwTile step)
{
  g_return_val_if_fail (walker != NULL && snapshot != NULL, NULL);

  g_autoptr (WwMap) map = ww_walker_put (walker, snapshot, ww_tile_add (walker->tile, step));
  const WwLocation *here = ww_tile_map_find_location (map, walker->tile);
  const WwMap *there = here != NULL ? ww_snapshot_find (snapshot, here->link) : NULL;
  WwTile tile;

  if (walker->last == WW_STEP_BLOCKED)
    return g_steal_pointer (&map);
  if (there != NULL && ww_map_get_tiles (there) != NULL &&
      ww_location_find_arrival (here, there, &tile)) {
    if (there->tile_map->role != WW_ROLE_DUNGEON || map->tile_map->role == WW_ROLE_DUNGEON ||
        walker->has_key || walker->ignores_key)
      return arrive (walker, there, tile, WW_STEP_ENTERED);
    walker->last = WW_STEP_LOCKED;
  } else if (ww_tile_is_exit (ww_tiles_get (map->ground.tiles, walker->tile)) &&
             (there = find_way_out (snapshot, map, &tile)) != NULL) {
    return arrive (walker, there, tile, WW_STEP_LEFT);
  }
  return g_steal_pointer (&map);
}
