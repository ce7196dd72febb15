#pragma once

#include "model/ww-map.h"

/* Adds capitals, hubs, cities, ports, towns and villages, without names, to a map with nations.
 * Those that it has already count towards their number. */
void ww_generate_settlements (WwMap *map);
