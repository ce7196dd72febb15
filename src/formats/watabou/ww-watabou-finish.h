/* What Watabou's city generator draws, but leaves out of its file. */
#pragma once

#include "model/ww-map.h"

/* Rounds the shores and the roads outside the town, leads the rivers into the sea, and makes the
 * keep stand out. */
void ww_watabou_finish_city (WwMap *map);
