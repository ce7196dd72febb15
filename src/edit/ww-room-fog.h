/* Fog that lifts a room at a time. */
#pragma once

#include "linework/ww-floors.h"
#include "model/ww-map.h"

/* The pieces that are lifted together with the one at @p, as an array of int: a room with those
 * that it is merged with and its stairs, or a corridor as far as its doors. Empty if there is no
 * floor. */
GArray *ww_floors_list_room (const WwFloors *floors, const WwMap *map, WwPoint p);
/* Gives @state to the rooms that a stroke passes through, with their walls and doors. A stroke
 * reveals nothing behind a secret door, but a click there does, and makes the door known. */
void ww_edit_set_room_fog (WwMap *map, const WwPoint *points, int count, WwCellFog state);
