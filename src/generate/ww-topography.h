#pragma once

#include "generate/ww-landmass.h"
#include "model/ww-map.h"

/* Changes the raw land, before water shapes it. */
typedef void (*WwSteerFunc) (WwLandmass *land, gconstpointer data, guint32 seed);

/* Gives @map's terrain its elevation, and marks each cell as sea or as land. Returns each cell's
 * volcanism, for the caller to free. @steer may be NULL. */
float *ww_generate_topography (WwMap *map, WwSteerFunc steer, gconstpointer data);
