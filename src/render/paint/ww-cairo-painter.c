#include "render/paint/ww-cairo-private.h"
#include "render/paint/ww-draw-log.h"

void
ww_cairo_set_ink (cairo_t *cr, WwInk ink)
{
  cairo_set_source_rgba (cr, (ink.color >> 16) / 255., ((ink.color >> 8) & 0xff) / 255.,
                         (ink.color & 0xff) / 255., ink.opacity);
}

static WwRasterizer *
get_rasterizer (WwCairoPainter *self)
{
  if (self->rasterizer == NULL)
    self->rasterizer = ww_rasterizer_new (cairo_image_surface_get_width (self->painter.image),
                                          cairo_image_surface_get_height (self->painter.image));
  return self->rasterizer;
}

/* With a @width of 0, in pixels, it is an edge of what is filled. */
static inline void
add_line (WwRasterizer *rasterizer, WwSpot from, WwSpot to, float width)
{
  if (width > 0)
    ww_rasterizer_add_segment (rasterizer, from, to, width);
  else
    ww_rasterizer_add_edge (rasterizer, from, to);
}

/* All of its figures are closed. */
static void
cut_cairo_path (WwCairoPainter *self, float width)
{
  cairo_path_t *path = cairo_copy_path_flat (self->cr);
  WwRasterizer *rasterizer = get_rasterizer (self);
  WwSpot first = { 0, 0 }, last = first;

  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    cairo_path_data_type_t type = path->data[i].header.type;
    WwSpot next = type == CAIRO_PATH_CLOSE_PATH
                      ? first
                      : (WwSpot){ path->data[i + 1].point.x, path->data[i + 1].point.y };

    if (type == CAIRO_PATH_MOVE_TO)
      first = next;
    else
      add_line (rasterizer, last, next, width);
    last = next;
  }
  cairo_path_destroy (path);
}

void
ww_cairo_paint_path (WwCairoPainter *self, WwInk ink, float width)
{
  float pixels = width * (float) self->painter.viewport.density;

  if (self->painter.image != NULL) {
    cut_cairo_path (self, pixels);
    ww_rasterizer_paint (self->rasterizer, ink, self->painter.image);
    return;
  }
  ww_cairo_set_ink (self->cr, ink);
  cairo_set_line_width (self->cr, pixels);
  (width > 0 ? cairo_stroke_preserve : cairo_fill_preserve) (self->cr);
}

static WwSpot
find_spot (const WwPainter *painter, const WwPath *path, int index)
{
  WwPoint p = g_array_index (path->points, WwPoint, index);

  return (WwSpot){ ww_viewport_x (&painter->viewport, p), ww_viewport_y (&painter->viewport, p) };
}

static WwRasterizer *
cut (WwPainter *painter, const WwPath *path, float width)
{
  WwRasterizer *rasterizer = get_rasterizer ((WwCairoPainter *) painter);
  float pixels = width * (float) painter->viewport.density;

  for (int figure = 0, first = 0, end; figure < (int) path->ends->len; figure++, first = end) {
    end = g_array_index (path->ends, int, figure);
    for (int i = first + 1; i < end; i++)
      add_line (rasterizer, find_spot (painter, path, i - 1), find_spot (painter, path, i), pixels);
    if (width == 0 && end > first)
      add_line (rasterizer, find_spot (painter, path, end - 1), find_spot (painter, path, first),
                0);
  }
  return rasterizer;
}

static cairo_t *
trace (WwPainter *painter, const WwPath *path)
{
  cairo_t *cr = ((WwCairoPainter *) painter)->cr;

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++) {
    cairo_new_sub_path (cr);
    for (; i < g_array_index (path->ends, int, figure); i++)
      cairo_line_to (cr, find_spot (painter, path, i).x, find_spot (painter, path, i).y);
  }
  return cr;
}

static void
paint (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  if (painter->image != NULL) {
    ww_rasterizer_paint (cut (painter, path, width), ink, painter->image);
    return;
  }

  cairo_t *cr = trace (painter, path);

  ww_cairo_paint_path ((WwCairoPainter *) painter, ink, width);
  cairo_new_path (cr);
}

static void
fill (WwPainter *painter, const WwPath *path, WwInk ink)
{
  paint (painter, path, ink, 0);
}

static void
stroke (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  if (width > 0)
    paint (painter, path, ink, width);
}

static void
begin_clip (WwPainter *painter, const WwPath *path, gboolean outside)
{
  if (painter->image != NULL) {
    ww_rasterizer_mask (cut (painter, path, 0), outside);
    return;
  }

  cairo_t *cr = trace (painter, path);

  cairo_save (cr);
  if (outside) {
    cairo_rectangle (cr, 0, 0, painter->viewport.width, painter->viewport.height);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  }
  cairo_clip (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

static void
end_clip (WwPainter *painter)
{
  if (painter->image != NULL)
    ww_rasterizer_unmask (((WwCairoPainter *) painter)->rasterizer);
  else
    cairo_restore (((WwCairoPainter *) painter)->cr);
}

static void
cairo_painter_free (WwPainter *painter)
{
  g_autofree WwCairoPainter *self = (WwCairoPainter *) painter;

  ww_draw_log_check (cairo_status (self->cr));
  cairo_destroy (self->cr);
  g_clear_pointer (&self->rasterizer, ww_rasterizer_free);
}

WwPainter *
ww_cairo_painter_new (cairo_surface_t *surface, const WwViewport *viewport)
{
  WwPainter *painter = ww_cairo_painter_take (cairo_create (surface), viewport);

  /* Symbols are copied straight into the pixels. Unless cairo is told, it takes a surface that has
   * nothing else on it for empty. */
  cairo_surface_mark_dirty (surface);
  painter->image = surface;
  return painter;
}

WwPainter *
ww_cairo_painter_take (cairo_t *cr, const WwViewport *viewport)
{
  static const WwPainterClass methods = { .fill = fill,
                                          .stroke = stroke,
                                          .begin_clip = begin_clip,
                                          .end_clip = end_clip,
                                          .draw_text = ww_cairo_draw_text,
                                          .draw_numbers = ww_cairo_draw_numbers,
                                          .draw_symbol = ww_cairo_draw_symbol,
                                          .draw_posed = ww_cairo_draw_posed,
                                          .draw_artwork = ww_cairo_draw_artwork,
                                          .free = cairo_painter_free };
  WwCairoPainter *self = g_new (WwCairoPainter, 1);

  *self = (WwCairoPainter){ .painter = { &methods, *viewport, NULL }, .cr = cr };
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance (cr, 0.2);
  return &self->painter;
}
