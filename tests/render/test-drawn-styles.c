/* Ink and watercolour, ranges and woods as symbols, contour lines, and the settings of a style. */
#include "edit/ww-cell-fog.h"
#include "edit/ww-redact.h"
#include "model/ww-style-settings.h"
#include "render/ground/ww-isolines.h"
#include "render/layers/ww-contours.h"
#include "render/layers/ww-shown-rivers.h"
#include "render/layers/ww-symbol-scatter.h"
#include "render/paint/ww-drawing.h"
#include "ww-pictures.h"

static const WwStyleKind drawn_styles[] = { WW_STYLE_PARCHMENT, WW_STYLE_INK,
                                            WW_STYLE_WATERCOLOUR };
static const WwPoint range_from = { 760, 260 }, range_to = { 860, 740 };
static const WwRect wood = { 400, 350, 560, 600 };

static WwMap *world, *island;

/* Keeps what it is asked to paint. */
typedef struct {
  WwPainter painter;
  int n_marks, n_other_inks;
  float thinnest, widest;
  WwPath *strokes;
  double figure; /* the last that was written */
  WwPoint figure_at;
} Recorder;

static void
record_fill (WwPainter *painter, const WwPath *path, WwInk ink)
{
  Recorder *self = (Recorder *) painter;

  self->n_marks++;
  self->n_other_inks += ink.opacity != 1 || (ink.color != 0x000000 && ink.color != 0xffffff);
}

static void
record_stroke (WwPainter *painter, const WwPath *path, WwInk ink, float width)
{
  Recorder *self = (Recorder *) painter;

  record_fill (painter, path, ink);
  self->thinnest = MIN (self->thinnest, width);
  self->widest = MAX (self->widest, width);
  g_array_append_vals (self->strokes->points, path->points->data, path->points->len);
}

static void
record_clip (WwPainter *painter, const WwPath *path, gboolean outside)
{
}

static void
record_nothing (WwPainter *painter)
{
}

static void
record_numbers (WwPainter *painter, const WwNumber *numbers, int count, float size, WwInk ink,
                WwInk halo)
{
  record_fill (painter, NULL, ink);
}

static void
record_text (WwPainter *painter, const WwLettering *lettering)
{
  record_fill (painter, NULL, lettering->ink);
  ((Recorder *) painter)->figure = g_ascii_strtod (lettering->text, NULL);
  ((Recorder *) painter)->figure_at = lettering->bend.centre;
}

static void
record_symbol (WwPainter *painter, const WwDrawing *drawing, WwPoint at, float size)
{
  ww_drawing_paint (drawing, at, size, painter);
}

static void
recorder_clear (Recorder *self)
{
  ww_path_free (self->strokes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Recorder, recorder_clear)

static Recorder
record (const WwScene *scene, WwLayers layers, WwViewport viewport)
{
  static const WwPainterClass methods = { .fill = record_fill,
                                          .stroke = record_stroke,
                                          .begin_clip = record_clip,
                                          .end_clip = record_nothing,
                                          .draw_text = record_text,
                                          .draw_numbers = record_numbers,
                                          .draw_symbol = record_symbol };
  Recorder recorder = { .painter = { .klass = &methods, .viewport = viewport },
                        .thinnest = G_MAXFLOAT,
                        .strokes = ww_path_new () };

  ww_render_lines (scene, layers, &recorder.painter);
  return recorder;
}

static cairo_surface_t *
draw (const WwMap *map)
{
  WwViewport viewport = { 0.5, 1, 100, 75, 600, 350 };
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport.width, viewport.height);

  ww_render (scene, NULL, &viewport, surface);
  return surface;
}

static void
test_ink_has_two_tones (void)
{
  g_autoptr (WwMap) fogged = ww_map_copy (world);
  WwViewport viewport = { 0.6, 1, 250, 150, 400, 300 };

  ww_edit_set_all_fog (fogged, WW_CELL_HIDDEN);
  ((WwStyleSettings *) ww_map_edit_part (fogged, WW_PART_STYLE))->rivers.color = 0x2040ff;
  for (WwLayer layer = 0; layer < WW_N_LAYERS; layer++) {
    g_autoptr (WwMap) map = ww_test_restyle (fogged, WW_STYLE_INK, WW_BIT (layer), 0);
    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    g_auto (Recorder) recorder = record (scene, ww_lines_shown (scene), viewport);

    g_test_message ("%s", ww_choices_id (&ww_layer_choices, layer));
    g_assert_true (ww_scene_is_two_tone (scene));
    g_assert_cmpint (recorder.n_marks, >, 0);
    g_assert_cmpint (recorder.n_other_inks, ==, 0);
  }
}

