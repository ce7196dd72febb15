/* How a chart shows the ground of a region: by the colours and the symbols of the hex-crawl look.
 */
#pragma once

#include "render/scene/ww-scene.h"

/* In points across. A smaller region has no room for any signs. */
#define WW_LEAST_SIGNED_SQUARE 38.f

/* In both, @row is that of the region, and the map of @scene is a chart. */
WwColor ww_chart_get_region_color (const WwScene *scene, int row);
/* Scatters trees, hills and the like over @within, and keeps them clear of the locations. */
void ww_chart_signs_draw (const WwScene *scene, int row, WwRect within, WwPainter *painter);
