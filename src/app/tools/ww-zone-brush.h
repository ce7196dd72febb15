/* The Shapes tool's way with zones while it snaps to the grid. @stroke is an array of WwPoint. */
#pragma once

#include "app/canvas/ww-tool.h"

/* The cells of the stroke join the selected zone if they touch it, or with Shift leave it.
 * Otherwise they become a new zone. A stroke that ends where it began takes all within it. */
void ww_zone_brush_commit (WwTool *tool, const GArray *stroke);
void ww_zone_brush_draw (WwTool *tool, const GArray *stroke, GtkSnapshot *snapshot);