static void
test_ink_has_bare_ground (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (world, WW_STYLE_INK, WW_LAYER (NATION_FILL), 0);
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL),
                      standing = ww_scene_new_projected (map, WW_PROJECTION_ISOMETRIC, NULL);
  g_autoptr (cairo_surface_t) ground = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 160, 100);

  ww_render_ground (scene, &(WwViewport){ 0.1, 1, 0, 0, 160, 100 }, ground);
  for (int i = 0; i < 160 * 100; i++)
    g_assert_cmphex (ww_test_pixel (ground, i % 160, i / 160), ==, 0xffffff);
  g_assert_true (ww_scene_is_vector (scene));
  g_assert_false (ww_scene_is_vector (standing));
}

static void
test_water_lines_stay_in_the_water (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (island, WW_STYLE_INK, 0, 0);
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (WwMap) calm = ww_map_copy (map);

  ((WwStyleSettings *) ww_map_edit_part (calm, WW_PART_STYLE))->ripples = 0;

  g_autoptr (WwScene) calm_scene = ww_scene_new (calm, scene);
  WwViewport viewport = { 1, 1, 200, 100, 400, 400 };
  g_auto (Recorder) all = record (scene, WW_COASTLINE, viewport),
                    coast = record (calm_scene, WW_COASTLINE, viewport);
  guint count = all.strokes->points->len - coast.strokes->points->len;

  g_assert_cmpint (all.n_marks, ==, coast.n_marks + WW_MAX_RIPPLES);
  g_assert_cmpuint (count, >, 1000);
  for (guint i = 0; i < count; i += 7)
    g_assert_false (ww_outlines_contain (ww_linework_get_coast (scene->linework), WW_INSIDE,
                                         g_array_index (all.strokes->points, WwPoint, i)));
}

static gboolean
is_covered (const WwScene *scene, const GArray *items, WwTerrainSymbolKind kind, WwPoint p)
{
  for (guint i = 0; i < items->len; i++) {
    const WwPlacedSymbol *item = &g_array_index (items, WwPlacedSymbol, i);
    WwPoint within = { (p.x - item->at.x) / item->size, (p.y - item->at.y) / item->size };

    if (!ww_rect_contains (item->symbol->drawing->bounds, within))
      continue;
    for (guint variant = 0; variant < WW_N_SYMBOL_VARIANTS; variant++)
      if (item->symbol == ww_symbol_set_get_terrain (scene->symbols, kind, variant))
        return TRUE;
  }
  return FALSE;
}

/* In points, the longest stretch of the stroke with no peak on it or close beside it. */
static float
find_longest_gap (const WwScene *scene, float zoom)
{
  g_autoptr (GArray) items = ww_scatter_symbols (scene, zoom, (WwRect){ 700, 240, 920, 760 });
  float length = zoom * ww_point_distance (range_from, range_to);
  int gap = 0, longest = 0;

  for (int along = 0; (float) along < length; along++) {
    WwPoint p = ww_point_lerp (range_from, range_to, (float) along / length);
    gboolean met = FALSE;

    for (int aside = -6; aside <= 6 && !met; aside += 2)
      met = is_covered (scene, items, WW_SYMBOL_MOUNTAIN,
                        (WwPoint){ p.x + (float) aside / zoom, p.y });
    gap = met ? 0 : gap + 1;
    longest = MAX (longest, gap);
  }
  return (float) longest;
}

