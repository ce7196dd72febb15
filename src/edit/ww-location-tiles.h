/* Keeps the tile under each location of a tile map in step with it. */

#pragma once

#include "model/ww-map.h"

/* Has the tiles follow a location that was @before and is now @after; either may be NULL. */
void ww_edit_follow_location (WwMap *map, const WwLocation *before, WwLocation *after);
/* Puts @terrain, unless it is WW_NONE, under a location that the caller is changing, and has that
 * remember the ground that was there. */
void ww_edit_lay_tile (WwMap *map, WwLocation *location, int terrain);
