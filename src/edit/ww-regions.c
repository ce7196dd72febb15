#include "edit/ww-regions.h"
#include "base/ww-random.h"
#include "edit/ww-commands.h"
#include "edit/ww-following-lines.h"
#include "generate/names/ww-naming.h"

#define FURTHEST_FREE_SQUARE 12
#define STARTER_COLUMNS 4
#define STARTER_ROWS 3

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

void
ww_edit_house_site (WwMap *map, int location)
{
  g_return_if_fail (map != NULL);

  const WwLocation *site = ww_table_find (map->locations, location);

  if (site == NULL || site->kind != WW_LOCATION_SITE || site->region != WW_NONE ||
      !ww_map_is_chart (map) || ww_table_count (map->regions) == 0)
    return;
  ww_edit_add_region (map, ww_region_grid_find_square (map->region_grid, ww_location_point (site)));
  ww_site_move_within_region (map, ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location));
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

gboolean
ww_edit_put_region (WwMap *map, int id, WwSquare square)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (ww_table_find (map->regions, id) == NULL || !ww_map_has_square (map, square))
    return FALSE;

  g_autoptr (WwMap) before = ww_map_freeze (map);
  WwRegion *region = ww_map_edit_entity (map, WW_TABLE_REGIONS, id);

  region->entity.authored = TRUE;
  region->column = square.column;
  region->row = square.row;
  region->unplaced = FALSE;
  region->entity.label_moved = FALSE;
  carry_locations (map, before, id);
  return TRUE;
}

void
ww_edit_move_region (WwMap *map, int id, WwSquare square)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);

  if (!ww_edit_put_region (map, id, square))
    return;
  ww_lines_follow_places (map, before);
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
  ww_lines_follow_places (map, before);
  ww_map_fit_chart (map, FALSE);
}

WwMap *
ww_chart_new_starter (const char *seed)
{
  g_return_val_if_fail (seed != NULL, NULL);

  WwMap *map = ww_map_new_chart (WW_USUAL_SQUARE);
  WwRandom random = ww_random_new (seed, "chart");

  ww_set_text (&((WwSettings *) ww_map_edit_part (map, WW_PART_SETTINGS))->seed, seed);
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, seed);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_LABELS, TRUE);
  for (int i = 0; i < STARTER_COLUMNS * STARTER_ROWS; i++) {
    WwSquare square = { i % STARTER_COLUMNS - 1, i / STARTER_COLUMNS - 1 };
    gboolean is_corner =
        square.row != 0 && (square.column == -1 || square.column == STARTER_COLUMNS - 2);

    if (is_corner && ww_random_chance (&random, 0.7f))
      continue;
    ww_edit_add_region (map, square);

    WwRect rect = ww_region_grid_get_rect (map->region_grid, square);
    float across = ww_random_range (&random, 0.2f, 0.6f);
    float down = ww_random_range (&random, 0.65f, 0.85f);

    ww_edit_add_location (
        map, WW_LOCATION_SITE,
        (WwPoint){ ww_lerp (rect.x0, rect.x1, across), ww_lerp (rect.y0, rect.y1, down) });
  }
  ww_map_fit_chart (map, TRUE);
  return map;
}
