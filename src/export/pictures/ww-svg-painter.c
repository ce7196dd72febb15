#include "export/pictures/ww-svg-private.h"
#include "render/paint/ww-drawing.h"

#define GLYPH_SIZE 100.f /* pixels to a drawing's unit, where it is defined */

void
ww_svg_add_number (GString *svg, double value, int parts)
{
  ww_text_append_double (svg, rint (value * parts) / parts + 0.);
}

void
ww_svg_add_attribute (GString *svg, const char *name, double value)
{
  g_string_append_printf (svg, " %s=\"", name);
  ww_svg_add_number (svg, value, 100);
  g_string_append_c (svg, '"');
}

void
ww_svg_add_ink (GString *svg, const char *role, WwInk ink)
{
  g_string_append_printf (svg, " %s=\"#%06x\"", role, ink.color);
  if (ink.opacity < 1)
    ww_svg_add_attribute (svg, g_str_equal (role, "fill") ? "fill-opacity" : "stroke-opacity",
                          ink.opacity);
}

void
ww_svg_begin_transform (WwSvgPainter *self, WwPoint p)
{
  g_string_append (self->svg, " transform=\"translate(");
  ww_svg_add_number (self->svg, ww_viewport_x (&self->painter.viewport, p), 10);
  g_string_append_c (self->svg, ' ');
  ww_svg_add_number (self->svg, ww_viewport_y (&self->painter.viewport, p), 10);
  g_string_append_c (self->svg, ')');
}

void
ww_svg_add_rotation (GString *svg, float angle)
{
  if (angle == 0)
    return;
  g_string_append (svg, "rotate(");
  ww_svg_add_number (svg, angle * 360 / WW_TAU, 10);
  g_string_append_c (svg, ')');
}

/* The letter before the point @i of a path, whose current figure begins at @first. */
static char
get_path_command (guint i, guint first)
{
  if (i == 0)
    return 'M';
  if (i == first)
    return 'm';
  if (i == 1)
    return 'l';
  return ' ';
}

/* In relative steps between rounded places, which is short and does not drift. A web page has
 * its lines at several zooms, so each can be coarser. */
static void
add_steps (WwSvgPainter *self, const WwPath *path)
{
  const WwPoint *points = (const WwPoint *) path->points->data;
  int parts = self->readers == WW_SVG_FOR_BROWSERS ? 4 : 10; /* of a pixel */
  double last_x = 0, last_y = 0;

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++) {
    for (int first = i; i < g_array_index (path->ends, int, figure); i++) {
      double x = rint (parts * ww_viewport_x (&self->painter.viewport, points[i])),
             y = rint (parts * ww_viewport_y (&self->painter.viewport, points[i]));

      g_string_append_c (self->svg, get_path_command (i, first));
      ww_svg_add_number (self->svg, (x - last_x) / parts, 100);
      g_string_append_c (self->svg, ' ');
      ww_svg_add_number (self->svg, (y - last_y) / parts, 100);
      last_x = x;
      last_y = y;
    }
  }
}

static void
begin_path (WwSvgPainter *self, const WwPath *path)
{
  g_string_append (self->svg, "<path d=\"");
  add_steps (self, path);
  g_string_append_c (self->svg, '"');
}

static void
fill (WwPainter *painter, const WwPath *path, WwInk ink)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;

  if (path->ends->len == 0)
    return;
  begin_path (self, path);
  ww_svg_add_ink (self->svg, "fill", ink);
  g_string_append (self->svg, "/>\n");
}

static void
stroke (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;

  if (path->ends->len == 0)
    return;
  begin_path (self, path);
  g_string_append (self->svg, " fill=\"none\"");
  ww_svg_add_ink (self->svg, "stroke", ink);
  ww_svg_add_attribute (self->svg, "stroke-width", width * painter->viewport.density);
  g_string_append (self->svg, "/>\n");
}

static void
begin_clip (WwPainter *painter, const WwPath *path, gboolean outside)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;
  int id = ++self->n_ids;

  g_string_append_printf (self->svg, "<clipPath id=\"%s%d\"><path%s d=\"", self->prefix, id,
                          outside ? " clip-rule=\"evenodd\"" : "");
  add_steps (self, path);
  if (outside)
    g_string_append_printf (self->svg, "M0 0H%dV%dH0Z", painter->viewport.width,
                            painter->viewport.height);
  g_string_append_printf (self->svg, "\"/></clipPath>\n<g clip-path=\"url(#%s%d)\">\n",
                          self->prefix, id);
}

