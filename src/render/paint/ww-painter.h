/* Where paths and text go. Positions are in map units, and sizes in points. */
#pragma once

#include <cairo.h>

#include "geometry/ww-grid.h"
#include "render/paint/ww-artwork.h"
#include "render/paint/ww-lettering.h"
#include "render/paint/ww-viewport.h"

/* The height of a digit, as a share of the font's size. */
#define WW_DIGIT_HEIGHT 0.73f

typedef struct {
  WwPoint centre;
  char text[WW_GRID_LABEL_SIZE];
} WwNumber;

/* Where a drawing stands. It is mirrored first, then turned. */
typedef struct {
  WwPoint at;
  float size;  /* points to each of its units */
  float angle; /* radians, clockwise */
  gboolean mirrored;
} WwPose;

typedef struct WwPainter WwPainter;
typedef struct WwDrawing WwDrawing;

typedef struct {
  void (*fill) (WwPainter *self, const WwPath *path, WwInk ink);
  /* With round ends and joins. */
  void (*stroke) (WwPainter *self, const WwPath *path, WwInk ink, float width);
  /* Until end_clip, fills, strokes and letters only inside @path, or with @outside only outside it.
   * Clips do not nest. */
  void (*begin_clip) (WwPainter *self, const WwPath *path, gboolean outside);
  void (*end_clip) (WwPainter *self);
  void (*draw_text) (WwPainter *self, const WwLettering *lettering);
  /* Many short, level ASCII texts at once, on an opaque picture. */
  void (*draw_numbers) (WwPainter *self, const WwNumber *numbers, int count, float size, WwInk ink,
                        WwInk halo);
  /* As ww_drawing_paint(), for a drawing that is used often and outlasts the painter. Any text must
   * lie within its bounds. */
  void (*draw_symbol) (WwPainter *self, const WwDrawing *drawing, WwPoint at, float size);
  /* Likewise, in any pose. */
  void (*draw_posed) (WwPainter *self, const WwDrawing *drawing, const WwPose *pose);
  void (*draw_artwork) (WwPainter *self, const WwArtwork *artwork, const WwPose *pose);
  void (*free) (WwPainter *self);
} WwPainterClass;

struct WwPainter {
  const WwPainterClass *klass;
  WwViewport viewport;
  cairo_surface_t *image; /* its pixels, for what is quicker to draw by hand; NULL for vectors */
};

/* Paints on the image @surface, whose top left pixel is the viewport's. It belongs to the calling
 * thread. */
WwPainter *ww_cairo_painter_new (cairo_surface_t *surface, const WwViewport *viewport);

/* Paints with @cr, which it takes. Lines stay lines, and text stays text. */
WwPainter *ww_cairo_painter_take (cairo_t *cr, const WwViewport *viewport);

/* A row of an image surface's pixels; NULL if @surface is. */
static inline gpointer
ww_surface_row (cairo_surface_t *surface, int y)
{
  return surface != NULL ? cairo_image_surface_get_data (surface) +
                               (gsize) y * cairo_image_surface_get_stride (surface)
                         : NULL;
}

/* These two do nothing where nothing would show. */
static inline void
ww_painter_fill (WwPainter *self, const WwPath *path, WwInk ink)
{
  if (path->ends->len > 0 && ink.opacity > 0)
    self->klass->fill (self, path, ink);
}

static inline void
ww_painter_stroke (WwPainter *self, const WwPath *path, WwInk ink, float width)
{
  if (path->ends->len > 0 && ink.opacity > 0 && width > 0)
    self->klass->stroke (self, path, ink, width);
}

static inline void
ww_painter_free (WwPainter *self)
{
  self->klass->free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPainter, ww_painter_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
