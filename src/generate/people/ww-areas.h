/* Nations, peoples and provinces, in that order. Each fills the land that has none of its kind
 * yet, and leaves the new ones without names. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

void ww_generate_nations (WwMap *map, WwJob *job);
void ww_generate_ethnics (WwMap *map);
void ww_generate_provinces (WwMap *map);

/* For each row of a table of areas, an array of int: the cells that hold its id, in order. That
 * includes drowned cells, which remember their owner. */
GPtrArray *ww_list_area_cells (const WwMap *map, WwTableKind kind);
