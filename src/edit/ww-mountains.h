/* Ranges as the generator would make them, and passes through them. */
#pragma once

#include "edit/ww-footprint.h"

/* Along the line, or all over @footprint if that is an area. */
void ww_raise_range (WwMap *map, const WwFootprint *footprint, const WwPoint *points, int count);
/* Cuts a saddle where the line is highest, with a way down on either side that reaches up to
 * @radius beyond its ends, and adds its record. */
void ww_cut_pass (WwMap *map, const WwPoint *points, int count, float radius);
