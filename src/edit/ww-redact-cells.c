/* A cell of the grid that is mostly water counts as land if a settlement stands in it. It must read
 * the same for the players, whose copy may lack the settlement. */
#include "edit/ww-redact-private.h"
#include "edit/ww-snapping.h"
#include "model/ww-entity-class.h"
#include "model/ww-fog-cells.h"

/* For each number, whether the cell has a settlement. */
static guint8 *
mark_settled (const WwMap *map, const WwGrid *grid)
{
  guint8 *settled = g_new0 (guint8, ww_grid_count (grid) + 1);
  WwGridCell cell;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (ww_location_is_settlement (location) &&
        ww_grid_find (grid, ww_location_point (location), &cell))
      settled[cell.number] = TRUE;
  }
  return settled;
}

static gboolean
is_water (const WwCellSurvey *survey, const WwGridCell *cell)
{
  WwCellLand land = ww_cell_survey_read (survey, cell);

  return ww_cell_land_is_known (land) && ww_cell_terrain_is_water (land.terrain);
}

void
ww_redact_cells (const WwMap *map, WwMap *kept)
{
  g_return_if_fail (map != NULL && kept != NULL);

  if (ww_map_get_terrain (map) == NULL || !ww_map_can_snap (map) ||
      ww_table_count (kept->locations) == ww_table_count (map->locations))
    return;

  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  if (grid == NULL)
    return;

  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (kept, grid);
  g_autoptr (GArray) landfalls = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  g_autofree guint8 *settled = mark_settled (map, grid);
  WwGridCell cell;
  WwPoint middle;

  for (int number = 1; number <= ww_grid_count (grid); number++) {
    if (!settled[number])
      continue;
    ww_grid_get_cell (grid, number, &cell);
    if (is_water (survey, &cell) && ww_find_cell_middle (map, grid, &cell, &middle) &&
        !ww_map_is_unexplored (kept, middle))
      g_array_append_val (landfalls, middle);
  }
  if (landfalls->len == 0)
    return;

  WwFog *fog = ww_map_edit_part (kept, WW_PART_FOG);

  if (fog->landfalls != NULL)
    g_array_append_vals (landfalls, g_bytes_get_data (fog->landfalls, NULL),
                         g_bytes_get_size (fog->landfalls) / sizeof (WwPoint));
  g_bytes_unref (fog->landfalls);
  fog->landfalls = g_bytes_new (landfalls->data, landfalls->len * sizeof (WwPoint));
}
