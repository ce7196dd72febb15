/* One floor of a dungeon, a cave or a ruin. Any thread may call this. */
#pragma once

#include "generate/plans/ww-plan-writer.h"

/* Digs the floor that the plan of @map asks for, around whatever is on the map already. Its stairs
 * lead to the maps with the ids @above and @below, either of which may be WW_NONE. The map gets the
 * size that this takes. */
void ww_dungeon_dig (WwMap *map, WwPlanWriter *writer, int above, int below);
/* Puts stairs to the map @below into a room of a floor that is otherwise to stay as it is. */
void ww_dungeon_add_way_down (WwMap *map, int below);
/* What the tables are told of the room at @p, going by what is drawn in it. */
WwTraits ww_dungeon_find_traits (const WwMap *map, WwPoint p);

/* All the traits that are for rooms. */
#define WW_ROOM_TRAITS (WW_BIT (WW_N_TRAITS) - WW_TRAIT (A_DUNGEON))
