/* How water answers an edit of imported terrain, whose lakes and courses are facts. */
#pragma once

#include "model/ww-map.h"

/* Moves the lakes and courses of @map as far as the cells marked in @edited give cause to. @before
 * is the terrain without the edit. Outside the edit, shores and courses change only where water
 * drained through it, and no further away than the edit is long. Cells that stop being lake are
 * left as plain, for the classes to be worked out. */
void ww_divert_water (WwMap *map, const WwTerrain *before, const guint8 *edited);
