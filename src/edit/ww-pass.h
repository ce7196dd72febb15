/* Passes through ranges. */
#pragma once

#include "model/ww-map.h"

/* Cuts a saddle where the line is highest, with a way down on either side that reaches up to
 * @radius beyond its ends, and adds its record. */
void ww_cut_pass (WwMap *map, const WwPoint *points, int count, float radius);
