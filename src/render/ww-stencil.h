/* Fills and strokes on image surfaces. For the short, thin lines of a map this is several times
 * quicker than cairo, which outlines each stroke and sorts the edges. Positions are in pixels. */
#pragma once

#include <cairo.h>

#include "render/ww-rgb.h"

typedef struct WwStencil WwStencil;

typedef struct {
  double x, y;
} WwSpot;

WwStencil *ww_stencil_new (int width, int height);
void ww_stencil_free (WwStencil *stencil);

/* A shape is either the edges of closed figures, filled where they do not wind to nothing, or
 * segments with round ends. */
void ww_stencil_add_edge (WwStencil *stencil, WwSpot from, WwSpot to);
void ww_stencil_add_segment (WwStencil *stencil, WwSpot from, WwSpot to, float width);

/* These use the shape up. @surface is of the stencil's size, and ARGB32, RGB24 or A8. */
void ww_stencil_paint (WwStencil *stencil, WwInk ink, cairo_surface_t *surface);
/* Until ww_stencil_unmask(), only what is inside the shape, or @outside it, is painted. */
void ww_stencil_mask (WwStencil *stencil, gboolean outside);
void ww_stencil_unmask (WwStencil *stencil);
