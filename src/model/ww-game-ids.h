/* The ids by which a game knows its cities, dungeons, chests and bosses. One that the user has not
 * set follows the name, and is made afresh whenever it is missing. */
#pragma once

#include "model/ww-snapshot.h"

/* Brings the ids of a snapshot that is not shared yet up to date. */
void ww_snapshot_update_game_ids (WwSnapshot *snapshot);

/* Has the ids that @map and its chests and bosses have now stand until their names change. */
void ww_map_let_game_ids_follow (WwMap *map);
/* Drops the ids that must be unique, so that the next update makes fresh ones. */
void ww_map_drop_game_ids (WwMap *map);
void ww_location_drop_game_id (WwLocation *location);

/* "Crypt Lich" for "cryptLich". The caller frees it. */
char *ww_name_after_game_id (const char *id);
