/* Nations, peoples and provinces, in that order. Each fills the land that has none of its kind
 * yet, and leaves the new ones without names. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

void ww_generate_nations (WwMap *map, WwJob *job);
void ww_generate_ethnics (WwMap *map);
void ww_generate_provinces (WwMap *map);
