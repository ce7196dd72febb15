/* Edits of several entities at once. Each takes a set of them, and passes over those that it does
 * not suit. As in ww-commands.h, they change a copy of a map that is not shared yet. */
#pragma once

#include "model/ww-entity-set.h"
#include "model/ww-snapshot.h"

/* Locations, shapes and stamps can be moved and copied. So can roads and regions, except on a tile
 * map or a plan. */
gboolean ww_edit_may_move (const WwMap *map, WwTableKind kind);
/* Regions move by whole squares. What is in a region, a building or a room goes with it. */
void ww_edit_move_all (WwMap *map, const GArray *chosen, WwPoint shift);
/* Sets the switch @key, such as "known". */
void ww_edit_set_flag_of_all (WwMap *map, const GArray *set, const char *key, gboolean value);
/* Changes the kind of those that are in @table, which is that of locations or of roads. */
void ww_edit_set_kind_of_all (WwMap *map, const GArray *set, WwTableKind table, int kind);
/* Returns a new snapshot, because a place on a tile map takes its interior with it. */
WwSnapshot *ww_edit_remove_all (const WwSnapshot *snapshot, int id, const GArray *chosen);
