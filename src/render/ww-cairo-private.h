/* What the parts of the cairo painter share. */
#pragma once

#include "render/ww-painter.h"

typedef struct {
  WwPainter painter;
  cairo_t *cr;
  const WwPath *clip;
  gboolean clip_outside;
} WwCairoPainter;

void ww_cairo_set_ink (cairo_t *cr, WwInk ink);
void ww_cairo_set_width (WwCairoPainter *self, float points);
void ww_cairo_letter (WwPainter *painter, const WwLettering *lettering);
void ww_cairo_number (WwPainter *painter, const WwNumber *numbers, int count, float size, WwInk ink,
                      WwInk halo);
