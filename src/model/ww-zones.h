/* Finds the zones of a map that hold a point. Any thread may ask. */
#pragma once

#include "model/ww-map.h"
#include "model/ww-shape.h"

typedef struct WwZones WwZones;

/* @map must outlive it, and must not change meanwhile. */
WwZones *ww_zones_new (const WwMap *map);
void ww_zones_free (WwZones *zones);

/* The WwShape of each closed zone around @p, in the order of their table. The caller frees the
 * array. */
GPtrArray *ww_zones_list_at (const WwZones *zones, WwPoint p);
