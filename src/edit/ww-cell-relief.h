/* The heights of cells of the grid that have been given another landform. */
#pragma once

#include "edit/ww-cell-cover.h"

/* Gives the @reshaped cells of the mesh, which are within @cover and of @landform by now, heights
 * that suit it and that slope to the ground around. A river among them keeps a valley, and its
 * fall. */
void ww_shape_cell_relief (WwMap *map, const WwCellCover *cover, const guint8 *reshaped,
                           WwLandform landform);
