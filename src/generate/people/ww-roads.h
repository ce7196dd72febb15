#pragma once

#include "model/ww-map.h"

/* Joins the map's settlements by highways and tracks, and its harbours by sea lanes. The
 * locations before the row @first_new are left as they are where a road leads to them already. */
void ww_generate_roads (WwMap *map, int first_new);
/* Smooths the zigzag from site to site, as far as a road stays on land and a lane on water. The
 * ends stay, and so does each point that is marked in @fixed, which may be NULL. */
void ww_ease_way (const WwTerrain *terrain, WwRoadKind kind, WwPoint *points, int count,
                  const guint8 *fixed);
