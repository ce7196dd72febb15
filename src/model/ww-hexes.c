#include "model/ww-hexes.h"

#define NUMBER_SIZE 0.19 /* of a hex */

void
ww_measure_hexes (int columns, int rows, double size, double *width, double *height)
{
  g_return_if_fail (columns > 0 && rows > 0 && size > 0);

  *width = (1.5 * columns + 0.5) * size / WW_SQRT3;
  *height = (rows + (columns > 1 ? 0.5 : 0)) * size;
}

/* The unit in which the size was most likely given. */
static WwLengthUnit
guess_unit (double km)
{
  double quarter_miles = 4 * km / WW_KM_PER_MILE;

  return fabs (quarter_miles - rint (quarter_miles)) < 1e-4 ? WW_UNIT_MILE : WW_UNIT_KM;
}

void
ww_map_fit_hexes (WwMap *map, int columns, int rows, double size_km)
{
  g_return_if_fail (map != NULL && columns > 0 && rows > 0 && size_km > 0);

  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);
  WwView *view = ww_map_edit_part (map, WW_PART_VIEW);
  const WwField *number_size = ww_schema_find (&ww_grid_schema, "number_size");
  double width = 0, height = 0;

  grid->type = WW_TILING_HEX_FLAT;
  grid->size = size_km / map->info->scale;
  grid->unit = guess_unit (size_km);
  ww_measure_hexes (columns, rows, grid->size, &width, &height);
  grid->offset_x = ww_round_to ((map->info->width - width) / 2, 1000);
  grid->offset_y = ww_round_to ((map->info->height - height) / 2, 1000);
  grid->whole_cells = TRUE;
  grid->snap = TRUE;
  grid->numbers = WW_NUMBERS_COLUMN_ROW;
  grid->number_size =
      CLAMP (ww_round_to (NUMBER_SIZE * grid->size, 2), number_size->min, number_size->max);
  view->units = grid->unit == WW_UNIT_MILE ? WW_UNITS_IMPERIAL : WW_UNITS_METRIC;
  ww_view_set_layer (view, WW_LAYER_GRID, TRUE);
}
