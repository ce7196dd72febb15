#include "export/pictures/ww-svg.h"

#include <glib/gi18n.h>

#include "model/ww-entity-class.h"

#define QUALITY 86

typedef void (*LayerFunc) (const WwLayout *layout, WwLayers layers, WwPainter *painter);

typedef struct {
  GString *svg;
  const WwLayout *layout;
  WwViewport whole, map;
} Document;

/* From the bottom up, with the borders of areas between the two. */
static const WwLayer lower_lines[] = { WW_LAYER_CONTOURS, WW_LAYER_RIVER_GLOW, WW_LAYER_RIVERS };
static const WwLayer upper_lines[] = { WW_LAYER_CELLS, WW_LAYER_WIND, WW_LAYER_ROADS,
                                       WW_LAYER_STAMPS, WW_LAYER_SHAPES };

/* The first @count of a width, a height, an x and a y. */
static void
add_lengths (GString *svg, const double *values, int count, const char *unit)
{
  static const char *const names[] = { "width", "height", "x", "y" };

  for (int i = 0; i < count; i++) {
    g_string_append_printf (svg, " %s=\"", names[i]);
    ww_text_append_double (svg, ww_round_to (values[i], 100) + 0.);
    g_string_append_printf (svg, "%s\"", unit);
  }
}

/* One that is @on_map counts in the pixels of the map's part of the picture, and is clipped to it.
 */
static void
begin_layer (const Document *ctx, const char *id, const char *label, gboolean on_map)
{
  g_autofree char *escaped = g_markup_escape_text (label, -1);

  g_string_append_printf (
      ctx->svg, "<g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\"", id, escaped);
  if (on_map && ww_layout_has_surround (ctx->layout))
    g_string_append_printf (ctx->svg, " transform=\"translate(%d %d)\" clip-path=\"url(#window)\"",
                            ctx->map.x - ctx->whole.x, ctx->map.y - ctx->whole.y);
  g_string_append (ctx->svg, ">\n");
}

/* A layer that has nothing on it is left out. */
static void
add_layer (const Document *ctx, WwChoice name, LayerFunc draw, WwLayers layers, gboolean on_map)
{
  g_autofree char *prefix = g_strconcat (name.id, "-", NULL);
  gsize start = ctx->svg->len;

  begin_layer (ctx, name.id, _ (name.label), on_map);

  WwPainter *painter =
      ww_svg_painter_new (ctx->svg, prefix, on_map ? &ctx->map : &ctx->whole, WW_SVG_FOR_ALL);
  gsize content = ctx->svg->len;

  draw (ctx->layout, layers, painter);

  /* It may have set a clip, and drawn nothing within it. */
  const char *drawn = ctx->svg->str + content;
  gboolean is_empty = strstr (drawn, " fill=") == NULL && strstr (drawn, "<use") == NULL;

  ww_painter_free (painter);
  g_string_append (ctx->svg, "</g>\n");
  if (is_empty)
    g_string_truncate (ctx->svg, start);
}

static void
add_named_lines (const Document *ctx, WwChoice name, WwLayers layers)
{
  add_layer (ctx, name, ww_layout_draw_lines, layers, TRUE);
}

static void
add_lines (const Document *ctx, WwLayer layer)
{
  if (layer < WW_N_LAYERS)
    add_named_lines (ctx, ww_layers[layer].choice, WW_BIT (layer));
}

static void
add_map_layers (const Document *ctx)
{
  add_lines (ctx, WW_LAYER_HEX_CRAWL);
  add_named_lines (ctx, (WwChoice){ "terrain", N_ ("Terrain") }, WW_TERRAIN_SYMBOLS);
  add_lines (ctx, WW_LAYER_REGIONS);
  add_lines (ctx, WW_LAYER_MARITIME_ZONES);
  add_named_lines (ctx, (WwChoice){ "coast", N_ ("Coast") }, WW_COASTLINE);
  for (gsize i = 0; i < G_N_ELEMENTS (lower_lines); i++)
    add_lines (ctx, lower_lines[i]);
  for (WwAreaLook look = 0; look < WW_N_AREA_LOOKS; look++)
    WW_FOR_EACH_AREA_KIND (kind)
      if (ww_table_get_area_kind (kind)->look == look)
        add_lines (ctx, ww_table_get_area_kind (kind)->borders_layer);
  for (gsize i = 0; i < G_N_ELEMENTS (upper_lines); i++)
    add_lines (ctx, upper_lines[i]);
  add_named_lines (ctx, (WwChoice){ "sites", N_ ("Sites") }, WW_LAYER (LOCATIONS));
  add_lines (ctx, WW_LAYER_FOG);
  add_lines (ctx, WW_LAYER_GRID);
  add_lines (ctx, WW_LAYER_PARTY);
  add_layer (ctx, ww_layers[WW_LAYER_LABELS].choice, ww_layout_draw_labels, WW_LAYER (LABELS),
             TRUE);
  add_layer (ctx, ww_layers[WW_LAYER_LOCATIONS].choice, ww_layout_draw_labels, WW_LAYER (LOCATIONS),
             TRUE);
}

