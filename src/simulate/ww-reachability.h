/* Where one can walk on a tile map: side by side, over walkable tiles. */
#pragma once

#include "model/ww-tile-map.h"

/* Sets the byte in @marks of each tile that can be reached from @start over unmarked tiles whose
 * ids @passes allows, as ww_rules_list_walkable() lists them. Returns how many there were. */
int ww_flood_tiles (const WwTiles *tiles, const guint8 *passes, WwTile start, guint8 *marks);

/* Returns such marks for every tile that can be reached from the map's start, for the caller to
 * free. If the start is not walkable, the search leaves it by any side. */
guint8 *ww_find_reachable (const WwMap *map);
