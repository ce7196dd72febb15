/* Ranges as the generator would make them. */
#pragma once

#include "edit/ww-footprint.h"

/* Along the line, or all over @footprint if that is an area. */
void ww_raise_range (WwMap *map, const WwFootprint *footprint, const WwPoint *points, int count);
