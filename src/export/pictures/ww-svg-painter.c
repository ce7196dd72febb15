#include "export/pictures/ww-svg.h"
#include "render/paint/ww-drawing.h"
#include "render/paint/ww-glyphs.h"

#define GLYPH_SIZE 100.f /* pixels to a drawing's unit, where it is defined */

typedef struct {
  WwPainter painter;
  GString *svg;
  char *prefix;
  GHashTable *stamps; /* drawing → the number in its id */
  int n_ids;
} SvgPainter;

static const char *const font_attributes[WW_N_FONTS] = {
  [WW_FONT_ROMAN] = "",
  [WW_FONT_BOLD] = " font-weight=\"600\"",
  [WW_FONT_ITALIC] = " font-style=\"italic\"",
  [WW_FONT_NUMBERS] = " font-stretch=\"semi-condensed\"",
};

static void
add_number (GString *svg, double value, int parts)
{
  ww_text_append_double (svg, rint (value * parts) / parts + 0.);
}

static void
add_attribute (GString *svg, const char *name, double value)
{
  g_string_append_printf (svg, " %s=\"", name);
  add_number (svg, value, 100);
  g_string_append_c (svg, '"');
}

static void
add_ink (GString *svg, const char *role, WwInk ink)
{
  g_string_append_printf (svg, " %s=\"#%06x\"", role, ink.color);
  if (ink.opacity < 1)
    add_attribute (svg, g_str_equal (role, "fill") ? "fill-opacity" : "stroke-opacity",
                   ink.opacity);
}