static void
draw_paper (const WwLayout *layout, WwLayers layers, WwPainter *painter)
{
  ww_layout_draw_paper (layout, painter);
}

static void
draw_frame (const WwLayout *layout, WwLayers layers, WwPainter *painter)
{
  ww_layout_draw_frame (layout, painter);
}

static gboolean
add_ground (const Document *ctx, WwJob *job, GError **error)
{
  static const WwChoice name = { "ground", N_ ("Ground") };

  if (ww_scene_is_vector (ctx->layout->scene)) {
    add_layer (ctx, name, draw_paper, 0, TRUE);
    return ww_job_advance (job, 0, N_ ("Drawing"), error);
  }

  WwBandedPicture backing = ww_banded_picture_of_backing (ctx->layout, &ctx->map);
  g_autoptr (GBytes) jpeg = ww_jpeg_encode (&backing, QUALITY, job, error);

  if (jpeg == NULL)
    return FALSE;

  g_autofree char *base64 =
      g_base64_encode (g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
  double stretch = ctx->map.scale / backing.viewport.scale;

  begin_layer (ctx, name.id, _ (name.label), TRUE);
  g_string_append (ctx->svg, "<image");
  add_lengths (ctx->svg,
               (double[]){ backing.viewport.width * stretch, backing.viewport.height * stretch,
                           backing.viewport.x * stretch - ctx->map.x,
                           backing.viewport.y * stretch - ctx->map.y },
               4, "");
  g_string_append_printf (
      ctx->svg, " preserveAspectRatio=\"none\" xlink:href=\"data:image/jpeg;base64,%s\"/>\n</g>\n",
      base64);
  return TRUE;
}

static void
begin_document (const Document *ctx)
{
  const WwLayout *layout = ctx->layout;
  g_autofree char *name = ww_layout_dup_title (layout), *title = g_markup_escape_text (name, -1);
  g_autofree char *grid = ww_describe_grid (layout->scene->map);
  double unit = layout->on_paper ? WW_MM_PER_INCH / layout->dpi : 1;

  g_string_append (
      ctx->svg,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
      "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
  add_lengths (ctx->svg,
               layout->page != NULL
                   ? (double[]){ layout->page->width, layout->page->height }
                   : (double[]){ layout->viewport.width * unit, layout->viewport.height * unit },
               2, layout->on_paper ? "mm" : "");
  g_string_append_printf (ctx->svg, " viewBox=\"0 0 %d %d\">\n<title>%s</title>\n",
                          ctx->whole.width, ctx->whole.height, title);
  if (grid != NULL)
    g_string_append_printf (ctx->svg, "<metadata>%s</metadata>\n", grid);
  if (!ww_layout_has_surround (layout))
    return;
  g_string_append_printf (
      ctx->svg,
      "<defs><clipPath id=\"window\"><rect width=\"%d\" height=\"%d\"/></clipPath></defs>\n",
      ctx->map.width, ctx->map.height);
  begin_layer (ctx, "page", _ ("Page"), FALSE);
  g_string_append_printf (ctx->svg, "<rect width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>\n</g>\n",
                          ctx->whole.width, ctx->whole.height);
}

gboolean
ww_svg_write (const WwLayout *layout, WwOutput *output, WwJob *job, GError **error)
{
  g_return_val_if_fail (layout != NULL, FALSE);

  g_autoptr (GString) svg = g_string_new (NULL);
  WwViewport fine = ww_viewport_resample (&layout->viewport, ww_layout_get_refinement (layout));
  Document ctx = {
    .svg = svg, .layout = layout, .whole = fine, .map = ww_layout_crop_to_map (layout, &fine)
  };

  begin_document (&ctx);
  if (ctx.map.width > 0 && ctx.map.height > 0) {
    if (!add_ground (&ctx, job, error))
      return FALSE;
    add_map_layers (&ctx);
  }
  add_layer (&ctx, (WwChoice){ "frame", N_ ("Frame") }, draw_frame, 0, FALSE);
  for (WwLayer layer = WW_LAYER_TITLE; layer <= WW_LAYER_COMPASS; layer++)
    add_layer (&ctx, ww_layers[layer].choice, ww_layout_draw_decorations, WW_BIT (layer), FALSE);
  g_string_append (svg, "</svg>\n");
  ww_output_write (output, svg->str, svg->len);
  return TRUE;
}
