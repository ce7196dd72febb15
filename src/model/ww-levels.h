/* The levels of a tile world's interiors: the districts of each city, and the floors of each
 * dungeon. A further level is an interior whose parent is one of the same role. */
#pragma once

#include "model/ww-snapshot.h"

typedef struct WwLevels WwLevels;

/* The maps of @snapshot must outlast it. */
WwLevels *ww_levels_new (const WwSnapshot *snapshot);
void ww_levels_free (WwLevels *levels);

/* All the levels of the city or dungeon that the map with @id belongs to, in the order in which the
 * game counts them. The first is the one with the entrance. NULL if that map is no interior. */
const GPtrArray *ww_levels_list (const WwLevels *levels, int id);
/* Its place among those, or WW_NONE. */
int ww_levels_get_index (const WwLevels *levels, int id);
/* The first of those, or NULL. */
const WwMap *ww_levels_get_first (const WwLevels *levels, int id);

/* The name that a further level has until the user gives it one. The caller frees it. */
char *ww_name_level (WwRole role, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLevels, ww_levels_free)
