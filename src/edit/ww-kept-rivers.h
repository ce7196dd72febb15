/* Rivers under Snap to Grid. The simulation is not asked, as it would move them in other cells.
 * Instead each keeps its course, and its bed is lowered wherever it would otherwise run uphill. */
#pragma once

#include "model/ww-map.h"

/* @map is a copy of @before whose ground has changed in the @changed cells of the mesh. Rivers end
 * in new water, and those that ended in what is now land go on to the nearest water. */
void ww_mend_rivers (WwMap *map, const WwMap *before, const guint8 *changed);
/* Gives the @marked cells of the mesh the courses and rivers of the baseline again. */
void ww_restore_rivers (WwMap *map, const guint8 *marked);

/* Lets @cell drain to @below. If the water would come back from there, it stays in a lake on the
 * way, or else at @cell. */
void ww_link_course (WwMap *map, int cell, int below);
/* Lowers the course below @cell until it runs downhill. */
void ww_carve_course (WwMap *map, int cell);
/* The cost of a step for a river that winds, and shuns rising ground. It is at least a fifth of the
 * distance. */
float ww_measure_river_step (const WwMap *map, guint32 seed, int from, const WwSide *side);
