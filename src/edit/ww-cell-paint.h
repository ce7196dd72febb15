/* Strokes that snap to the grid. They set whole cells of it, and every other cell reads as it did.
 * So nature does not follow them: the climate stays, and rivers keep their courses. */
#pragma once

#include "edit/ww-stroke.h"

/* Whether @brush can work on whole cells. Those that only move the ground cannot. */
gboolean ww_brush_snaps (WwBrush brush);
/* Whether the terrain of @map has enough cells to each of @grid, for those to be painted. */
gboolean ww_grid_is_paintable (const WwGrid *grid, const WwMap *map);

/* The numbers of the cells that @stroke takes on @map, which has terrain. The caller frees them. */
GArray *ww_stroke_list_cells (const WwStroke *stroke, const WwMap *map, const WwGrid *grid);
/* As ww_stroke_apply(), with the cells @numbers in place of the stroke's shape. A river runs
 * through them in their order. It changes nothing unless the grid is paintable. */
WwMap *ww_paint_cells (const WwStroke *stroke, const WwMap *map, const WwGrid *grid,
                       const GArray *numbers);
