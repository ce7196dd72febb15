/* From one cell of a grid to the next. Side i of a cell runs from its corner i to the one after. */
#pragma once

#include "geometry/ww-grid.h"

/* Twice the distance from its centre to its nearest side. */
float ww_grid_cell_get_width (const WwGridCell *cell);
/* The side of @cell that it shares with @other, or WW_NONE if they share none. */
int ww_grid_cell_find_side (const WwGridCell *cell, const WwGridCell *other);
/* The labelled cell beyond a side of @cell. FALSE if there is none. */
gboolean ww_grid_get_neighbor (const WwGrid *grid, const WwGridCell *cell, int side,
                               WwGridCell *neighbor);

/* The point at a @share of the way along a side. */
static inline WwPoint
ww_grid_cell_get_side_point (const WwGridCell *cell, int side, float share)
{
  return ww_point_lerp (cell->corners[side], cell->corners[(side + 1) % cell->n_corners], share);
}