/* Opens a transform attribute, with a translation to @p. */
static void
begin_transform (SvgPainter *self, WwPoint p)
{
  g_string_append (self->svg, " transform=\"translate(");
  add_number (self->svg, ww_viewport_x (&self->painter.viewport, p), 10);
  g_string_append_c (self->svg, ' ');
  add_number (self->svg, ww_viewport_y (&self->painter.viewport, p), 10);
  g_string_append_c (self->svg, ')');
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

/* In relative steps between rounded places, which is short and does not drift. */
static void
add_steps (SvgPainter *self, const WwPath *path)
{
  const WwPoint *points = (const WwPoint *) path->points->data;
  double last_x = 0, last_y = 0;

  for (int figure = 0, i = 0; figure < (int) path->ends->len; figure++) {
    for (int first = i; i < g_array_index (path->ends, int, figure); i++) {
      double x = rint (10 * ww_viewport_x (&self->painter.viewport, points[i])),
             y = rint (10 * ww_viewport_y (&self->painter.viewport, points[i]));

      g_string_append_c (self->svg, get_path_command (i, first));
      add_number (self->svg, (x - last_x) / 10, 10);
      g_string_append_c (self->svg, ' ');
      add_number (self->svg, (y - last_y) / 10, 10);
      last_x = x;
      last_y = y;
    }
  }
}

static void
begin_path (SvgPainter *self, const WwPath *path)
{
  g_string_append (self->svg, "<path d=\"");
  add_steps (self, path);
  g_string_append_c (self->svg, '"');
}

static void
fill (WwPainter *painter, const WwPath *path, WwInk ink)
{
  SvgPainter *self = (SvgPainter *) painter;

  if (path->ends->len == 0)
    return;
  begin_path (self, path);
  add_ink (self->svg, "fill", ink);
  g_string_append (self->svg, "/>\n");
}

static void
stroke (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  SvgPainter *self = (SvgPainter *) painter;

  if (path->ends->len == 0)
    return;
  begin_path (self, path);
  g_string_append (self->svg, " fill=\"none\"");
  add_ink (self->svg, "stroke", ink);
  add_attribute (self->svg, "stroke-width", width * painter->viewport.density);
  g_string_append (self->svg, "/>\n");
}

static void
begin_clip (WwPainter *painter, const WwPath *path, gboolean outside)
{
  SvgPainter *self = (SvgPainter *) painter;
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
  g_string_append (((SvgPainter *) painter)->svg, "</g>\n");
}

static void
begin_text (SvgPainter *self, WwFont font, float size, WwInk ink, WwInk halo, float halo_width)
{
  g_string_append_printf (self->svg, "<g text-anchor=\"middle\" font-family=\"%s\"%s",
                          ww_font_get_families (font), font_attributes[font]);
  add_attribute (self->svg, "font-size", size * self->painter.viewport.density);
  add_ink (self->svg, "fill", ink);
  if (halo.opacity > 0) {
    add_ink (self->svg, "stroke", halo);
    add_attribute (self->svg, "stroke-width", halo_width * self->painter.viewport.density);
    g_string_append (self->svg, " paint-order=\"stroke\"");
  }
  g_string_append_c (self->svg, '>');
}

typedef struct {
  SvgPainter *self;
  double drop; /* pixels down to the baseline */
} Setting;

static void
add_text (const Setting *setting, const char *text, gssize length, WwPoint centre, float angle,
          double spacing)
{
  GString *svg = setting->self->svg;
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (svg, "<text");
  begin_transform (setting->self, centre);
  if (angle != 0) {
    g_string_append (svg, "rotate(");
    add_number (svg, angle * 360 / WW_TAU, 10);
    g_string_append_c (svg, ')');
  }
  g_string_append_c (svg, '"');
  add_attribute (svg, "y", setting->drop);
  if (spacing > 0)
    add_attribute (svg, "letter-spacing", spacing);
  g_string_append_printf (svg, ">%s</text>", escaped);
}

static void
add_cluster (const WwCluster *cluster, gpointer setting)
{
  if (*cluster->text != ' ')
    add_text (setting, cluster->text, cluster->glyphs.item->length, cluster->centre, cluster->angle,
              0);
}

/* Warns of what the installed fonts cannot draw. FALSE if there is any such thing. */
static gboolean
check_glyphs (const WwLettering *lettering)
{
  g_autoptr (PangoLayout) layout = ww_font_layout (lettering->font, lettering->text, 0);

  ww_glyphs_warn_kept (lettering->text, pango_layout_get_text (layout));
  return g_str_equal (lettering->text, pango_layout_get_text (layout));
}

/* librsvg has no text on a path, so a bent name is set letter by letter, with a title. That takes a
 * font with its letters; without one, the name stays straight and is left to the reader's fonts. */
static void
letter (WwPainter *painter, const WwLettering *lettering)
{
  SvgPainter *self = (SvgPainter *) painter;
  Setting setting = { self, WW_BASELINE * lettering->size * painter->viewport.density };
  g_autofree char *text = ww_glyphs_replace_invalid (lettering->text);
  gboolean has_glyphs = g_str_is_ascii (text) || check_glyphs (lettering);

  begin_text (self, lettering->font, lettering->size, lettering->ink, lettering->halo,
              ww_lettering_halo_width (lettering));
  if (lettering->bend.curvature == 0 || !has_glyphs) {
    add_text (&setting, text, -1, lettering->bend.centre, lettering->bend.angle,
              lettering->tracking * painter->viewport.density);
  } else {
    g_autofree char *escaped = g_markup_escape_text (text, -1);

    g_string_append_printf (self->svg, "<title>%s</title>", escaped);
    ww_lettering_set (lettering, ww_viewport_zoom (&painter->viewport), add_cluster, &setting);
  }
  g_string_append (self->svg, "</g>\n");
}

static void
number (WwPainter *painter, const WwNumber *numbers, int count, float size, WwInk ink, WwInk halo)
{
  SvgPainter *self = (SvgPainter *) painter;

  begin_text (self, WW_FONT_NUMBERS, size, ink, halo, size / 8);
  for (int i = 0; i < count; i++) {
    g_string_append (self->svg, "<text");
    add_attribute (self->svg, "x", ww_viewport_x (&painter->viewport, numbers[i].centre));
    add_attribute (self->svg, "y",
                   ww_viewport_y (&painter->viewport, numbers[i].centre) +
                       size * painter->viewport.density * WW_DIGIT_HEIGHT / 2);
    g_string_append_printf (self->svg, ">%s</text>\n", numbers[i].text);
  }
  g_string_append (self->svg, "</g>\n");
}

static int
define_symbol (SvgPainter *self, const WwDrawing *drawing)
{
  WwViewport viewport = self->painter.viewport;
  int id = ++self->n_ids;

  g_hash_table_insert (self->stamps, (gpointer) drawing, GINT_TO_POINTER (id));
  g_string_append_printf (self->svg, "<defs><g id=\"%s%d\">\n", self->prefix, id);
  self->painter.viewport = (WwViewport){ .scale = 1, .density = 1 };
  ww_drawing_paint (drawing, (WwPoint){ 0, 0 }, GLYPH_SIZE, &self->painter);
  self->painter.viewport = viewport;
  g_string_append (self->svg, "</g></defs>\n");
  return id;
}

static void
stamp (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size)
{
  SvgPainter *self = (SvgPainter *) painter;
  int id = GPOINTER_TO_INT (g_hash_table_lookup (self->stamps, drawing));

  if (id == 0)
    id = define_symbol (self, drawing);
  g_string_append_printf (self->svg, "<use xlink:href=\"#%s%d\"", self->prefix, id);
  begin_transform (self, at);
  g_string_append (self->svg, "scale(");
  add_number (self->svg, size * painter->viewport.density / GLYPH_SIZE, 10000);
  g_string_append (self->svg, ")\"/>\n");
}

static void
svg_painter_free (WwPainter *painter)
{
  g_autofree SvgPainter *self = (SvgPainter *) painter;

  g_string_append (self->svg, "</g>\n");
  g_hash_table_unref (self->stamps);
  g_free (self->prefix);
}

WwPainter *
ww_svg_painter_new (GString *svg, const char *prefix, const WwViewport *viewport)
{
  static const WwPainterClass methods = { .fill = fill,
                                          .stroke = stroke,
                                          .begin_clip = begin_clip,
                                          .end_clip = end_clip,
                                          .draw_text = letter,
                                          .draw_numbers = number,
                                          .draw_symbol = stamp,
                                          .free = svg_painter_free };
  SvgPainter *self = g_new (SvgPainter, 1);

  *self = (SvgPainter){ .painter = { &methods, *viewport, NULL },
                        .svg = svg,
                        .prefix = g_strdup (prefix),
                        .stamps = g_hash_table_new (NULL, NULL),
                        .n_ids = 0 };
  g_string_append (svg, "<g stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
  return &self->painter;
}
