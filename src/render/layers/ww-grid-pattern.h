#pragma once

#include "render/style/ww-style.h"

/* Draws the lines of a fine grid by looking each pixel up in a picture of one period, so that the
 * cost does not grow with the number of cells. FALSE, with nothing drawn, if the painter has no
 * pixels, or the cells are large enough to be stroked one by one. */
gboolean ww_grid_pattern_draw (const WwGridPlan *plan, const WwPen *pen, WwPainter *painter);