/* The range is narrow, and dams lakes against itself, so its peaks have little room. */
static void
test_painted_range_is_a_chain (void)
{
  static const float zooms[] = { 0.25f, 0.35f, 0.6f, 1, 1.7f, 3, 6 };

  for (gsize i = 0; i < G_N_ELEMENTS (drawn_styles) * G_N_ELEMENTS (zooms); i++) {
    g_autoptr (WwMap) map =
        ww_test_restyle (island, drawn_styles[i % G_N_ELEMENTS (drawn_styles)], 0, 0);
    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    float zoom = zooms[i / G_N_ELEMENTS (drawn_styles)];

    g_test_message ("%s at %g", ww_choices_id (&ww_style_choices, map->view->style), zoom);
    g_assert_cmpfloat (find_longest_gap (scene, zoom), <,
                       scene->style->mountains.size *
                           ww_landform_symbols[WW_LANDFORM_MOUNTAIN].size / 2);
  }
}

static void
test_painted_wood_is_dense (void)
{
  static const float zooms[] = { 0.5f, 1, 3 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (zooms); i++) {
    g_autoptr (WwMap) map =
        ww_test_restyle (island, i % 2 ? WW_STYLE_INK : WW_STYLE_PARCHMENT, 0, 0);
    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    g_autoptr (GArray) items = ww_scatter_symbols (scene, zooms[i / 2], wood);
    int covered = 0;

    for (int row = 0; row < 20; row++)
      for (int column = 0; column < 10; column++)
        covered += is_covered (
            scene, items, WW_SYMBOL_BROADLEAF,
            (WwPoint){ wood.x0 + 20 + 12.3f * (float) column, wood.y0 + 20 + 10.7f * (float) row });
    g_assert_cmpint (covered, >, 140);
  }
}

static void
test_players_see_the_same_symbols (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (island, WW_STYLE_INK, 0, 0);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map),
                         redacted = ww_redact (snapshot, FALSE, NULL);
  g_autoptr (cairo_surface_t) own = draw (map), theirs = draw (ww_snapshot_at (redacted, 0));

  g_assert_cmpfloat (ww_test_compare (own, 0, theirs, 1, 24), ==, 0);
}

static void
count_nodes (const WwCurve *curve, gpointer count)
{
  *(int *) count += curve->n_nodes;
}

static int
count_shown_nodes (const WwMap *map, WwStyleKind style, float zoom)
{
  g_autoptr (WwMap) styled = ww_test_restyle (map, style, 0, 0);
  g_autoptr (WwScene) scene = ww_scene_new (styled, NULL);
  int count = 0;

  ww_visit_shown_rivers (scene, zoom, scene->bounds, count_nodes, &count);
  return count;
}

static void
test_only_generated_brooks_give_way (void)
{
  g_autoptr (WwMap) authored = ww_map_copy (world);
  int all = count_shown_nodes (world, WW_STYLE_ATLAS, 0.4f);

  g_assert_cmpint (count_shown_nodes (world, WW_STYLE_INK, 0.4f), <,
                   count_shown_nodes (world, WW_STYLE_INK, 8));
  g_assert_cmpint (count_shown_nodes (world, WW_STYLE_INK, 8), <=, all);
  for (int row = 0; row < ww_table_count (world->rivers); row++)
    ((WwEntity *) ww_map_edit_entity (authored, WW_TABLE_RIVERS,
                                      ww_table_id_at (world->rivers, row)))
        ->authored = TRUE;
  g_assert_cmpint (count_shown_nodes (authored, WW_STYLE_INK, 0.4f), ==, all);
}

static void
test_isolines_of_a_cone (void)
{
  WwSampleGrid grid = { .left = -10, .top = -10, .columns = 21, .rows = 21, .step = 2 };
  g_autoptr (WwPath) loop = ww_path_new (), corners = ww_path_new ();
  float field[21 * 21];

  for (int row = 0; row < 21; row++)
    for (int column = 0; column < 21; column++)
      field[row * 21 + column] = 2 * ww_length ((float) column - 10, (float) row - 10);
  ww_sample_grid_trace (&grid, field, 13, loop);
  ww_sample_grid_trace (&grid, field, 25, corners);
  g_assert_cmpuint (loop->ends->len, ==, 1);
  g_assert_cmpuint (corners->ends->len, ==, 4);
  g_assert_cmpfloat (
      ww_point_distance (g_array_index (loop->points, WwPoint, 0),
                         g_array_index (loop->points, WwPoint, loop->points->len - 1)),
      ==, 0);
  for (guint i = 0; i < loop->points->len; i++)
    g_assert_cmpfloat_with_epsilon (
        ww_point_distance (g_array_index (loop->points, WwPoint, i), (WwPoint){ 0, 0 }), 13, 0.1);
}

