/* Finds the roads near a point. Sea lanes do not count. */
#pragma once

#include "model/ww-map.h"

typedef struct WwRoadIndex WwRoadIndex;

/* It is quickest for searches about as far as @reach. @roads must outlive it. */
WwRoadIndex *ww_road_index_new (const WwTable *roads, float reach);
void ww_road_index_free (WwRoadIndex *index);

/* The ways that lead out of a circle: two for a road that passes, and one for a road that ends. */
int ww_road_index_count_ways (const WwRoadIndex *index, WwPoint centre, float radius);
