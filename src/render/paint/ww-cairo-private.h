/* What the parts of the cairo painter share. */
#pragma once

#include "render/paint/ww-painter.h"
#include "render/paint/ww-rasterizer.h"

typedef struct {
  WwPainter painter;
  cairo_t *cr;
  WwRasterizer *rasterizer; /* on an image, once something is filled or stroked */
} WwCairoPainter;

void ww_cairo_set_ink (cairo_t *cr, WwInk ink);
/* Paints the context's path, and keeps it. With a @width of 0, in points, it is filled. */
void ww_cairo_paint_path (WwCairoPainter *self, WwInk ink, float width);
void ww_cairo_draw_text (WwPainter *painter, const WwLettering *lettering);
void ww_cairo_draw_numbers (WwPainter *painter, const WwNumber *numbers, int count, float size,
                            WwInk ink, WwInk halo);
void ww_cairo_draw_symbol (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size);
void ww_cairo_draw_posed (WwPainter *painter, const WwDrawing *drawing, const WwPose *pose);
void ww_cairo_draw_artwork (WwPainter *painter, const WwArtwork *artwork, const WwPose *pose);
