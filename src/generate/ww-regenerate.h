/* Runs the generator's later stages again on a map that there is already.
 * Any thread may call these. They return NULL only when the job is cancelled. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

/* @map with new @settings, of which only what depends on the difference is made anew. The map
 * keeps its id and view. Paint is kept, unless the land itself is new. */
WwMap *ww_regenerate (const WwMap *map, const WwSettings *settings, WwJob *job, GError **error);
/* @map with the last two stages run on its land as it is now. Locations and roads that the
 * generator does not make (places, labels, and whatever the user has described, hidden or linked,
 * or for roads, named) stay. */
WwMap *ww_populate (const WwMap *map, WwJob *job, GError **error);
