#pragma once

#include "model/ww-map.h"

/* Gives @map's terrain its elevation, and marks each cell as sea or as land. Returns each cell's
 * volcanism, for the caller to free. With a @chart, the land follows its regions and locations. */
float *ww_generate_topography (WwMap *map, const WwMap *chart);
