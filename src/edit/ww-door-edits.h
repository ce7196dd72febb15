/* Putting doors into the walls of a dungeon. */
#pragma once

#include "linework/ww-floors.h"
#include "model/ww-map.h"

/* Finds where a door belongs for a click at @p: in place of one that is there, in the nearest wall,
 * or across a corridor. Its shape is NULL unless there is one already. FALSE if there is no place.
 */
gboolean ww_floors_find_doorway (const WwFloors *floors, WwPoint p, WwDoorway *doorway);
/* Puts a door of that kind there, or takes away the one that is of that kind already. Returns the
 * id of the door that there is now, or WW_NONE. */
int ww_edit_toggle_door (WwMap *map, WwPoint p, WwDoorKind kind);
