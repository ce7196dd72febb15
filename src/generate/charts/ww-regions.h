/* Regions for a terrain. */
#pragma once

#include "model/ww-map.h"

/* Replaces the generated regions of @map, which has terrain, with named and described ones: one on
 * each square with land or a location, and shows them. With a @side of 0 there are about forty
 * squares. FALSE, with an error, if there would be too many. */
gboolean ww_divide_into_regions (WwMap *map, double side, GError **error);
/* Gives each placed location that has no region the one that it lies in. */
void ww_assign_regions (WwMap *map);
