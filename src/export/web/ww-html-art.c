/* The page's pictures. The ground is a JPEG; all above it is SVG, drawn once for each of a few
 * zooms, with a group for each layer that the reader can switch. */
#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "export/pictures/ww-svg.h"
#include "export/web/ww-html-private.h"
#include "model/ww-entity-class.h"
#include "model/ww-party.h"
#include "render/layers/ww-grid-lines.h"

#define GROUND_PIXELS (3600. * 2250.)
#define LONGEST_SIDE 16384 /* browsers refuse larger pictures */
#define OTHER_GROUND 0.5   /* its side, for one that does not show at first */
#define QUALITY 76
#define STILL_SIDE 900.f /* pixels */
#define STILL_QUALITY 50
/* Black lines on white cost a JPEG far more than shading does. */
#define TWO_TONE_QUALITY 52
#define MOST_SPARE_NAMES 3000 /* more are put in the page only if they are showing */
#define WINDOW_WIDTH 1400.f   /* points, that the decorations are made for */
#define WINDOW_HEIGHT 800.f

static const float line_detail_levels[] = { 0.9f, 2.2f, 5.5f };
static const float label_detail_levels[] = { 0.25f, 0.42f, 0.64f, 0.92f, 1.35f, 2, 3, 4.6f, 7, 11 };

typedef struct {
  WwLayer layer;
  gboolean always; /* It is offered even if it is not showing. */
} LineLayer;

/* From the bottom up, with the borders of areas between the two. */
static const LineLayer lower_lines[] = {
  { .layer = WW_LAYER_CONTOURS },
  { .layer = WW_LAYER_REGIONS },
  { .layer = WW_LAYER_MARITIME_ZONES },
  { .layer = WW_LAYER_RIVER_GLOW },
  { .layer = WW_LAYER_RIVERS, .always = TRUE },
};
static const LineLayer upper_lines[] = {
  { .layer = WW_LAYER_WIND },   { .layer = WW_LAYER_ROADS, .always = TRUE },
  { .layer = WW_LAYER_STAMPS }, { .layer = WW_LAYER_SHAPES },
  { .layer = WW_LAYER_FOG },    { .layer = WW_LAYER_PARTY },
};

/* Thousands of symbols would slow a browser down, so they go into the ground. The players' fog is
 * in both, or it would lag behind when the map moves. */
static void
draw_ground (const WwViewport *viewport, cairo_surface_t *surface, gconstpointer data)
{
  const WwScene *scene = data;

  ww_render_ground (scene, viewport, surface);

  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, viewport);

  ww_render_lines (scene,
                   ww_lines_shown (scene) &
                       (WW_TERRAIN_SYMBOLS | WW_LAYER (CELLS) | WW_LAYER (HEX_CRAWL) |
                        (scene->map->fog->opaque ? WW_LAYER (FOG) : 0)),
                   painter);
}

static gboolean
write_ground (const WwScene *scene, const WwViewport *viewport, WwJsonWriter *writer, WwJob *job,
              GError **error)
{
  g_autoptr (GBytes) jpeg = ww_jpeg_encode (
      &(WwBandedPicture){ .viewport = *viewport, .draw = draw_ground, .data = scene },
      scene->style->is_two_tone ? TWO_TONE_QUALITY : QUALITY, job, error);

  if (jpeg != NULL)
    ww_json_write_base64 (writer, g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
  return jpeg != NULL;
}

static gboolean
has_nations (const WwMap *map)
{
  return ww_map_get_terrain (map) != NULL && ww_table_count (map->nations) > 0;
}

gboolean
ww_html_write_grounds (const WwScene *scene, int width, double share, WwJsonWriter *writer,
                       WwJob *job, GError **error)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  double aspect = scene->bounds.x1 / scene->bounds.y1;
  double pixels = ww_map_get_terrain (scene->map) != NULL || scene->picture != NULL
                      ? GROUND_PIXELS * share
                      : GROUND_PIXELS / (scene->style->grain > 0 ? 16 : 400);
  WwViewport viewport = ww_viewport_for_width (
      scene->bounds,
      width > 0 ? width
                : (int) MAX (1, MIN (sqrt (pixels * aspect), LONGEST_SIDE * MIN (aspect, 1))));

  if (MAX (viewport.width, viewport.height) > LONGEST_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The picture would be %d × %d pixels; the limit is %d a side"),
                    viewport.width, viewport.height, LONGEST_SIDE);
  if (!write_ground (scene, &viewport, ww_json_write_key (writer, "ground"), job, error))
    return FALSE;
  if (!has_nations (scene->map))
    return TRUE;

  /* The fills are drawn into the ground, so a second ground is needed to switch them off. */
  g_autoptr (WwMap) other = ww_map_copy (scene->map);
  WwView *view = ww_map_edit_part (other, WW_PART_VIEW);

  ww_view_set_layer (view, WW_LAYER_NATION_FILL, !ww_view_shows (view, WW_LAYER_NATION_FILL));

  g_autoptr (WwScene) switched = ww_scene_new (other, scene);

  viewport = ww_viewport_resample (&viewport, OTHER_GROUND);
  return write_ground (switched, &viewport, ww_json_write_key (writer, "otherGround"), NULL, error);
}

