#pragma once

#include "model/ww-map.h"

/* The flow at which rivers begin on a map of this scale and cell count. */
double ww_rivers_choose_flow (const WwMap *map);

/* Finds the rivers among the marked cells, below which all must be marked too, and traces each
 * from its source to the water or the larger river that it ends in. @before, which may be NULL,
 * is the terrain whose rivers the map still has. */
void ww_rivers_trace (WwMap *map, const guint8 *marked, const WwTerrain *before);
/* The same for imported terrain, where a river may be in several stretches, as on both sides of a
 * lake. A cell that still carries a river keeps the one that it had. */
void ww_rivers_amend (WwMap *map, const guint8 *marked, const WwTerrain *before);
/* Takes away whatever the user has said about a river at @cell. */
void ww_rivers_release_cell (WwMap *map, int cell);
