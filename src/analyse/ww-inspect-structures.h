/* How the structures of a plan are picked and described. */
#pragma once

#include "analyse/ww-inspect.h"

/* The WwShape of the structures at @p, from the top down. */
GPtrArray *ww_structures_pick (const WwStructures *structures, WwPoint p, float tolerance);
/* The numbered location that stands for a room or a building, or NULL. */
const WwLocation *ww_structure_find_number (const WwMap *map, const WwShape *shape);
void ww_structure_add_outline (const WwOutlineTarget *target, const WwShape *shape);
/* Adds the size of a room, or the length of a street, a wall or a corridor. */
void ww_structure_describe (GArray *facts, const WwMap *map, const WwShape *shape);
