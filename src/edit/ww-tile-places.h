/* Edits of the places on tile maps, and of the maps that they lead to. Each returns a new snapshot.
 */
#pragma once

#include "model/ww-tile-map.h"

/* A location with no name, and its tile. It is the last of its map. A city or dungeon of an
 * overworld gets its interior. A gate or stairs get a name, and the level behind them with its way
 * back. On someone else's Tiled map it is an object, whatever @kind says. NULL if there is no room
 * for more. */
WwSnapshot *ww_edit_add_place (const WwSnapshot *snapshot, int map, WwLocationKind kind,
                               WwTile tile);
/* Generates the interior of a city or a dungeon, as the last map. NULL if the document is full. */
WwSnapshot *ww_edit_add_interior (const WwSnapshot *snapshot, int map, int location);
/* Removes the location, and its interior with all its levels unless another location leads there.
 */
WwSnapshot *ww_edit_remove_place (const WwSnapshot *snapshot, int map, int location);
/* Renames the location, and its interior too if that had the same name. */
WwSnapshot *ww_edit_rename_place (const WwSnapshot *snapshot, int map, int location,
                                  const char *name);

/* Gives an interior that is not shared yet the field @key of @edited. An id that is emptied follows
 * the name again. */
void ww_edit_set_interior_field (WwMap *map, const WwTileMapInfo *edited, const char *key);

/* The kind of door that an interior has to its further levels. */
WwLocationKind ww_interior_get_door_kind (const WwMap *map);
/* A good tile for another one: far from the spawn point, and for a gate in the outer wall. FALSE if
 * no tile is free. */
gboolean ww_interior_find_door_spot (const WwMap *map, WwTile *spot);
