#pragma once

#include "generate/land/ww-landmass.h"
#include "model/ww-map.h"

/* Changes the raw land, before water shapes it. */
typedef void (*WwSteerFunc) (WwLandmass *land, gconstpointer data, guint32 seed);

/* The raw land with its large valleys cut. @steer may be NULL. */
WwLandmass *ww_generate_land (const WwSettings *settings, WwSteerFunc steer, gconstpointer data);
/* Gives @map's terrain its elevation from that, and marks each cell as sea or as land. Returns each
 * cell's volcanism, for the caller to free. With @keep_straits, the islands of the raw land stay
 * apart. */
float *ww_generate_topography (WwMap *map, const WwLandmass *land, gboolean keep_straits);
