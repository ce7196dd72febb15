#pragma once

#include "model/ww-map.h"

/* Fills in around the people that a map at the scale of play has: villages with their fields and
 * lanes, bridges and fords, and on a region some small nations. None of them has a name yet. */
void ww_generate_local_people (WwMap *map);
