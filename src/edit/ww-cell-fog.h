/* Laying and lifting fog, with a brush or by the cells of a grid. The first change to a map without
 * fog makes a difference: after revealing, all else is hidden, and after hiding, it is explored. */
#pragma once

#include "model/ww-fog-cells.h"

/* The fog of @map, for the caller to give @state to a part of it. */
WwFog *ww_map_edit_fog (WwMap *map, WwCellFog state);
/* Gives @state to the labelled cells of @grid whose @numbers are in an array of int. */
void ww_edit_set_cell_fog (WwMap *map, const WwGrid *grid, const GArray *numbers, WwCellFog state);
/* Likewise to all within @radius of a line. */
void ww_edit_brush_fog (WwMap *map, WwCellFog state, const WwPoint *points, int count,
                        float radius);
/* Likewise to the whole map. */
void ww_edit_set_all_fog (WwMap *map, WwCellFog state);
