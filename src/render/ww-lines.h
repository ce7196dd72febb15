/* All that lies between the ground and the labels. */
#pragma once

#include "render/ww-scene.h"

/* The widest that anything reaches beyond its own line, in points. */
#define WW_LINE_MARGIN 24.f

/* Rivers, borders, coast, roads, wind and cells. @land is the land in the painter's viewport. */
void ww_lines_draw (const WwScene *scene, const WwPath *land, WwPainter *painter);
/* The overlay grid and its numbers, if it is showing. */
void ww_grid_draw (const WwScene *scene, WwPainter *painter);

/* How wide, in points, a river is whose nodes have width 1. */
float ww_river_widening (const WwScene *scene, float zoom);
