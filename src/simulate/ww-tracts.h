/* Woods, marshes, deserts and plains, which are found from the biomes and follow them. */
#pragma once

#include "model/ww-map.h"

/* Updates them where the biomes differ from those of @before, or everywhere if that is NULL. New
 * ones get records without names. */
void ww_tracts_follow (WwMap *map, const WwMap *before);
