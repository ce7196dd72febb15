#pragma once

#include "model/ww-map.h"

/* Adds capitals, hubs, cities, ports, towns and villages, without names, to a map with nations. */
void ww_generate_settlements (WwMap *map);