static void
end_clip (WwPainter *painter)
{
  g_string_append (((WwSvgPainter *) painter)->svg, "</g>\n");
}

/* Returns the number in the id of a new group, which the caller fills and closes. */
static int
begin_definition (WwSvgPainter *self, gconstpointer art)
{
  int id = ++self->n_ids;

  g_hash_table_insert (self->stamps, (gpointer) art, GINT_TO_POINTER (id));
  g_string_append_printf (self->svg, "<defs><g id=\"%s%d\">\n", self->prefix, id);
  return id;
}

static int
define_drawing (WwSvgPainter *self, const WwDrawing *drawing)
{
  WwViewport viewport = self->painter.viewport;
  int id = begin_definition (self, drawing);

  self->painter.viewport = (WwViewport){ .scale = 1, .density = 1 };
  ww_drawing_paint (drawing, (WwPoint){ 0, 0 }, GLYPH_SIZE, &self->painter);
  self->painter.viewport = viewport;
  g_string_append (self->svg, "</g></defs>\n");
  return id;
}

static int
define_artwork (WwSvgPainter *self, const WwArtwork *artwork)
{
  g_autofree char *uri = ww_artwork_to_uri (artwork);
  WwRect box = ww_artwork_get_bounds (artwork);
  int id = begin_definition (self, artwork);

  g_string_append (self->svg, "<image");
  ww_svg_add_attribute (self->svg, "x", GLYPH_SIZE * box.x0);
  ww_svg_add_attribute (self->svg, "y", GLYPH_SIZE * box.y0);
  ww_svg_add_attribute (self->svg, "width", GLYPH_SIZE * (box.x1 - box.x0));
  ww_svg_add_attribute (self->svg, "height", GLYPH_SIZE * (box.y1 - box.y0));
  g_string_append_printf (self->svg,
                          " preserveAspectRatio=\"none\" xlink:href=\"%s\"/>\n</g></defs>\n", uri);
  return id;
}

static void
add_use (WwSvgPainter *self, int id, const WwPose *pose)
{
  g_string_append_printf (self->svg, "<use xlink:href=\"#%s%d\"", self->prefix, id);
  ww_svg_begin_transform (self, pose->at);
  ww_svg_add_rotation (self->svg, pose->angle);
  g_string_append (self->svg, pose->mirrored ? "scale(-1 1)scale(" : "scale(");
  ww_svg_add_number (self->svg, pose->size * self->painter.viewport.density / GLYPH_SIZE, 10000);
  g_string_append (self->svg, ")\"/>\n");
}

static void
draw_posed (WwPainter *painter, const WwDrawing *drawing, const WwPose *pose)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;
  int id = GPOINTER_TO_INT (g_hash_table_lookup (self->stamps, drawing));

  add_use (self, id != 0 ? id : define_drawing (self, drawing), pose);
}

static void
draw_symbol (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size)
{
  draw_posed (painter, drawing, &(WwPose){ .at = at, .size = size });
}

static void
draw_artwork (WwPainter *painter, const WwArtwork *artwork, const WwPose *pose)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;
  int id = GPOINTER_TO_INT (g_hash_table_lookup (self->stamps, artwork));

  add_use (self, id != 0 ? id : define_artwork (self, artwork), pose);
}

static void
svg_painter_free (WwPainter *painter)
{
  g_autofree WwSvgPainter *self = (WwSvgPainter *) painter;

  g_string_append (self->svg, "</g>\n");
  g_hash_table_unref (self->stamps);
  g_free (self->prefix);
}

WwPainter *
ww_svg_painter_new (GString *svg, const char *prefix, const WwViewport *viewport,
                    WwSvgReaders readers)
{
  static const WwPainterClass methods = { .fill = fill,
                                          .stroke = stroke,
                                          .begin_clip = begin_clip,
                                          .end_clip = end_clip,
                                          .draw_text = ww_svg_draw_text,
                                          .draw_numbers = ww_svg_draw_numbers,
                                          .draw_symbol = draw_symbol,
                                          .draw_posed = draw_posed,
                                          .draw_artwork = draw_artwork,
                                          .free = svg_painter_free };
  WwSvgPainter *self = g_new (WwSvgPainter, 1);

  *self = (WwSvgPainter){ .painter = { &methods, *viewport, NULL },
                          .svg = svg,
                          .readers = readers,
                          .prefix = g_strdup (prefix),
                          .stamps = g_hash_table_new (NULL, NULL),
                          .n_ids = 0 };
  g_string_append (svg, "<g stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
  return &self->painter;
}
