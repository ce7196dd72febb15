#include "edit/ww-location-tiles.h"

#include "model/ww-tile-map.h"

static gboolean
is_stood_on (const WwMap *map, WwTile tile, int but)
{
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *other = ww_table_at (map->locations, row);

    if (other->entity.id != but && ww_tile_equal (ww_location_get_tile (other), tile) &&
        ww_location_kind_suits (other->kind, ww_tiles_get (map->ground.tiles, tile)))
      return TRUE;
  }
  return FALSE;
}

void
ww_edit_follow_location (WwMap *map, const WwLocation *before, const WwLocation *after)
{
  g_return_if_fail (map != NULL);

  if (ww_map_get_tiles (map) == NULL)
    return;

  int terrain = after != NULL ? ww_location_kind_get_terrain (after->kind) : WW_NONE;

  if (before != NULL) {
    WwTile tile = ww_location_get_tile (before);
    int old = ww_tiles_get (map->ground.tiles, tile);

    if (ww_location_kind_suits (before->kind, old) && after != NULL && after->kind == before->kind)
      terrain = old;
    if (ww_location_kind_suits (before->kind, old) && !is_stood_on (map, tile, before->entity.id))
      ww_tiles_set (ww_map_edit_tiles (map), tile, ww_tile_map_find_bare_ground (map, tile));
  }
  if (terrain != WW_NONE)
    ww_tiles_set (ww_map_edit_tiles (map), ww_location_get_tile (after), terrain);
}
