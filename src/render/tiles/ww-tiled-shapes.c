#include "render/tiles/ww-tiled-shapes.h"

#include <pango/pangocairo.h>

#define LINE_WIDTH 2. /* pixels, at any zoom */
#define FILL_OPACITY (50. / 255)
#define EMPTY_SIDE 20. /* of a rectangle or an ellipse that has no size */
#define PIN_RADIUS 10.
#define PIN_SWEEP (235 * G_PI / 180)

static void
set_color (cairo_t *cr, WwColor color, double opacity)
{
  cairo_set_source_rgba (cr, (color >> 16) / 255., (color >> 8 & 0xff) / 255.,
                         (color & 0xff) / 255., opacity);
}

static void
draw_text (cairo_t *cr, const WwTiledLayer *layer, const WwTiledObject *look)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoRectangle extent;

  pango_font_description_set_family (font, look->font != NULL ? look->font : "sans-serif");
  pango_font_description_set_absolute_size (font, look->font_size * PANGO_SCALE);
  pango_font_description_set_weight (font, look->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, look->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, (PangoAlignment) rint (look->align_x * PANGO_ALIGN_RIGHT));
  if (look->wraps)
    pango_layout_set_width (layout, pango_units_from_double (CLAMP (look->width, 1, 1e5)));
  pango_layout_set_text (layout, look->text != NULL ? look->text : "", -1);
  pango_layout_get_pixel_extents (layout, NULL, &extent);
  cairo_rectangle (cr, 0, 0, look->width, look->height);
  cairo_clip (cr);
  cairo_move_to (cr, look->align_x * (look->width - extent.width) - extent.x,
                 look->align_y * (look->height - extent.height));
  set_color (cr, look->color, layer->opacity);
  pango_cairo_show_layout (cr, layout);
}

static void
add_box (cairo_t *cr, const WwTiledObject *look)
{
  cairo_rectangle_t box = { 0, 0, look->width, look->height };

  if (box.width == 0 && box.height == 0)
    box = (cairo_rectangle_t){ -EMPTY_SIDE / 2, -EMPTY_SIDE / 2, EMPTY_SIDE, EMPTY_SIDE };
  if (look->shape == WW_TILED_RECTANGLE || fabs (box.width * box.height) < 1e-6) {
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    return;
  }
  cairo_save (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale (cr, box.width / 2, box.height / 2);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

/* It has the same size at any zoom. */
static void
add_pin (cairo_t *cr, double scale)
{
  double radius = PIN_RADIUS / scale;

  cairo_move_to (cr, 0, 0);
  cairo_arc (cr, 0, -2 * radius, radius, -(G_PI + PIN_SWEEP) / 2, (PIN_SWEEP - G_PI) / 2);
  cairo_close_path (cr);
}

static void
add_outline (cairo_t *cr, const WwTiledObject *look, const WwPoint *points, gsize count,
             double scale)
{
  if (look->shape == WW_TILED_POINT)
    add_pin (cr, scale);
  else if (look->shape == WW_TILED_RECTANGLE || look->shape == WW_TILED_ELLIPSE)
    add_box (cr, look);
  for (gsize i = 0; i < count; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  if (look->shape == WW_TILED_POLYGON)
    cairo_close_path (cr);
}

/* The first point of a line has a dot, and so has the head of a pin. */
static void
add_dot (cairo_t *cr, const WwTiledObject *look, const WwPoint *points, gsize count, double scale)
{
  if (count > 0)
    cairo_arc (cr, points[0].x, points[0].y, 2 * LINE_WIDTH / scale, 0, 2 * G_PI);
  else if (look->shape == WW_TILED_POINT)
    cairo_arc (cr, 0, -2 * PIN_RADIUS / scale, PIN_RADIUS / 2 / scale, 0, 2 * G_PI);
}

void
ww_tiled_draw_shape (cairo_t *cr, const WwTiledLayer *layer, const WwTiledObject *look,
                     double scale)
{
  g_return_if_fail (cr != NULL && layer != NULL && look != NULL);

  gsize size = 0;
  const WwPoint *points = look->points != NULL ? g_bytes_get_data (look->points, &size) : NULL;

  if (look->shape == WW_TILED_TEXT) {
    draw_text (cr, layer, look);
    return;
  }
  cairo_set_line_width (cr, LINE_WIDTH / scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  /* A black shadow comes first, half a line lower and to the right. */
  for (int pass = 0; pass < 2; pass++) {
    WwColor color = pass == 0 ? 0x000000 : layer->color;
    double shift = pass == 0 ? LINE_WIDTH / 2 / scale : 0;

    cairo_save (cr);
    cairo_translate (cr, shift, shift);
    add_outline (cr, look, points, size / sizeof *points, scale);
    if (pass == 1 && look->shape != WW_TILED_POLYLINE) {
      set_color (cr, color, FILL_OPACITY * layer->opacity);
      cairo_fill_preserve (cr);
    }
    set_color (cr, color, layer->opacity);
    cairo_stroke (cr);
    add_dot (cr, look, points, size / sizeof *points, scale);
    cairo_fill (cr);
    cairo_restore (cr);
  }
}
