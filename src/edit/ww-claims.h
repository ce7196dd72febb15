/* Which land a stroke gives to a nation, province or ethnic group. */
#pragma once

#include "edit/ww-footprint.h"

/* A natural stroke, or a fill, takes its border to the rivers, ridges, coasts and other borders
 * near it, and leaves no slivers. Any other takes exactly the cells that it covers. */
void ww_claim_land (WwMap *map, const WwFootprint *footprint, const WwStroke *stroke);
