/* Each name is one text element. Its halo is a clone beneath it, which follows when it is edited.
 */
#include "export/pictures/ww-svg-private.h"
#include "render/paint/ww-clusters.h"
#include "render/paint/ww-draw-log.h"
#include "render/paint/ww-glyphs.h"

#define LEAST_TURN 0.02f   /* radians from end to end; a name that turns less is straight */
#define BASELINE_ROOM 1.6f /* times the text's length, for a wider font or a longer name */
#define MOST_TURN 0.95f    /* of a circle, that a baseline runs through */

static const char *const face_attributes[WW_N_FONTS] = {
  [WW_FONT_ROMAN] = "",
  [WW_FONT_BOLD] = " font-weight=\"600\"",
  [WW_FONT_ITALIC] = " font-style=\"italic\"",
  [WW_FONT_BOLD_ITALIC] = " font-weight=\"600\" font-style=\"italic\"",
  [WW_FONT_NUMBERS] = " font-stretch=\"semi-condensed\"",
};

/* Opens a group that has the font and the halo. Returns the number in the id that the one element
 * in it must have. */
static int
begin_group (WwSvgPainter *self, WwFont font, float size, WwInk ink, WwInk halo, float halo_width)
{
  int id = ++self->n_ids;

  g_string_append_printf (self->svg, "<g text-anchor=\"middle\" font-family=\"%s\"%s",
                          ww_font_get_families (font), face_attributes[ww_font_get_face (font)]);
  ww_svg_add_attribute (self->svg, "font-size", size * self->painter.viewport.density);
  ww_svg_add_ink (self->svg, "fill", ink);
  if (halo.opacity > 0) {
    if (self->readers == WW_SVG_FOR_ALL)
      g_string_append_printf (self->svg, "><use xlink:href=\"#%s%d\" fill=\"none\"", self->prefix,
                              id);
    ww_svg_add_ink (self->svg, "stroke", halo);
    ww_svg_add_attribute (self->svg, "stroke-width", halo_width * self->painter.viewport.density);
    g_string_append (self->svg, self->readers == WW_SVG_FOR_ALL ? "/" : " paint-order=\"stroke\"");
  }
  g_string_append_c (self->svg, '>');
  return id;
}

static void
begin_element (WwSvgPainter *self, const char *name, int id)
{
  g_string_append_printf (self->svg, "<%s", name);
  if (self->readers == WW_SVG_FOR_ALL)
    g_string_append_printf (self->svg, " id=\"%s%d\"", self->prefix, id);
}

static void
add_spacing (WwSvgPainter *self, const WwLettering *lettering)
{
  if (lettering->tracking != 0)
    ww_svg_add_attribute (self->svg, "letter-spacing",
                          lettering->tracking * self->painter.viewport.density);
}

/* Ends the start tag, and adds the content and the end tag of @element. */
static void
add_content (GString *svg, const char *text, const char *element)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (svg, ">%s</%s>", escaped, element);
}

static void
add_straight (WwSvgPainter *self, const WwLettering *lettering, int id)
{
  g_auto (GStrv) lines = g_strsplit (lettering->text, "\n", -1);
  double density = self->painter.viewport.density,
         first = WW_BASELINE * lettering->size - ww_lettering_depth (lettering) / 2;

  begin_element (self, "text", id);
  ww_svg_begin_transform (self, lettering->bend.centre);
  ww_svg_add_rotation (self->svg, lettering->bend.angle);
  g_string_append_c (self->svg, '"');
  ww_svg_add_attribute (self->svg, "y", first * density);
  add_spacing (self, lettering);
  if (g_strv_length (lines) <= 1) {
    add_content (self->svg, lettering->text, "text");
    return;
  }
  g_string_append_c (self->svg, '>');
  for (int i = 0; lines[i] != NULL; i++) {
    g_string_append (self->svg, "<tspan x=\"0\"");
    ww_svg_add_attribute (self->svg, "y",
                          (first + (double) i * WW_LEADING * lettering->size) * density);
    add_content (self->svg, lines[i], "tspan");
  }
  g_string_append (self->svg, "</text>");
}

static void
add_spot (GString *svg, char command, double x, double y)
{
  g_string_append_c (svg, command);
  ww_svg_add_number (svg, x, 10);
  g_string_append_c (svg, ' ');
  ww_svg_add_number (svg, y, 10);
}

/* Two arcs for the letters to stand on, with the next id. */
static void
define_arc (WwSvgPainter *self, const WwLettering *line)
{
  const WwViewport *viewport = &self->painter.viewport;
  float drop = WW_BASELINE * line->size / ww_viewport_zoom (viewport);
  float radius = fabsf (1 / line->bend.curvature - drop);
  float length = ww_min (BASELINE_ROOM * (ww_lettering_width (line) + line->size) /
                             ww_viewport_zoom (viewport),
                         MOST_TURN * WW_TAU / fabsf (line->bend.curvature));

  g_string_append_printf (self->svg, "<path id=\"%s%d\" d=\"", self->prefix, ++self->n_ids);
  for (int i = -1; i <= 1; i++) {
    WwPoint p = ww_bend_point (&line->bend, (float) i * length / 2, drop);

    if (i >= 0) {
      add_spot (self->svg, 'A', radius * viewport->scale, radius * viewport->scale);
      g_string_append_printf (self->svg, " 0 0 %d", line->bend.curvature > 0);
    }
    add_spot (self->svg, i < 0 ? 'M' : ' ', ww_viewport_x (viewport, p),
              ww_viewport_y (viewport, p));
  }
  g_string_append (self->svg, "\"/>");
}

