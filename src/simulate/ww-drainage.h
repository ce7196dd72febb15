/* Where water stands and which way it runs. */
#pragma once

#include "model/ww-map.h"

/* Floods the cells marked in @open, none of which is sea. Large hollows become lakes, small ones
 * silt up, painted land gets an outlet carved for it, and then each cell drains downhill.
 *
 * With no @before, the largest hollows are chosen and their size is saved in the thresholds.
 * Otherwise that size decides, and a cell around which nothing changed since @before keeps its
 * course. @open must hold all that drains through any of its cells, and lakes only whole.
 * Cells that stop being lake are left as plain, for the classes to be worked out. */
void ww_drain (WwMap *map, const guint8 *open, const WwTerrain *before);

/* Adds to the marked cells everything that drains through one of them, in the sense above. */
void ww_mark_upstream (const WwTerrain *terrain, guint8 *marked);
/* Adds every cell that a marked cell drains through. */
void ww_mark_downstream (const WwTerrain *terrain, guint8 *marked);

/* Sums the runoff into the marked cells, below which all must be marked too. */
void ww_accumulate_flow (WwMap *map, const guint8 *marked);
/* What @cell itself sheds, in m³/s. */
float ww_runoff (const WwMap *map, int cell);
