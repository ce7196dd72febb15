/* Regions as squares, the locations that are circles, and a tile map's spawn point. */
#pragma once

#include "render/scene/ww-scene.h"

/* In points: no circle is drawn smaller. */
#define WW_LEAST_RADIUS 3.f

void ww_regions_draw (const WwScene *scene, WwPainter *painter);
void ww_sites_draw (const WwScene *scene, WwPainter *painter);
