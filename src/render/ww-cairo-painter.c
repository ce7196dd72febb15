#include <pango/pangocairo.h>

#include "render/ww-painter.h"

#define BASELINE 0.3f    /* of the size, below the middle of a line of text */
#define HALO_WIDTH 0.2f  /* of the size */
#define WIDEST_HALO 3.4f /* points */
#define THIN 4           /* pixels */
#define DIGIT_HEIGHT 0.73

typedef struct {
  WwPainter painter;
  cairo_t *cr;
  const WwPath *clip;
  gboolean clip_outside;
} CairoPainter;

static cairo_t *
context_of (WwPainter *self)
{
  return ((CairoPainter *) self)->cr;
}

static void
set_ink (cairo_t *cr, WwInk ink)
{
  cairo_set_source_rgba (cr, (ink.color >> 16) / 255., ((ink.color >> 8) & 0xff) / 255.,
                         (ink.color & 0xff) / 255., ink.opacity);
}

static double
pixel_x (const WwPainter *self, WwPoint p)
{
  return p.x * self->viewport.scale - self->viewport.x;
}

static double
pixel_y (const WwPainter *self, WwPoint p)
{
  return p.y * self->viewport.scale - self->viewport.y;
}

static void
trace (WwPainter *self, const WwPath *path)
{
  const WwPoint *points = (const WwPoint *) path->points->data;
  cairo_t *cr = context_of (self);

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++) {
    cairo_new_sub_path (cr);
    for (; i < g_array_index (path->ends, int, figure); i++)
      cairo_line_to (cr, pixel_x (self, points[i]), pixel_y (self, points[i]));
  }
}

/* Round joins are slow, and on a thin line nobody can tell. */
static void
set_width (WwPainter *self, float points)
{
  double pixels = points * self->viewport.density;

  cairo_set_line_width (context_of (self), pixels);
  cairo_set_line_join (context_of (self),
                       pixels < THIN ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);
}

static void
fill (WwPainter *self, const WwPath *path, WwInk ink)
{
  trace (self, path);
  set_ink (context_of (self), ink);
  cairo_fill (context_of (self));
}

static void
stroke (WwPainter *self, const WwPath *path, WwInk ink, float width)
{
  cairo_t *cr = context_of (self);

  trace (self, path);
  set_ink (cr, ink);
  set_width (self, width);
  cairo_stroke (cr);
}

/* Cairo would cut every later path against a clip anew. Drawing them all aside, and then filling
 * the shape with that, is several times quicker. */
static void
begin_clip (WwPainter *self, const WwPath *path, gboolean outside)
{
  ((CairoPainter *) self)->clip = path;
  ((CairoPainter *) self)->clip_outside = outside;
  cairo_push_group (context_of (self));
}