/* On an even slope, smoothing moves nothing. */
static void
test_contours_lie_at_round_heights (void)
{
  g_autoptr (WwMap) map = ww_test_restyle (island, WW_STYLE_ATLAS, WW_LAYER (CONTOURS), 0);
  float *elevation = ww_terrain_edit (ww_map_edit_terrain (map), WW_COLUMN_ELEVATION);

  WW_FOR_EACH_CELL (cell, map)
    elevation[cell] = ww_metres_to_elevation (3 * WW_MESH (map)->sites[cell].y,
                                              (float) map->thresholds->sea_level);
  for (WwUnits units = WW_UNITS_METRIC; units <= WW_UNITS_IMPERIAL; units++) {
    g_autoptr (WwMap) measured = ww_map_copy (map);

    ((WwView *) ww_map_edit_part (measured, WW_PART_VIEW))->units = units;

    g_autoptr (WwScene) scene = ww_scene_new (measured, NULL);
    g_auto (Recorder) lines =
        record (scene, WW_LAYER (CONTOURS), (WwViewport){ 3, 1, 1500, 900, 300, 1200 });
    double interval = ww_contours_get_interval (scene, 3);

    g_assert_cmpfloat_with_epsilon (
        remainder (ww_units_convert (units, WW_QUANTITY_HEIGHT, interval), 50), 0, 1e-6);
    g_assert_cmpuint (lines.strokes->points->len, >, 100);
    g_assert_cmpfloat (lines.widest, >, 1.5 * lines.thinnest);
    g_assert_cmpfloat (lines.figure, >, 0);
    g_assert_cmpfloat_with_epsilon (ww_units_to_metric (units, WW_QUANTITY_HEIGHT, lines.figure),
                                    3 * lines.figure_at.y, 3);
    for (guint i = 0; i < lines.strokes->points->len; i++) {
      WwPoint p = g_array_index (lines.strokes->points, WwPoint, i);

      if (ww_rect_contains ((WwRect){ 500, 300, 600, 700 }, p))
        g_assert_cmpfloat_with_epsilon (remainder (3 * p.y, interval), 0, 3);
    }
  }
}

static void
test_styles_differ (void)
{
  g_autoptr (GPtrArray) pictures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (WwStyleKind style = 0; style < WW_N_STYLES; style++) {
    g_autoptr (WwMap) map = ww_test_restyle (world, style, 0, 0);

    g_ptr_array_add (pictures, draw (map));
    for (WwStyleKind other = 0; other < style; other++)
      g_assert_cmpfloat (ww_test_compare (pictures->pdata[style], 0, pictures->pdata[other], 4, 16),
                         >, 0.3);
  }
}

static void
test_sea_is_even_beyond_the_map (void)
{
  g_autoptr (WwScene) scene = ww_scene_new (world, NULL);
  g_autoptr (cairo_surface_t) ground = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 20);

  ww_render_ground (scene, &(WwViewport){ 0.25, 1, 0, -50, 400, 20 }, ground);
  for (int i = 0; i < 400 * 20; i++)
    g_assert_cmpint (ww_color_difference (ww_test_pixel (ground, i % 400, i / 400),
                                          ww_test_pixel (ground, 0, 0)),
                     <=, 1);
}

static void
test_extreme_settings_leave_no_seams (void)
{
  const WwSchema *schema = &ww_style_settings_schema;
  WwViewport viewport = { 1.5, 1, 700, 450, 700, 500 };
  g_autofree guint32 *blocks = g_new (guint32, (gsize) viewport.width * viewport.height);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (drawn_styles); i++) {
    g_autoptr (WwMap) map = ww_test_restyle (world, drawn_styles[i / 2], WW_LAYER (CONTOURS), 0);
    WwStyleSettings *settings = ww_map_edit_part (map, WW_PART_STYLE);
    int different = 0;

    for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
      if (field->type == WW_FIELD_REAL)
        ww_field_set_number (
            field, settings,
            g_str_has_suffix (field->key, "_density") == (i % 2 == 0) ? field->min : field->max);

    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
    g_autoptr (cairo_surface_t) whole =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport.width, viewport.height);

    ww_render_pixels (scene, NULL, &viewport, blocks);
    ww_render (scene, NULL, &viewport, whole);
    for (int k = 0; k < viewport.width * viewport.height; k++)
      different += ww_color_difference (blocks[k], ww_test_pixel (whole, k % viewport.width,
                                                                  k / viewport.width)) > 24;
    g_assert_cmpint (different, <, 10);
  }
}

