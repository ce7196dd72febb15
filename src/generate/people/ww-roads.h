#pragma once

#include "model/ww-map.h"

/* Joins the map's settlements by highways and tracks, and its harbours by sea lanes. The
 * locations before the row @first_new are left as they are where a road leads to them already. */
void ww_generate_roads (WwMap *map, int first_new);
