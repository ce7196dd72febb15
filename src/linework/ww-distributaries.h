/* The arms of deltas, and the small channels that fan out from them. Those channels are only drawn:
 * they are not rivers of the map, and so come and go with their arm. */
#pragma once

#include "model/ww-terrain.h"

/* For each cell, whether it lies below a fork, on a river that ends in the sea. */
guint8 *ww_mark_delta_arms (const WwTerrain *terrain);
/* The channel that leaves an arm at @cell, as an array of cells from there into the sea or another
 * river; or NULL, as most cells have none. */
GArray *ww_find_distributary (const WwTerrain *terrain, int cell, float sea_level);
