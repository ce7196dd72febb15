/* Draws the map's grid, with its numbers and the marks of its notes. */
#pragma once

#include "render/scene/ww-scene.h"

/* Does nothing if it has none. */
void ww_grid_draw (const WwScene *scene, WwPainter *painter);
/* Underground, the lines of the grid show only on the floors, and are drawn along with those. */
gboolean ww_grid_is_on_floors (const WwScene *scene);
void ww_grid_draw_lines (const WwScene *scene, WwPainter *painter);
