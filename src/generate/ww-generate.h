/* The generator: mesh, topography, hydrology, population and geopolitics.
 *
 * The same settings give the same map to the bit, on any compiler and number of threads.
 * Any thread may call these. They return NULL only when the job is cancelled. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

WwMap *ww_generate (const WwSettings *settings, WwJob *job, GError **error);
/* Only land and water, with no people or names: enough for a thumbnail. */
WwMap *ww_generate_nature (const WwSettings *settings, WwJob *job, GError **error);
/* Open sea, to paint on. */
WwMap *ww_generate_ocean (const WwSettings *settings, WwJob *job, GError **error);

/* @map with new @settings, of which only what depends on the difference is made anew. The map
 * keeps its id and view. Paint is kept, unless the land itself is new. */
WwMap *ww_regenerate (const WwMap *map, const WwSettings *settings, WwJob *job, GError **error);
/* @map with the last two stages run on its land as it is now. Locations and roads that the
 * generator does not make (places, labels, and whatever has a description or, for roads, a name)
 * stay. */
WwMap *ww_populate (const WwMap *map, WwJob *job, GError **error);

/* A short, memorable text, different each time. The caller frees it. */
char *ww_roll_seed (void);
