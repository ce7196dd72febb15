/* The objects of a Tiled map that are no tiles. */
#pragma once

#include <cairo.h>

#include "model/ww-tiled-map.h"

/* Draws one whose position is the origin of @cr, where a unit is @scale pixels. */
void ww_tiled_draw_shape (cairo_t *cr, const WwTiledLayer *layer, const WwTiledObject *look,
                          double scale);
