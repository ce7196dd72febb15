/* How the weather changes when the ground does. */
#pragma once

#include "simulate/ww-coarse-terrain.h"

/* Shifts the temperature and rain of @map by as much as its simulated climate differs from that of
 * @before: in the @edited cells, and if @far is set, wherever that is felt. It marks those cells in
 * @changed. The caller frees the two coarse terrains that were made on the way. */
void ww_weather_follow (WwMap *map, const WwMap *before, const guint8 *edited, gboolean far,
                        guint8 *changed, WwCoarseTerrain **coarse_now,
                        WwCoarseTerrain **coarse_then);
