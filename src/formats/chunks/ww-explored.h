/* The explored tiles of a tile world, as the game keeps them: an object with a key for each. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-tile-map.h"

/* @snapshot with just those tiles explored. The object may be the "exploredTiles" of a saved game.
 * An error's message names the file. */
WwSnapshot *ww_explored_open (const WwSnapshot *snapshot, const char *path, WwJob *job,
                              GError **error);
GBytes *ww_explored_write (const WwSnapshot *snapshot, GError **error);
