#include "edit/ww-regions.h"
#include "generate/names/ww-naming.h"

#define FURTHEST_FREE_SQUARE 12

gboolean
ww_map_has_square (const WwMap *map, WwSquare square)
{
  g_return_val_if_fail (map != NULL, FALSE);

  WwRect rect = ww_region_grid_get_rect (map->region_grid, square),
         bounds = ww_map_get_bounds (map), both = ww_rect_union (rect, bounds);

  if (ABS (square.column) > WW_FURTHEST || ABS (square.row) > WW_FURTHEST)
    return FALSE;
  if (!ww_map_supports (map, WW_CAPABILITY_AUTO_SIZE))
    return ww_rect_overlaps (ww_rect_grow (rect, -0.25f), bounds);
  return ww_max (both.x1 - both.x0, both.y1 - both.y0) <= WW_LONGEST_SIDE;
}

WwSquare
ww_map_find_free_square (const WwMap *map, WwPoint p)
{
  WwSquare middle = ww_region_grid_find_square (map->region_grid, p);

  for (int radius = 0; radius <= FURTHEST_FREE_SQUARE; radius++) {
    for (int down = -radius; down <= radius; down++) {
      for (int side = -1; side <= 1; side += 2) {
        WwSquare square = { middle.column + side * (radius - ABS (down)), middle.row + down };

        if (ww_map_has_square (map, square) &&
            ww_map_find_region (map,
                                ww_rect_centre (ww_region_grid_get_rect (map->region_grid, square)),
                                WW_NONE) == WW_NONE)
          return square;
      }
    }
  }
  return middle;
}

static WwLocation *
edit_location (WwMap *map, int row)
{
  return ww_map_edit_entity (map, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, row));
}

int
ww_edit_add_region (WwMap *map, WwSquare square)
{
  g_return_val_if_fail (map != NULL, WW_NONE);

  WwRegion *region =
      ww_map_has_square (map, square) ? ww_map_add_entity (map, WW_TABLE_REGIONS) : NULL;

  if (region == NULL)
    return WW_NONE;
  WwRect rect = ww_region_grid_get_rect (map->region_grid, square);
  int id = region->entity.id;

  region->entity.authored = TRUE;
  region->column = square.column;
  region->row = square.row;
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->region == WW_NONE && ww_rect_contains (rect, ww_location_point (location)))
      edit_location (map, row)->region = id;
  }
  ww_name_again (map, WW_TABLE_REGIONS, id);
  ww_map_fit_chart (map, FALSE);
  return id;
}

/* Moves the locations of @region, or of every region with WW_NONE, to keep the positions within it
 * that they had in @before. */
static void
carry_locations (WwMap *map, const WwMap *before, int region)
{
  for (int row = 0; row < ww_table_count (before->locations); row++) {
    const WwLocation *old = ww_table_at (before->locations, row);

    if (old->region != WW_NONE && (region == WW_NONE || old->region == region))
      ww_location_set_offset (map, edit_location (map, row), ww_location_get_offset (before, old));
  }
}

void
ww_edit_move_region (WwMap *map, int id, WwSquare square)
{
  g_return_if_fail (map != NULL);

  if (ww_table_find (map->regions, id) == NULL || !ww_map_has_square (map, square))
    return;

  g_autoptr (WwMap) before = ww_map_freeze (map);
  WwRegion *region = ww_map_edit_entity (map, WW_TABLE_REGIONS, id);

  region->entity.authored = TRUE;
  region->column = square.column;
  region->row = square.row;
  region->unplaced = FALSE;
  region->entity.label_moved = FALSE;
  carry_locations (map, before, id);
  ww_map_fit_chart (map, FALSE);
}

void
ww_edit_remove_region (WwMap *map, int id)
{
  g_return_if_fail (map != NULL);

  ww_table_remove (ww_map_edit_table (map, WW_TABLE_REGIONS), id);
  for (int row = 0; id != WW_NONE && row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->region == id) {
      int heir = ww_map_find_region (map, ww_location_point (location), WW_NONE);

      edit_location (map, row)->region = heir;
    }
  }
}

void
ww_edit_flip_region_grid (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);

  chart->top = ww_region_grid_find_square (
                   chart, (WwPoint){ 0, (float) (map->info->height - 0.01 * chart->height) })
                   .row;
  chart->flipped = !chart->flipped;
  for (int row = 0; row < ww_table_count (map->regions); row++)
    ((WwEntity *) ww_map_edit_entity (map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, row)))
        ->label_moved = FALSE;
  carry_locations (map, before, WW_NONE);
  ww_map_fit_chart (map, FALSE);
}
