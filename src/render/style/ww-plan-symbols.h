/* The small drawings of a plan. A WwSymbolSet keeps them. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

#define WW_N_CROWNS 6
#define WW_NUMBER_RADIUS 7.5f /* points */

/* A tree from above, of diameter 1. One that @is_small has a heavier outline, and no detail. */
WwDrawing *ww_crown_draw (const WwStyle *style, int variant, gboolean is_small);
/* In points. The number of a landmark stands on a dark disc, and that of a room on bare floor. */
WwDrawing *ww_number_draw (const WwStyle *style, int number, gboolean is_of_room, gboolean known);