static void
end_clip (WwPainter *self)
{
  cairo_t *cr = context_of (self);

  cairo_pop_group_to_source (cr);
  trace (self, ((CairoPainter *) self)->clip);
  if (((CairoPainter *) self)->clip_outside) {
    cairo_rectangle (cr, 0, 0, self->viewport.width, self->viewport.height);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  }
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

/* Sets each cluster of glyphs upright on the bend, so that marks stay with their letters. */
static void
trace_run (WwPainter *self, const WwLettering *lettering, const PangoGlyphItem *run, float *along)
{
  cairo_t *cr = context_of (self);
  float zoom = ww_viewport_zoom (&self->viewport);
  float unit = lettering->size / zoom / (WW_LAYOUT_SIZE * PANGO_SCALE);
  double scale = lettering->size * self->viewport.density / WW_LAYOUT_SIZE;
  const PangoGlyphString *glyphs = run->glyphs;
  WwRect sight = ww_viewport_sight (&self->viewport, lettering->size).rect;

  for (int first = 0, end = 1; first < glyphs->num_glyphs; first = end++) {
    while (end < glyphs->num_glyphs && glyphs->log_clusters[end] == glyphs->log_clusters[first])
      end++;

    PangoGlyphString cluster = { .num_glyphs = end - first,
                                 .glyphs = glyphs->glyphs + first,
                                 .log_clusters = glyphs->log_clusters + first };
    int width = pango_glyph_string_get_width (&cluster);
    float middle = *along + (float) width * unit / 2;
    WwPoint p = ww_bend_point (&lettering->bend, middle, 0);

    *along += (float) width * unit;
    if (!ww_rect_contains (ww_rect_grow (sight, (float) width * unit), p))
      continue;
    cairo_save (cr);
    cairo_translate (cr, pixel_x (self, p), pixel_y (self, p));
    cairo_rotate (cr, lettering->bend.angle + middle * lettering->bend.curvature);
    cairo_scale (cr, scale, scale);
    cairo_move_to (cr, -width / 2. / PANGO_SCALE, BASELINE * WW_LAYOUT_SIZE);
    pango_cairo_glyph_string_path (cr, run->item->analysis.font, &cluster);
    cairo_restore (cr);
  }
}

static void
letter (WwPainter *self, const WwLettering *lettering)
{
  g_autoptr (PangoLayout) layout =
      ww_font_layout (lettering->font, lettering->text, lettering->tracking / lettering->size);
  cairo_t *cr = context_of (self);
  int width;

  pango_layout_get_size (layout, &width, NULL);

  float along = -(float) width / 2 * lettering->size / ww_viewport_zoom (&self->viewport) /
                (WW_LAYOUT_SIZE * PANGO_SCALE);

  for (const GSList *run = pango_layout_get_line_readonly (layout, 0)->runs; run != NULL;
       run = run->next)
    trace_run (self, lettering, run->data, &along);

  set_ink (cr, lettering->halo);
  set_width (self, ww_min (HALO_WIDTH * lettering->size, WIDEST_HALO));
  cairo_stroke_preserve (cr);
  set_ink (cr, lettering->ink);
  cairo_fill (cr);
}

static void
show_shifted (cairo_t *cr, const GArray *glyphs, double x, double y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_show_glyphs (cr, (cairo_glyph_t *) glyphs->data, (int) glyphs->len);
  cairo_restore (cr);
}

/* Cairo stamps glyphs from its cache, which is many times quicker than filling their outlines. */
static void
number (WwPainter *self, const WwNumber *numbers, int count, float size, WwInk ink, WwInk halo)
{
  g_autoptr (PangoLayout) layout = ww_font_layout (WW_FONT_NUMBERS, "0", 0);
  const PangoGlyphItem *run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  cairo_scaled_font_t *font =
      run->item->analysis.font != NULL
          ? pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (run->item->analysis.font))
          : NULL;
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  cairo_t *cr = context_of (self);
  double pixels = size * self->viewport.density;
  double advance =
      rint (pixels * pango_glyph_string_get_width (run->glyphs) / (WW_LAYOUT_SIZE * PANGO_SCALE));
  double rim = MAX (1, rint (pixels / 16));

  if (font == NULL)
    return;
  for (int i = 0; i < count; i++) {
    const char *text = numbers[i].text;
    double x =
        floor (pixel_x (self, numbers[i].centre) - advance * (double) strlen (text) / 2 + 0.5);
    double y = floor (pixel_y (self, numbers[i].centre) + pixels * DIGIT_HEIGHT / 2 + 0.5);

    for (int k = 0; text[k] != '\0'; k++) {
      hb_codepoint_t index = 0;

      hb_font_get_nominal_glyph (pango_font_get_hb_font (run->item->analysis.font), text[k],
                                 &index);
      g_array_append_vals (glyphs, &(cairo_glyph_t){ index, x + k * advance, y }, 1);
    }
  }

  cairo_set_scaled_font (cr, font);
  cairo_set_font_size (cr, pixels);
  set_ink (cr, halo);
  show_shifted (cr, glyphs, -rim, 0);
  show_shifted (cr, glyphs, rim, 0);
  show_shifted (cr, glyphs, 0, -rim);
  show_shifted (cr, glyphs, 0, rim);
  set_ink (cr, ink);
  show_shifted (cr, glyphs, 0, 0);
}

static void
cairo_painter_free (WwPainter *self)
{
  if (cairo_status (context_of (self)) != CAIRO_STATUS_SUCCESS)
    g_warning ("Drawing failed: %s", cairo_status_to_string (cairo_status (context_of (self))));
  cairo_destroy (context_of (self));
  g_free (self);
}

WwPainter *
ww_cairo_painter_new (cairo_surface_t *surface, const WwViewport *viewport)
{
  return ww_cairo_painter_take (cairo_create (surface), viewport);
}

WwPainter *
ww_cairo_painter_take (cairo_t *cr, const WwViewport *viewport)
{
  static const WwPainterClass methods = { fill,   stroke, begin_clip,        end_clip,
                                          letter, number, cairo_painter_free };
  CairoPainter *self = g_new (CairoPainter, 1);

  *self = (CairoPainter){ { &methods, *viewport }, cr, NULL, FALSE };
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);

  cairo_set_tolerance (self->cr, 0.2);
  return &self->painter;
}
