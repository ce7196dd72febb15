/* What the symbols of mountains and trees keep off: coasts, rivers, highways, journeys and
 * locations, and on a page the names too. */
#pragma once

#include "render/scene/ww-scene.h"

typedef struct WwObstacles WwObstacles;

/* Those within @area. Needs terrain. */
WwObstacles *ww_obstacles_new (const WwScene *scene, float zoom, WwRect area);
void ww_obstacles_free (WwObstacles *obstacles);

gboolean ww_obstacles_touch (const WwObstacles *obstacles, WwRect rect);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwObstacles, ww_obstacles_free)
