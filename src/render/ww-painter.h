/* Where paths and text go. Positions are in map units, and sizes in points. */
#pragma once

#include <cairo.h>

#include "base/ww-text.h"
#include "geometry/ww-grid.h"
#include "render/ww-fonts.h"
#include "render/ww-viewport.h"
#include "shapes/ww-spines.h"

typedef struct {
  WwColor color;
  float opacity;
} WwInk;

/* One line of text, centred on its bend. */
typedef struct {
  const char *text;
  WwFont font;
  float size;
  float tracking; /* added between letters */
  WwBend bend;
  WwInk ink, halo;
} WwLettering;

typedef struct {
  WwPoint centre;
  char text[WW_GRID_LABEL_SIZE];
} WwNumber;

typedef struct WwPainter WwPainter;

typedef struct {
  void (*fill) (WwPainter *self, const WwPath *path, WwInk ink);
  /* With round ends and joins. */
  void (*stroke) (WwPainter *self, const WwPath *path, WwInk ink, float width);
  /* Until end_clip, paints only inside @path, or with @outside only outside it. The path must
   * last that long, and clips do not nest. */
  void (*begin_clip) (WwPainter *self, const WwPath *path, gboolean outside);
  void (*end_clip) (WwPainter *self);
  void (*letter) (WwPainter *self, const WwLettering *lettering);
  /* Many short, level ASCII texts at once. */
  void (*number) (WwPainter *self, const WwNumber *numbers, int count, float size, WwInk ink,
                  WwInk halo);
  void (*free) (WwPainter *self);
} WwPainterClass;

struct WwPainter {
  const WwPainterClass *does;
  WwViewport viewport;
};

/* Paints on @surface, whose top left pixel is the viewport's. It belongs to the calling thread. */
WwPainter *ww_cairo_painter_new (cairo_surface_t *surface, const WwViewport *viewport);

/* Paints with @cr, which it takes. */
WwPainter *ww_cairo_painter_take (cairo_t *cr, const WwViewport *viewport);

static inline void
ww_painter_free (WwPainter *self)
{
  self->does->free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPainter, ww_painter_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
