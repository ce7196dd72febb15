/* How many people live in a settlement. */
#pragma once

#include "model/ww-map.h"

/* Its own figure, or else an estimate from its rank and the country around it, which is the same
 * each time. 0 for a location that is no settlement. */
int ww_location_get_population (const WwMap *map, const WwLocation *location);
/* Whether a settlement of that kind could well have so many people. */
gboolean ww_population_suits_kind (int population, WwLocationKind kind);
