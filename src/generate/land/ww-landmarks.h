/* Adds the larger bays, capes and passes, without names, where the map has none yet. */
#pragma once

#include "model/ww-map.h"

void ww_generate_bays_and_capes (WwMap *map);
/* They are where highways cross ranges. */
void ww_generate_passes (WwMap *map);
/* Adds one at @cell, and returns its id. */
int ww_add_pass (WwMap *map, int cell);
