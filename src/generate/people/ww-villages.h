/* The people of a map at the scale of play. */
#pragma once

#include "model/ww-map.h"

/* How many settlements its population warrants. */
int ww_count_villages (const WwMap *map);
/* Adds @count market towns, villages and hamlets, largest first and without names. Then clears
 * fields around every settlement, and joins the new ones by lanes. */
void ww_generate_villages (WwMap *map, int count);