GBytes *
ww_html_draw_still (const WwMap *map, WwRect area, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  WwExportOptions options = { .format = WW_EXPORT_JPEG,
                              .extent = WW_EXTENT_MAP,
                              .cropped = TRUE,
                              .area = ww_map_get_bounds (map) };
  g_autoptr (WwMap) bare = ww_map_copy (map);

  if (!ww_rect_is_empty (area))
    options.area = ww_rect_intersect (options.area, ww_rect_grow (area, options.area.x1 / 50));

  float width = options.area.x1 - options.area.x0, height = options.area.y1 - options.area.y0;

  options.width = (int) ww_max (STILL_SIDE * width / ww_max (width, height), 1);
  ((WwView *) ww_map_edit_part (bare, WW_PART_VIEW))->layers &= ~WW_DECORATION_LAYERS;

  g_autoptr (WwLayout) layout = ww_layout_new (bare, &options, NULL, error);

  if (layout == NULL)
    return NULL;
  return ww_jpeg_encode (
      &(WwBandedPicture){ .viewport = layout->viewport, .draw = ww_layout_draw, .data = layout },
      STILL_QUALITY, NULL, error);
}

static WwViewport
viewport_at (const WwScene *scene, float detail_level)
{
  double zoom = detail_level / ww_scene_get_detail_level (scene, 1);

  return (WwViewport){ .scale = zoom,
                       .density = 1,
                       .x = 0,
                       .y = 0,
                       .width = (int) ceil (scene->bounds.x1 * zoom),
                       .height = (int) ceil (scene->bounds.y1 * zoom) };
}

static gboolean
has_lines (const WwMap *map, WwLayer layer)
{
  switch (layer) {
  case WW_LAYER_ROADS:
    return ww_table_count (map->roads) > 0;
  case WW_LAYER_REGIONS:
    return ww_table_count (map->regions) > 0;
  case WW_LAYER_SHAPES:
    return ww_table_count (map->shapes) > 0;
  case WW_LAYER_STAMPS:
    return ww_table_count (map->stamps) > 0;
  case WW_LAYER_FOG:
    return map->fog->hidden != NULL;
  case WW_LAYER_PARTY:
    return map->party->trail != NULL;
  default:
    return ww_map_supports (map, ww_layers[layer].needs);
  }
}

static void
offer_lines (const WwScene *scene, LineLayer lines, GArray *offered)
{
  WwLayer layer = lines.layer;

  if (!has_lines (scene->map, layer) ||
      (scene->hex_crawl != NULL && WW_BIT (layer) & ww_lines_by_cell ()))
    return;
  if (lines.always || (layer == WW_LAYER_REGIONS && scene->tile_scene != NULL) ||
      ww_lines_shown (scene) & WW_BIT (layer))
    g_array_append_val (offered, layer);
}

