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

/* A shop needs no tile, but takes along the carpet that it was given. */
static gboolean
has_own_tile (const WwLocation *location, int id)
{
  if (location->kind == WW_LOCATION_SHOP)
    return location->under != WW_NONE && id == WW_TILE_CARPET;
  return ww_location_kind_suits (location->kind, id);
}

void
ww_edit_lay_tile (WwMap *map, WwLocation *location, int terrain)
{
  g_return_if_fail (map != NULL && location != NULL);

  WwTile tile = ww_location_get_tile (location);
  int old = ww_tiles_get (map->ground.tiles, tile);

  location->under = terrain == WW_NONE || ww_tile_is_place (old) ? WW_NONE : old;
  if (terrain != WW_NONE)
    ww_tiles_set (ww_map_edit_tiles (map), tile, terrain);
}

void
ww_edit_follow_location (WwMap *map, const WwLocation *before, WwLocation *after)
{
  g_return_if_fail (map != NULL);

  if (ww_map_get_tiles (map) == NULL)
    return;

  int terrain = after != NULL ? ww_tile_map_get_terrain_for (map, after->kind) : WW_NONE;

  if (before != NULL) {
    WwTile tile = ww_location_get_tile (before);
    int old = ww_tiles_get (map->ground.tiles, tile);

    if (has_own_tile (before, old) && after != NULL && after->kind == before->kind)
      terrain = old;
    if (has_own_tile (before, old) && !is_stood_on (map, tile, before->entity.id))
      ww_tiles_set (ww_map_edit_tiles (map), tile, ww_location_find_ground (map, before));
  }
  if (after != NULL)
    ww_edit_lay_tile (map, after, terrain);
}
