/* Between charts and terrain: land for regions, and regions for land. */
#pragma once

#include "generate/land/ww-landmass.h"
#include "model/ww-map.h"

/* A WwSteerFunc: raises @land under the regions and locations of the chart that @data is, and sinks
 * it elsewhere. */
void ww_steer_landmass (WwLandmass *land, gconstpointer data, guint32 seed);
/* Makes land of whatever water in @map a location of @chart would still stand in. */
void ww_dry_locations (WwMap *map, const WwMap *chart);

/* Replaces the generated regions of @map, which has terrain, with named and described ones: one on
 * each square with land or a location, and shows them. With a @side of 0 there are about forty
 * squares. FALSE, with an error, if there would be too many. */
gboolean ww_divide_into_regions (WwMap *map, double side, GError **error);
/* Gives each placed location that has no region the one that it lies in. */
void ww_assign_regions (WwMap *map);
