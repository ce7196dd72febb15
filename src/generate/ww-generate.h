/* The generator: mesh, topography, hydrology, population and geopolitics.
 *
 * The same settings give the same map to the bit, on any compiler and number of threads.
 * Any thread may call these. They return NULL only when the job is cancelled. */
#pragma once

#include "base/ww-job.h"
#include "generate/land/ww-height-map.h"
#include "model/ww-map.h"
#include "model/ww-snapshot.h"

WwMap *ww_generate (const WwSettings *settings, WwJob *job, GError **error);
/* Only land and water, with no people or names: enough for a thumbnail. */
WwMap *ww_generate_nature (const WwSettings *settings, WwJob *job, GError **error);
/* The other stages, on such a map. FALSE only when the job is cancelled. */
gboolean ww_generate_people (WwMap *map, WwJob *job, GError **error);
/* @chart, whose ground is blank, with land under its regions and dry ground under each location.
 * Nothing on it moves, and it gets no people. The size in @settings does not count. */
WwMap *ww_generate_under (const WwMap *chart, const WwSettings *settings, WwJob *job,
                          GError **error);
/* Settings that suit that: mild climates, and a seed of its own. */
WwSettings *ww_settings_for_chart (void);
/* A world on the land of a picture, in its shape, with the longer side that @settings give; their
 * sea level does not count. Unless it is to be @peopled, it stops as ww_generate_nature() does. */
WwMap *ww_generate_from_heights (const WwRelief *relief, const WwSettings *settings,
                                 gboolean peopled, WwJob *job, GError **error);
/* A tile world of the usual size, from the land that @settings give. */
WwSnapshot *ww_generate_tile_world (const WwSettings *settings, WwJob *job, GError **error);
/* Open sea, to paint on. */
WwMap *ww_generate_ocean (const WwSettings *settings, WwJob *job, GError **error);

/* A short, memorable text, different each time. The caller frees it. */
char *ww_roll_seed (void);
