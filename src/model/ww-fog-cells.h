/* The fog on the cells of a grid. */
#pragma once

#include "geometry/ww-lattice.h"
#include "model/ww-map.h"

/* It means nothing unless the fog has cells. */
WwLattice ww_fog_get_lattice (const WwFog *fog);

/* FALSE if the cell in that slot of the fog's lattice has more than one state. */
static inline gboolean
ww_fog_get_slot (const WwFog *fog, int slot, WwCellFog *state)
{
  *state = ((const guint8 *) g_bytes_get_data (fog->cells, NULL))[slot];
  return *state <= WW_CELL_EXPLORED;
}

/* The state at the middle of a cell of any grid. On a map without fog, it is explored. */
WwCellFog ww_map_get_cell_fog (const WwMap *map, const WwGridCell *cell);
