/* Several cells of a grid, as an array of their numbers: those that a drag or a lasso takes, and
 * the outline that they have together. The caller frees each array. */
#pragma once

#include "geometry/ww-grid.h"

/* The cells that a line runs through, each beside the last, without those whose corners it only
 * grazes. A cell is listed again if the line comes back to it. */
GArray *ww_grid_list_along (const WwGrid *grid, const WwPoint *points, int count);
/* The same without its loops, as a river or a road would go. */
GArray *ww_grid_find_way (const WwGrid *grid, const WwPoint *points, int count);
/* The cells whose centres are within a polygon. */
GArray *ww_grid_list_within (const WwGrid *grid, const WwPoint *corners, int count);

/* For each number from 0 to the grid's count, whether it is among @numbers. */
guint8 *ww_grid_mark (const WwGrid *grid, const GArray *numbers);
/* The numbers that are marked, in order. */
GArray *ww_grid_list_marked (const WwGrid *grid, const guint8 *marked);

/* Pairs of WwPoint: the sides that divide the cells from all others, clockwise around them. */
GArray *ww_grid_list_outer_sides (const WwGrid *grid, const GArray *numbers);
/* The corners of one polygon that holds just those cells. A seam of no width leads to each hole,
 * and to each part that lies apart. */
GArray *ww_grid_trace_outline (const WwGrid *grid, const GArray *numbers);
