#pragma once

#include "model/ww-map.h"

/* Fills in population and economy, and turns the most settled wild land into farmland. */
void ww_generate_population (WwMap *map);
