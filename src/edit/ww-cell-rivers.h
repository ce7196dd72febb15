/* Rivers that are drawn from cell to cell of the grid. */
#pragma once

#include "model/ww-map.h"

/* Draws a river through the cells of @way, an array of numbers, and through no others. It runs the
 * way that it was drawn, unless that is from the sea or up into the mountains. It goes on with a
 * drawn river that stops in its first cell, and joins any water in its last. @size is as in
 * ww_draw_river(). */
void ww_draw_river_through (WwMap *map, const WwGrid *grid, const GArray *way, float size);
