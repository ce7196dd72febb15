/* Paths by colour, so that each colour is painted once however many things have it. */
#pragma once

#include "render/paint/ww-painter.h"

typedef struct WwFills WwFills;

WwFills *ww_fills_new (void);
/* The path to add figures of @color to. It belongs to @fills. */
WwPath *ww_fills_get_path (WwFills *fills, WwColor color);
/* Paints every path, and frees @fills. */
void ww_fills_paint (WwFills *fills, WwPainter *painter, float opacity);
