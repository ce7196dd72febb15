/* Fills and strokes on image surfaces. For the short, thin lines of a map this is several times
 * quicker than cairo, which outlines each stroke and sorts the edges. Positions are in pixels. */
#pragma once

#include <cairo.h>

#include "render/paint/ww-rgb.h"

typedef struct WwRasterizer WwRasterizer;

typedef struct {
  double x, y;
} WwSpot;

WwRasterizer *ww_rasterizer_new (int width, int height);
void ww_rasterizer_free (WwRasterizer *rasterizer);

/* A shape is either the edges of closed figures, filled where they do not wind to nothing, or
 * segments with round ends. */
void ww_rasterizer_add_edge (WwRasterizer *rasterizer, WwSpot from, WwSpot to);
void ww_rasterizer_add_segment (WwRasterizer *rasterizer, WwSpot from, WwSpot to, float width);

/* These use the shape up. @surface is of the rasteriser's size, and ARGB32, RGB24 or A8. */
void ww_rasterizer_paint (WwRasterizer *rasterizer, WwInk ink, cairo_surface_t *surface);
/* Until ww_rasterizer_unmask(), only what is inside the shape, or @outside it, is painted. */
void ww_rasterizer_mask (WwRasterizer *rasterizer, gboolean outside);
void ww_rasterizer_unmask (WwRasterizer *rasterizer);
