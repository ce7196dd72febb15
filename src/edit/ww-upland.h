/* The broad, hilly country that a painted range stands on. */
#pragma once

#include "edit/ww-footprint.h"

/* Raises the land within @reach of the line, and adds those cells to @raised. Shores, painted
 * landforms and the valleys of the larger rivers stay low. */
void ww_raise_upland (WwMap *map, const WwFootprint *footprint, float reach, guint8 *raised);

/* Massifs and the valleys between them, from about 0 to 1, of the size that generated ranges have.
 */
float ww_upland_get_massifs (const WwFootprint *footprint, int cell);
