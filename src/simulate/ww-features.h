/* Lakes, seas, islands, ranges and maritime zones, found from the landforms. */
#pragma once

#include "model/ww-map.h"

/* Updates the lakes and islands, and lets new sea join the nearest named sea. */
void ww_features_update_bodies (WwMap *map, const guint8 *changed);
/* Only the last of that, from the named sea among the changed cells. */
void ww_features_extend_seas (WwMap *map, const guint8 *changed);
void ww_features_update_ranges (WwMap *map, const guint8 *changed);
/* Finds every lake, island and range, and divides all sea into seas, each around a stretch of open
 * water. */
void ww_features_find_all (WwMap *map);
/* Works out the zone of the changed cells, and of the sea within reach of them. */
void ww_features_update_maritime_zones (WwMap *map, const guint8 *changed);
