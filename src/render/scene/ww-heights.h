#pragma once

#include "geometry/ww-raster.h"
#include "model/ww-map.h"

/* Of the cut sides of the block that the land stands on. */
#define WW_EARTH 0x8a7358

/* The surface for views in which the land stands up, in map units and much exaggerated. Lakes are
 * level, and the sea floor is below zero. The caller frees it. */
WwRaster *ww_heights_new (const WwMap *map);