/* The layers of lines that the page offers, as an array of WwLayer from the bottom up. */
static GArray *
list_line_layers (const WwScene *scene)
{
  GArray *offered = g_array_new (FALSE, FALSE, sizeof (WwLayer));

  for (gsize i = 0; i < G_N_ELEMENTS (lower_lines); i++)
    offer_lines (scene, lower_lines[i], offered);
  for (WwAreaLook look = 0; look < WW_N_AREA_LOOKS; look++) {
    WW_FOR_EACH_AREA_KIND (kind) {
      const WwAreaKind *area = ww_table_get_area_kind (kind);

      if (area->look == look)
        offer_lines (
            scene,
            (LineLayer){ .layer = area->borders_layer, .always = look != WW_AREA_LOOK_CULTURE },
            offered);
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS (upper_lines); i++)
    offer_lines (scene, upper_lines[i], offered);
  return offered;
}

static void
begin_layer (GString *svg, WwLayer layer)
{
  g_string_append_printf (svg, "<g data-layer=\"%s\">", ww_choices_id (&ww_layer_choices, layer));
}

static void
add_lines (const WwScene *scene, const WwViewport *viewport, GString *svg)
{
  g_autoptr (WwPainter) painter = ww_svg_painter_new (svg, "line", viewport, WW_SVG_FOR_BROWSERS);
  g_autoptr (GArray) layers = list_line_layers (scene);

  ww_render_lines (scene, WW_COASTLINE, painter);
  for (guint i = 0; i < layers->len; i++) {
    begin_layer (svg, g_array_index (layers, WwLayer, i));
    ww_render_lines (scene, WW_BIT (g_array_index (layers, WwLayer, i)), painter);
    g_string_append (svg, "</g>");
  }
}

static void
add_labels (const WwScene *scene, const WwViewport *viewport, GString *svg)
{
  g_autoptr (WwLabels) labels = ww_labels_place (scene, ww_viewport_zoom (viewport));
  g_autoptr (WwPainter) painter = ww_svg_painter_new (svg, "label", viewport, WW_SVG_FOR_BROWSERS);

  /* The names of locations go with either switch. Each label says what it stands for, so that a tap
   * picks only what is drawn. */
  for (int pass = 0; pass < 3; pass++) {
    begin_layer (svg, pass == 0 ? WW_LAYER_LABELS : WW_LAYER_LOCATIONS);
    begin_layer (svg, pass == 2 ? WW_LAYER_LOCATIONS : WW_LAYER_LABELS);
    for (guint i = 0; i < labels->labels->len; i++) {
      WwLabel label = g_array_index (labels->labels, WwLabel, i);

      if ((label.symbol == WW_NONE) != (pass == 0))
        continue;
      if (pass == 1)
        label.symbol = WW_NONE;
      else if (pass == 2)
        label.lettering.text = NULL;

      g_autofree char *thing = ww_html_name_thing (label.table, label.id);

      g_string_append_printf (svg, "<g data-thing=\"%s\">", thing);
      ww_label_draw (&label, scene->symbols, painter);
      g_string_append (svg, "</g>");
    }
    g_string_append (svg, "</g></g>");
  }
}

static void
write_decorations (const WwScene *scene, const WwViewport *viewport, WwLayers layers,
                   WwJsonWriter *writer)
{
  float zoom = ww_viewport_zoom (viewport);
  g_autoptr (WwDecorations) decorations =
      ww_decorations_new (scene, zoom, WINDOW_WIDTH, WINDOW_HEIGHT);

  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (const WwDecoration *piece = decorations->pieces;
       piece < decorations->pieces + decorations->count; piece++) {
    if (!(layers & WW_BIT (piece->layer)))
      continue;

    g_autoptr (GString) svg = g_string_new (NULL);
    WwPainter *painter = ww_svg_painter_new (svg, "piece", viewport, WW_SVG_FOR_BROWSERS);

    ww_decoration_draw (piece, (WwRect){ 0, 0, piece->width / zoom, piece->height / zoom },
                        painter);
    ww_painter_free (painter);
    ww_json_begin_object (writer, WW_JSON_INLINE);
    ww_json_write_text (ww_json_write_key (writer, "layer"),
                        ww_choices_id (&ww_layer_choices, piece->layer));
    ww_json_write_bool (ww_json_write_key (writer, "right"), piece->right);
    ww_json_write_bool (ww_json_write_key (writer, "bottom"), piece->bottom);
    ww_json_write_float (ww_json_write_key (writer, "width"), piece->width);
    ww_json_write_float (ww_json_write_key (writer, "height"), piece->height);
    ww_json_write_gzipped (ww_json_write_key (writer, "svg"), svg->str, svg->len);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

static void
write_levels (const WwScene *scene, gboolean labels, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_LINES);
  for (gsize i = 0;
       i < (labels ? G_N_ELEMENTS (label_detail_levels) : G_N_ELEMENTS (line_detail_levels)); i++) {
    WwViewport viewport =
        viewport_at (scene, labels ? label_detail_levels[i] : line_detail_levels[i]);
    g_autoptr (GString) svg = g_string_new (NULL);

    (labels ? add_labels : add_lines) (scene, &viewport, svg);
    ww_json_begin_object (writer, WW_JSON_INLINE);
    ww_json_write_double (ww_json_write_key (writer, "zoom"), viewport.scale);
    ww_json_write_gzipped (ww_json_write_key (writer, "svg"), svg->str, svg->len);
    if (labels)
      write_decorations (scene, &viewport, WW_LAYER (SCALE_BAR),
                         ww_json_write_key (writer, "furniture"));
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

static gboolean
offers_names (const WwMap *map)
{
  return ww_view_shows (map->view, WW_LAYER_LABELS) ||
         ww_table_count (map->locations) + ww_table_count (map->regions) <= MOST_SPARE_NAMES;
}

static void
write_switches (const WwScene *scene, WwJsonWriter *writer)
{
  g_autoptr (GArray) lines = list_line_layers (scene);
  WwLayers shown = scene->map->view->layers;
  WwLayers offered =
      shown & (WW_DECORATION_LAYERS | WW_LAYER (LABELS) | WW_LAYER (LOCATIONS) | WW_LAYER (GRID));

  for (guint i = 0; i < lines->len; i++)
    offered |= WW_BIT (g_array_index (lines, WwLayer, i));
  offered |= has_nations (scene->map) ? WW_LAYER (NATION_FILL) : 0;
  offered |= offers_names (scene->map) ? WW_LAYER (LABELS) : 0;
  offered &= scene->map->fog->opaque ? ~WW_LAYER (FOG) : offered;
  offered &= ww_grid_is_on_floors (scene) ? ~WW_LAYER (GRID) : offered;

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int layer = 0; layer < WW_N_LAYERS; layer++) {
    if (offered & WW_BIT (layer)) {
      ww_json_begin_object (writer, WW_JSON_INLINE);
      ww_json_write_text (ww_json_write_key (writer, "id"),
                          ww_choices_id (&ww_layer_choices, layer));
      ww_json_write_text (ww_json_write_key (writer, "label"),
                          ww_choices_label (&ww_layer_choices, layer));
      ww_json_write_bool (ww_json_write_key (writer, "shown"), (shown & WW_BIT (layer)) != 0);
      ww_json_end (writer);
    }
  }
  ww_json_end (writer);
}

void
ww_html_write_overlays (const WwScene *scene, WwJsonWriter *writer)
{
  g_return_if_fail (scene != NULL);

  write_switches (scene, ww_json_write_key (writer, "layers"));
  write_levels (scene, FALSE, ww_json_write_key (writer, "lines"));
  g_autoptr (WwMap) named = ww_map_copy (scene->map);

  ww_view_set_layer (ww_map_edit_part (named, WW_PART_VIEW), WW_LAYER_LABELS, offers_names (named));

  g_autoptr (WwScene) labelled = ww_scene_new (named, scene);

  write_levels (labelled, TRUE, ww_json_write_key (writer, "labels"));

  /* Only the scale bar depends on the zoom. */
  WwViewport usual = viewport_at (labelled, 1);

  write_decorations (scene, &usual, ~WW_LAYER (SCALE_BAR), ww_json_write_key (writer, "furniture"));
}
