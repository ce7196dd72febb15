/* The points that a drag gives a structure. Each function returns a new array of WwPoint. */
#pragma once

#include "model/ww-map.h"

/* The nearest point whose coordinates are multiples of a @share of a dungeon's square. */
WwPoint ww_snap_to_squares (WwPoint p, float share);

/* The rectangle of all the cells from @from to @to, where a cell is a @share of a square. */
GArray *ww_outline_squares (WwPoint from, WwPoint to, float share);
/* The oval within such a rectangle of whole squares. */
GArray *ww_outline_oval (WwPoint from, WwPoint to);
/* The line along the middle of the squares that @stroke leads through, from edge to edge. It turns
 * only at right angles, and going back takes back. */
GArray *ww_outline_passage (const WwPoint *stroke, int count);
/* The rectangle with two opposite corners there, and a side along the unit vector @grain. */
GArray *ww_outline_block (WwPoint from, WwPoint to, WwPoint grain);

/* Moves a corner as ww_edit_move_shape_point() does. In a dungeon, a room or a corridor with
 * straight sides stays on the grid, and sides that ran along the grid go on doing so. */
void ww_edit_move_corner (WwMap *map, int id, int index, WwPoint to);