typedef struct {
  const WwViewport *viewport;
  float size;
  cairo_t *cr;
} Tracing;

static void
trace_cluster (const WwCluster *cluster, gpointer data)
{
  const Tracing *ctx = data;

  ww_cluster_add_outlines (cluster, ctx->size, ctx->viewport, ctx->cr);
}

static void
add_outlines (WwSvgPainter *self, const WwLettering *lettering)
{
  static const char *const commands[] = { [CAIRO_PATH_MOVE_TO] = "M",
                                          [CAIRO_PATH_LINE_TO] = "L",
                                          [CAIRO_PATH_CURVE_TO] = "C  ",
                                          [CAIRO_PATH_CLOSE_PATH] = "" };
  g_autoptr (cairo_surface_t) surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  Tracing ctx = { .viewport = &self->painter.viewport,
                  .size = lettering->size,
                  .cr = cairo_create (surface) };

  ww_lettering_set (lettering, ww_viewport_zoom (ctx.viewport), trace_cluster, &ctx);

  cairo_path_t *path = cairo_copy_path (ctx.cr);

  ww_draw_log_check (path->status);
  g_string_append (self->svg, "<path d=\"");
  for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
       step += step->header.length) {
    if (step->header.type == CAIRO_PATH_CLOSE_PATH)
      g_string_append_c (self->svg, 'Z');
    for (int i = 1; i < step->header.length; i++)
      add_spot (self->svg, commands[step->header.type][i - 1], step[i].point.x, step[i].point.y);
  }
  g_string_append (self->svg, "\"/>");
  cairo_path_destroy (path);
  cairo_destroy (ctx.cr);
}

/* librsvg cannot set text on a path, and says so by lacking the feature "Text". It is shown the
 * outlines of the letters. */
static void
add_curved (WwSvgPainter *self, const WwLettering *lettering, int id)
{
  g_autoptr (GArray) lines =
      ww_lettering_split (lettering, ww_viewport_zoom (&self->painter.viewport));
  int first = self->n_ids + 1;

  g_string_append (self->svg, "<defs>");
  for (guint i = 0; i < lines->len; i++)
    define_arc (self, &g_array_index (lines, WwLettering, i));
  g_string_append (self->svg, "</defs>");
  if (self->readers == WW_SVG_FOR_ALL) {
    begin_element (self, "switch", id);
    g_string_append (self->svg,
                     "><text requiredFeatures=\"http://www.w3.org/TR/SVG11/feature#Text\"");
  } else {
    g_string_append (self->svg, "<text");
  }
  add_spacing (self, lettering);
  g_string_append_c (self->svg, '>');
  for (guint i = 0; i < lines->len; i++) {
    g_string_append_printf (self->svg, "<textPath xlink:href=\"#%s%d\" startOffset=\"50%%\"",
                            self->prefix, first + (int) i);
    add_content (self->svg, g_array_index (lines, WwLettering, i).text, "textPath");
  }
  g_string_append (self->svg, "</text>");
  if (self->readers == WW_SVG_FOR_ALL) {
    add_outlines (self, lettering);
    g_string_append (self->svg, "</switch>");
  }
}

/* Warns of what the installed fonts cannot draw. FALSE if there is any such thing. */
static gboolean
check_glyphs (const WwLettering *lettering)
{
  g_autofree char *line = g_strdelimit (g_strdup (lettering->text), "\n", ' ');
  g_autoptr (PangoLayout) layout = ww_font_layout (lettering->font, line, 0);

  ww_glyphs_warn_kept (line, pango_layout_get_text (layout));
  return g_str_equal (line, pango_layout_get_text (layout));
}

/* A name whose letters no font here has could not be outlined, so it stays straight. */
void
ww_svg_draw_text (WwPainter *painter, const WwLettering *lettering)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;
  g_autofree char *text = ww_glyphs_replace_invalid (lettering->text);
  gboolean has_glyphs = g_str_is_ascii (text) || check_glyphs (lettering);
  float turn = lettering->bend.curvature * ww_lettering_width (lettering) /
               ww_viewport_zoom (&painter->viewport);
  WwLettering valid = *lettering;
  int id = begin_group (self, lettering->font, lettering->size, lettering->ink, lettering->halo,
                        ww_lettering_halo_width (lettering));

  valid.text = text;
  if (fabsf (turn) > LEAST_TURN && has_glyphs)
    add_curved (self, &valid, id);
  else
    add_straight (self, &valid, id);
  g_string_append (self->svg, "</g>\n");
}

void
ww_svg_draw_numbers (WwPainter *painter, const WwNumber *numbers, int count, float size, WwInk ink,
                     WwInk halo)
{
  WwSvgPainter *self = (WwSvgPainter *) painter;

  begin_element (self, "g", begin_group (self, WW_FONT_NUMBERS, size, ink, halo, size / 8));
  g_string_append (self->svg, ">\n");
  for (int i = 0; i < count; i++) {
    g_string_append (self->svg, "<text");
    ww_svg_add_attribute (self->svg, "x", ww_viewport_x (&painter->viewport, numbers[i].centre));
    ww_svg_add_attribute (self->svg, "y",
                          ww_viewport_y (&painter->viewport, numbers[i].centre) +
                              size * painter->viewport.density * WW_DIGIT_HEIGHT / 2);
    g_string_append_printf (self->svg, ">%s</text>\n", numbers[i].text);
  }
  g_string_append (self->svg, "</g></g>\n");
}
