/* What is said of a tile, in the window and on the web page. Each adds to an array of WwFact. */
#pragma once

#include "model/ww-tile-map.h"

void ww_describe_terrain (GArray *facts, const WwRules *rules, int id);
/* Its biome, weather and music. */
void ww_describe_profile (GArray *facts, const WwProfile *profile);
/* What a location of a tile map sells or holds, and the like. */
void ww_describe_contents (GArray *facts, const WwMap *map, const WwLocation *location);
/* Adds the tile's position, the facts of its terrain and those of its profile. */
void ww_describe_tile (GArray *facts, const WwMap *map, WwTile tile);
