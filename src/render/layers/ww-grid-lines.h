/* Draws the map's grid, with its numbers and the marks of its notes. */
#pragma once

#include "render/scene/ww-scene.h"

/* Does nothing if it has none. */
void ww_grid_draw (const WwScene *scene, WwPainter *painter);