static gboolean
has_biome_of (const WwField *field)
{
  int biome =
      (int) ((field->offset - G_STRUCT_OFFSET (WwStyleSettings, biome_colors)) / sizeof (WwColor));

  return field->tag != WW_STYLE_GROUP_BIOMES || ww_test_count (world, WW_COLUMN_BIOME, biome) > 150;
}

/* The frame and the compass belong to the page. */
static void
test_offered_settings_show (gconstpointer data)
{
  const WwSchema *schema = &ww_style_settings_schema;
  g_autoptr (WwMap) map =
      ww_test_restyle (world, GPOINTER_TO_INT (data), WW_LAYER (CONTOURS) | WW_LAYER (BIOME),
                       WW_LAYER (NATION_FILL));

  ((WwStyleSettings *) ww_map_edit_part (map, WW_PART_STYLE))->ripples = 2;

  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (cairo_surface_t) usual = draw (map);

  for (const WwField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->type == WW_FIELD_CHOICE || !has_biome_of (field))
      continue;

    g_autoptr (WwMap) changed = ww_map_copy (map);

    ww_field_set_number (field, ww_map_edit_part (changed, WW_PART_STYLE),
                         field->type == WW_FIELD_COLOR ? 0xe020c0 : field->max);

    g_autoptr (cairo_surface_t) picture = draw (changed);
    g_autoptr (WwScene) next = ww_scene_new (changed, scene);
    gboolean lettering_differs = next->style->ink != scene->style->ink ||
                                 next->style->plate.color != scene->style->plate.color;

    g_test_message ("%s", field->key);
    g_assert_cmpint (ww_test_compare (usual, 0, picture, 1, 2) > 0 || lettering_differs, ==,
                     ww_style_heeds (scene->style, field));
  }
}

static WwMap *
paint_island (void)
{
  g_autoptr (WwMap) land = ww_test_island ();
  g_autoptr (WwMap) wooded = ww_test_lasso (land, WW_BRUSH_BIOME, WW_BIOME_TEMPERATE_FOREST, wood);

  return ww_test_paint (wooded, WW_LANDFORM_MOUNTAIN, 10, range_from, range_to);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("drawn", WW_PRESET_BALANCED, 20000);
  island = paint_island ();
  g_test_add_func ("/drawn-styles/ink-has-two-tones", test_ink_has_two_tones);
  g_test_add_func ("/drawn-styles/ink-has-bare-ground", test_ink_has_bare_ground);
  g_test_add_func ("/drawn-styles/water-lines", test_water_lines_stay_in_the_water);
  g_test_add_func ("/drawn-styles/range-is-a-chain", test_painted_range_is_a_chain);
  g_test_add_func ("/drawn-styles/wood-is-dense", test_painted_wood_is_dense);
  g_test_add_func ("/drawn-styles/brooks-give-way", test_only_generated_brooks_give_way);
  g_test_add_func ("/drawn-styles/isolines", test_isolines_of_a_cone);
  g_test_add_func ("/drawn-styles/contours", test_contours_lie_at_round_heights);
  g_test_add_func ("/drawn-styles/styles-differ", test_styles_differ);
  g_test_add_func ("/drawn-styles/players-symbols", test_players_see_the_same_symbols);
  g_test_add_func ("/drawn-styles/no-seams", test_extreme_settings_leave_no_seams);
  g_test_add_func ("/drawn-styles/sea-beyond-the-map", test_sea_is_even_beyond_the_map);
  for (int style = 0; style < WW_N_STYLES; style++) {
    g_autofree char *path =
        g_strconcat ("/drawn-styles/settings/", ww_choices_id (&ww_style_choices, style), NULL);

    g_test_add_data_func (path, GINT_TO_POINTER (style), test_offered_settings_show);
  }
  return ww_test_run ();
}
