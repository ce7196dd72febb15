/* Locations in the hex-crawl look: the symbol in the middle of the cell, and the name at its foot.
 */
#pragma once

#include "render/labels/ww-label-spots.h"

/* The points across a cell of the grid, from which it has room for the symbol of a place. */
#define WW_LEAST_SYMBOL_CELL 22.f

/* Whether the scene has that look, with cells large enough to hold a symbol. */
gboolean ww_cells_hold_locations (const WwScene *scene, float zoom);
/* Places the symbols and names of all the locations that the look has given a spot. */
void ww_place_cell_locations (const WwPlacement *ctx);
