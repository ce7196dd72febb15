/* A map on its page: how it is laid out, and the files that are made of it. */
#include "base/ww-error.h"
#include "edit/ww-commands.h"
#include "export/pictures/ww-threshold.h"
#include "model/ww-style-settings.h"
#include "render/labels/ww-legend-entries.h"
#include "render/layers/ww-lines.h"
#include "ww-pictures.h"

static WwMap *island, *world;

static WwMap *
put_on_page (const WwMap *from, WwStyleKind style, const char *paper, WwPageSetup **page)
{
  WwMap *map = ww_test_restyle (from, style, WW_DECORATION_LAYERS, 0);

  *page = ww_map_edit_part (map, WW_PART_PAGE);
  g_assert_true (ww_page_setup_parse_paper (*page, paper, NULL));
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, "The Far Isles");
  return map;
}

static WwLayout *
lay_out (const WwMap *map, WwExportOptions options)
{
  g_autoptr (GError) error = NULL;
  WwLayout *layout = ww_layout_new (map, &options, NULL, &error);

  g_assert_no_error (error);
  return layout;
}

static WwRect
get_box (const WwLayout *layout, int index)
{
  return ww_decoration_place (&layout->labels->decorations->pieces[index], layout->labels->frame,
                              layout->labels->zoom);
}

static void
test_sizes (void)
{
  static const struct {
    const char *text, *again;
    WwPaperKind paper;
  } good[] = {
    { "6x9in", "6 × 9 in", WW_PAPER_TRADE },
    { "148x210mm", "148 × 210 mm", WW_PAPER_A5 },
    { "A5", "148 × 210 mm", WW_PAPER_A5 },
    { "9 × 6 IN", "9 × 6 in", WW_PAPER_TRADE },
    { "7,5x10\"", "7.5 × 10 in", WW_PAPER_CUSTOM },
    { "17cm x 240mm", "170 × 240 mm", WW_PAPER_CUSTOM },
  };
  static const char *const bad[] = { "",        "6x9",    "6in",     "x",       "1x9in",
                                     "6x999in", "-6x9in", "nanx9in", "6x9x2in", "a9" };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_autoptr (WwPageSetup) page = ww_record_new (&ww_page_setup_schema);

    g_assert_true (ww_page_setup_parse_paper (page, good[i].text, NULL));

    g_autofree char *again = ww_page_setup_format_size (page);

    g_assert_cmpint (page->paper, ==, good[i].paper);
    g_assert_cmpstr (again, ==, good[i].again);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (WwPageSetup) page = ww_record_new (&ww_page_setup_schema);
    g_autoptr (GError) error = NULL;

    g_assert_false (ww_page_setup_parse_paper (page, bad[i], &error));
    g_assert_error (error, WW_ERROR, WW_ERROR_USAGE);
    g_assert_true (ww_record_is_initial (page));
  }
}

static void
test_island_fills_page (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_INK, "6x9in", &page);
  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });
  WwRect inner = layout->page->room.inner, land = WW_RECT_EMPTY;

  g_assert_cmpint (layout->labels->decorations->count, ==, WW_N_PIECES);
  WW_FOR_EACH_CELL (cell, map) {
    if (!ww_terrain_is_land (ww_map_get_terrain (map), cell))
      continue;
    land = ww_rect_include (land, WW_MESH (map)->sites[cell]);
    for (int i = 0; i < WW_N_PIECES; i++)
      g_assert_false (ww_rect_contains (get_box (layout, i), WW_MESH (map)->sites[cell]));
  }
  g_assert_true (ww_rect_encloses (inner, land));
  g_assert_cmpfloat (land.x1 - land.x0, >, 0.8 * (inner.x1 - inner.x0));
  /* The sea goes on beyond the map, up to the frame. */
  g_assert_cmpfloat (inner.y1 - inner.y0, >, map->info->height);
  g_assert_true (ww_rect_encloses (layout->page->window, inner));
}

static void
test_moved_name_shows (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_INK, "6x9in", &page);
  WwEntity *feature =
      ww_table_edit (ww_map_edit_table (map, WW_TABLE_FEATURES), ww_table_id_at (map->features, 0));

  feature->label_moved = TRUE;
  feature->label_x = 1480;
  feature->label_y = 500;

  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });

  g_assert_cmpfloat (layout->page->room.inner.x1, >, 1560);
}

static void
test_unknown_is_not_sea (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_ATLAS, "6x9in", &page);

  ((WwFog *) ww_map_edit_part (map, WW_PART_FOG))->opaque = TRUE;

  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });

  g_assert_true (ww_rect_encloses (ww_map_get_bounds (map), layout->page->window));
}

static void
test_same_at_any_resolution (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (world, WW_STYLE_PARCHMENT, "9x6in", &page);
  g_autoptr (WwLayout) coarse = lay_out (map, (WwExportOptions){ .dpi = 72 }),
                       fine = lay_out (map, (WwExportOptions){ .width = 7200 });

  g_assert_cmpint (fine->viewport.height, ==, 4800);
  g_assert_cmpfloat (ww_viewport_zoom (&fine->viewport), ==, ww_viewport_zoom (&coarse->viewport));
  g_assert_cmpuint (fine->labels->boxes->len, >, 20);
  g_assert_cmpmem (fine->labels->boxes->data, fine->labels->boxes->len * sizeof (WwRect),
                   coarse->labels->boxes->data, coarse->labels->boxes->len * sizeof (WwRect));
}

static void
assert_names_are_sound (const WwLayout *layout, float least)
{
  for (guint i = 0; i < layout->labels->labels->len; i++) {
    const WwLettering *name = &g_array_index (layout->labels->labels, WwLabel, i).lettering;
    float length = name->text != NULL ? ww_lettering_width (name) / layout->labels->zoom : 0;

    for (int step = -10; name->text != NULL && step <= 10; step++) {
      WwPoint p = ww_bend_point (&name->bend, length * (float) step / 20, 0);

      g_assert_cmpfloat (name->size, >=, least);
      g_assert_true (ww_rect_contains (layout->page->room.inner, p));
      g_assert_false (ww_rect_contains (layout->page->room.gutter, p));
    }
  }
}

static void
assert_pieces_are_sound (const WwLayout *layout, float least)
{
  for (int i = 0; i < layout->labels->decorations->count; i++) {
    const WwDecoration *piece = &layout->labels->decorations->pieces[i];
    WwRect box = ww_rect_grow (get_box (layout, i), -0.1f / layout->labels->zoom);

    g_assert_true (ww_rect_encloses (layout->page->room.inner, box));
    g_assert_false (ww_rect_overlaps (layout->page->room.gutter, box));
    for (guint k = 0; k < piece->drawing->commands->len; k++) {
      const WwLettering *text =
          &g_array_index (piece->drawing->commands, WwDrawCommand, k).lettering;

      if (text->text != NULL)
        g_assert_cmpfloat (text->size * piece->size, >=, least);
    }
  }
}

static void
test_any_page (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 24; round++) {
    WwPageSetup *page;
    g_autoptr (WwMap) map = put_on_page (
        world, round % WW_N_STYLES,
        ww_papers[g_rand_int_range (random, WW_PAPER_A5, WW_PAPER_CUSTOM)].choice.id, &page);
    WwStyleSettings *style = ww_map_edit_part (map, WW_PART_STYLE);

    style->frame = round % ww_frame_choices.count;
    style->compass = round % ww_compass_choices.count;
    page->spread = g_rand_boolean (random);
    page->landscape = g_rand_boolean (random);
    page->bleed = g_rand_int_range (random, 0, 4);
    page->smallest_text = g_rand_int_range (random, 5, 11);
    ww_set_text (&page->subtitle,
                 round % 3 == 0 ? "as it stood in the last year of the old king" : NULL);
    if (g_rand_boolean (random))
      ww_page_setup_choose_part (page, (WwPoint){ (float) (70 * round), 500 },
                                 g_rand_int_range (random, 100, 2000));
    page->pieces[round % WW_N_PIECES] =
        (WwPiecePlace){ .x = round / 23.,
                        .y = 0.5,
                        .size = g_rand_double_range (random, WW_SMALLEST_PIECE, WW_LARGEST_PIECE) };

    g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });
    g_autoptr (WwMap) reopened = ww_test_reopen (map);
    float least = (float) (0.999 * page->smallest_text * WW_PAGE_POINTS / 72);

    assert_names_are_sound (layout, least);
    assert_pieces_are_sound (layout, least);
    g_assert_true (ww_record_equal (reopened->page, map->page));
  }
}

/* Lines of half a pixel's ink, at every slant and wherever they fall between pixels. */
static void
test_hairlines_survive (void)
{
  enum {
    SIDE = 64
  };

  for (int trial = 0; trial < 40; trial++) {
    g_autoptr (cairo_surface_t) surface =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE + 2);
    cairo_t *cr = cairo_create (surface);
    guint32 bits[SIDE * SIDE];

    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
    cairo_set_source_rgb (cr, 0, 0, 0);
    cairo_set_line_width (cr, 0.5);
    cairo_move_to (cr, 0, 10 + trial / 7.);
    cairo_line_to (cr, SIDE, 10 + trial / 7. + (trial < 7 ? 0 : trial));
    cairo_stroke (cr);
    cairo_destroy (cr);
    cairo_surface_flush (surface);
    ww_threshold_rows (ww_surface_row (surface, 0), SIDE, SIDE, bits);
    for (int x = 1; x < SIDE - 1; x++) {
      int black = 0;

      for (int y = 0; y < SIDE; y++)
        black += bits[y * SIDE + x] == 0;
      g_assert_cmpint (black, >=, 1);
      g_assert_cmpint (black, <=, 2);
    }
  }
}

static void
test_thresholding_leaves_no_seams (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (world, WW_STYLE_INK, "6x4in", &page);
  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ .dpi = 150 });
  WwViewport all = layout->viewport;
  int differences = 0;

  all.y--;
  all.height += 2;
  ww_test_export (map, &(WwExportOptions){ .dpi = 150 }, "bands.png");

  g_autoptr (cairo_surface_t) banded = ww_test_load_png ("bands.png"),
                              whole = cairo_image_surface_create (CAIRO_FORMAT_RGB24, all.width,
                                                                  all.height);
  g_autofree guint32 *bits = g_new (guint32, (gsize) all.width * all.height);

  ww_layout_draw (&all, whole, layout);
  ww_threshold_rows (ww_surface_row (whole, 0), all.width, all.height - 2, bits);
  for (int y = 0; y < all.height - 2; y++)
    for (int x = 0; x < all.width; x++)
      differences += (ww_test_pixel (banded, x, y) & 1) != bits[y * all.width + x];
  g_assert_cmpint (differences, <, all.width / 10);
}

static void
assert_looks_like (const char *path, const char *expected)
{
  g_autoptr (cairo_surface_t) theirs = ww_test_load_png (path), ours = ww_test_load_png (expected);

  g_assert_cmpfloat (ww_test_compare (theirs, 0, ours, 25, 22), <, 0.012);
}

static void
export_all (const WwMap *map)
{
  ww_test_export (map, &(WwExportOptions){ 0 }, "page.png");
  ww_test_export (map, &(WwExportOptions){ 0 }, "page.pdf");
  ww_test_export (map, &(WwExportOptions){ 0 }, "page.svg");
  g_free (ww_test_spawn ("rsvg-convert -d 300 -p 300 page.svg -o svg.png"));
  g_free (ww_test_spawn ("pdftoppm -r 300 -thinlinemode shape -png -singlefile page.pdf pdf"));
  assert_looks_like ("svg.png", "page.png");
  assert_looks_like ("pdf.png", "page.png");
}

static void
test_ink_files (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (world, WW_STYLE_INK, "6x4in", &page);

  export_all (map);

  g_autofree char *png = ww_test_read ("page.png"), *svg = ww_test_read ("page.svg"),
                  *pictures = ww_test_spawn ("pdfimages -list page.pdf"),
                  *facts = ww_test_spawn ("pdfinfo page.pdf");

  /* The header's width, height, depth and kind. */
  g_assert_cmpmem (png + 16, 10, "\0\0\x07\x08\0\0\x04\xb0\x01\0", 10);
  g_assert_true (g_str_has_suffix (pictures, "-\n"));
  ww_assert_contains (facts, "432 x 288 pts");
  ww_assert_contains (svg, "width=\"152.4mm\" height=\"101.6mm\"");
  g_assert_null (strstr (svg, "<image"));
  g_assert_null (strstr (svg, "opacity"));
}

static void
test_coloured_files (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_PARCHMENT, "3x4in", &page);

  page->bleed = 0.5 * WW_MM_PER_INCH;
  export_all (map);

  g_autoptr (cairo_surface_t) framed = ww_test_load_png ("page.png");

  g_assert_cmpint (cairo_image_surface_get_width (framed), ==, 1200);
  g_assert_cmphex (ww_test_pixel (framed, 280, 700) & 0xffffff, ==, 0xffffff);
  ((WwStyleSettings *) ww_map_edit_part (map, WW_PART_STYLE))->frame = WW_FRAME_NONE;
  ww_test_export (map, &(WwExportOptions){ .dpi = 50 }, "bled.png");

  g_autoptr (cairo_surface_t) bled = ww_test_load_png ("bled.png");

  g_assert_cmpint (ww_color_difference (ww_test_pixel (bled, 0, 0), 0xffffff), >, 20);
  g_assert_cmpint (ww_color_difference (ww_test_pixel (bled, 199, 249), 0xffffff), >, 20);
}

static int
count_in_svg (const char *path)
{
  g_autofree char *count = ww_test_command (0, "xmllint --xpath \"count(%s)\" layers.svg", path);

  return (int) g_ascii_strtoll (count, NULL, 10);
}

static void
test_svg_is_editable (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (world, WW_STYLE_INK, "297x210mm", &page);

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_CONTOURS, TRUE);
  ww_test_export (map, &(WwExportOptions){ .dpi = 100 }, "layers.svg");

  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });
  int names = 0;

  for (guint i = 0; i < layout->labels->labels->len; i++)
    names += g_array_index (layout->labels->labels, WwLabel, i).lettering.text != NULL;
  g_assert_cmpint (count_in_svg ("/*/*[@id='labels']//*[name()='text']"), ==, names);
  g_assert_cmpint (count_in_svg ("/*/*[@id='labels']//*[name()='use'][@stroke]"), ==, names);
  g_assert_cmpint (count_in_svg ("//*[name()='textPath']"), >, 0);
  g_assert_cmpint (count_in_svg ("//@paint-order"), ==, 0);
  g_assert_cmpint (count_in_svg ("/*/*[name()='g'][not(@*[name()='inkscape:groupmode']='layer' and "
                                 "@*[name()='inkscape:label'])]"),
                   ==, 0);
  g_assert_cmpint (
      count_in_svg (
          "/*/*[@id='coast' or @id='contours' or @id='rivers' or @id='frame' or @id='title']"),
      ==, 5);
  g_assert_cmpint (count_in_svg ("/*/*[@id='stamps' or @id='grid']"), ==, 0);
}

#define WORDS                                                                                      \
  "Saturday the ninth of May, from two until five, at the house by the old mill. Dress as a "      \
  "pirate, and ring Sam"

/* Wherever the user's words and places are, the title and the legend make way. */
static void
test_own_things_show (void)
{
  for (int i = 0; i < 6; i++) {
    WwPageSetup *page;
    g_autoptr (WwMap) map =
        put_on_page (island, WW_STYLE_INK, i % 2 ? "297x210mm" : "6x9in", &page);
    float x = (float) (map->info->width * (0.3 + 0.08 * i)), height = (float) map->info->height;
    int words = ww_edit_add_location (map, WW_LOCATION_LABEL, (WwPoint){ x, 0.9f * height }),
        light = ww_edit_add_location (map, WW_LOCATION_PLACE, (WwPoint){ x, 0.1f * height });

    ww_edit_rename (map, WW_TABLE_LOCATIONS, words, WORDS);
    ww_edit_rename (map, WW_TABLE_LOCATIONS, light, "The Light");

    g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });
    g_autofree char *omission = ww_layout_describe_omission (layout, &(WwExportOptions){ 0 });
    g_autofree char *set =
        g_strdup (ww_labels_find (layout->labels, WW_TABLE_LOCATIONS, words)->lettering.text);

    g_assert_null (omission);
    ww_assert_contains (set, "\n");
    g_assert_cmpstr (g_strdelimit (set, "\n", ' '), ==, WORDS);
    g_assert_nonnull (ww_labels_find (layout->labels, WW_TABLE_LOCATIONS, light));
  }
}

static void
test_hidden_name_is_told (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_INK, "6x9in", &page);

  page->pieces[0] = (WwPiecePlace){ .x = 0.5, .y = 0.5, .size = 1 };
  page->fit = WW_FIT_MAP;
  ww_edit_rename (
      map, WW_TABLE_LOCATIONS,
      ww_edit_add_location (map, WW_LOCATION_PLACE, ww_rect_centre (ww_map_get_bounds (map))),
      "The Light");

  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });
  g_autofree char *omission = ww_layout_describe_omission (layout, &(WwExportOptions){ 0 });

  ww_assert_contains (omission, "left out: The Light");
}

/* A dozen places, @apart map units from each other. */
static WwMap *
settle_island (float apart)
{
  WwMap *map = ww_test_restyle (island, WW_STYLE_PARCHMENT, 0, 0);

  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 4; column++) {
      WwPoint at = { 500 + apart * (float) column, 300 + apart * (float) row };

      ww_edit_rename (map, WW_TABLE_LOCATIONS, ww_edit_add_location (map, WW_LOCATION_PLACE, at),
                      "Widow’s Light");
    }
  }
  return map;
}

static void
test_few_places_are_enlarged (void)
{
  static const WwExportOptions sizes[] = { { .width = 1600 },
                                           { .width = 6400 },
                                           { .paper = WW_PAPER_A4 } };
  g_autoptr (WwMap) map = settle_island (180);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    WwExportOptions close = sizes[i];

    close.is_seen_close = TRUE;

    g_autoptr (WwLayout) sparse = lay_out (map, sizes[i]), usual = lay_out (map, close);

    g_assert_cmpfloat_with_epsilon (sparse->viewport.width / sparse->viewport.density, 880, 5);
    g_assert_cmpfloat (usual->viewport.width / usual->viewport.density, >, 1300);
    g_assert_cmpint (sparse->viewport.width, ==, usual->viewport.width);
    g_assert_cmpint (sparse->viewport.height, ==, usual->viewport.height);
    g_assert_cmpfloat (sparse->dpi, ==, usual->dpi);
  }
}

static void
test_world_is_not_enlarged (void)
{
  g_autoptr (WwLayout) layout = lay_out (world, (WwExportOptions){ .width = 6400 });

  g_assert_cmpfloat (layout->viewport.density, ==,
                     ww_viewport_for_width (ww_map_get_bounds (world), 6400).density);
}

static void
test_enlarging_loses_no_name (void)
{
  g_autoptr (WwMap) map = settle_island (25);
  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ .width = 12800 });

  g_assert_cmpint (ww_layout_count_missed_names (layout), ==, 0);
  g_assert_cmpfloat (layout->viewport.width / layout->viewport.density, >, 1100);
}

static float
get_title_size (const WwLayout *layout)
{
  const WwDecoration *title = &layout->labels->decorations->pieces[0];
  float largest = 0;

  g_assert_cmpint (title->layer, ==, WW_LAYER_TITLE);
  for (guint i = 0; i < title->drawing->commands->len; i++)
    largest =
        ww_max (largest, g_array_index (title->drawing->commands, WwDrawCommand, i).lettering.size);
  return title->size * largest;
}

static void
test_title_makes_room_for_subtitle (void)
{
  for (int smallest = 6; smallest <= 12; smallest += 6) {
    WwPageSetup *page;
    g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_INK, "297x210mm", &page);

    page->smallest_text = smallest;

    g_autoptr (WwMap) subtitled = ww_map_copy (map);

    ww_set_text (&((WwPageSetup *) ww_map_edit_part (subtitled, WW_PART_PAGE))->subtitle,
                 "in winter");

    g_autoptr (WwLayout) before = lay_out (map, (WwExportOptions){ 0 }),
                         after = lay_out (subtitled, (WwExportOptions){ 0 });

    g_assert_cmpfloat (get_title_size (after), <, 0.9 * get_title_size (before));
  }
}

static void
test_own_words_stay_at_sea (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_INK, "6x9in", &page);
  int id = ww_edit_add_location (map, WW_LOCATION_LABEL, (WwPoint){ 1380, 900 });
  WwLocation *words = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id);

  words->radius = 16;
  ww_set_text (&words->entity.name, "With love from all of us");

  g_autoptr (WwLayout) layout = lay_out (map, (WwExportOptions){ 0 });

  g_assert_cmpfloat (
      ww_point_distance (
          ww_labels_find (layout->labels, WW_TABLE_LOCATIONS, id)->lettering.bend.centre,
          (WwPoint){ 1380, 900 }),
      <, 20);
}

/* A journey is dotted. */
static void
test_own_highway_is_dashed (void)
{
  WwPageSetup *page;
  g_autoptr (WwMap) map = put_on_page (island, WW_STYLE_INK, "6x9in", &page);
  g_autoptr (WwScene) before = ww_scene_new (map, NULL);
  g_autoptr (WwMap) with_road = ww_map_copy (map);

  ww_view_set_layer (ww_map_edit_part (with_road, WW_PART_VIEW), WW_LAYER_ROADS, TRUE);
  ww_edit_add_road (with_road, WW_ROAD_HIGHWAY, (WwPoint[]){ { 700, 500 }, { 900, 500 } }, 2);

  g_autoptr (WwScene) scene = ww_scene_new (with_road, NULL);
  g_autoptr (GArray) fewer = ww_list_legend_entries (before, 1),
                     more = ww_list_legend_entries (scene, 1);
  WwPen pen = ww_scene_get_road_pen (scene, WW_ROAD_HIGHWAY, TRUE);

  g_assert_cmpfloat (pen.dash, >, pen.width);
  g_assert_cmpuint (more->len, >, fewer->len);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  island = ww_test_island ();
  world = ww_test_world ("book", WW_PRESET_CONTINENTAL, 6000);
  g_test_add_func ("/book-page/sizes", test_sizes);
  g_test_add_func ("/book-page/island-fills-page", test_island_fills_page);
  g_test_add_func ("/book-page/moved-name-shows", test_moved_name_shows);
  g_test_add_func ("/book-page/unknown-is-not-sea", test_unknown_is_not_sea);
  g_test_add_func ("/book-page/same-at-any-resolution", test_same_at_any_resolution);
  g_test_add_func ("/book-page/any-page", test_any_page);
  g_test_add_func ("/book-page/hairlines-survive", test_hairlines_survive);
  g_test_add_func ("/book-page/thresholding-leaves-no-seams", test_thresholding_leaves_no_seams);
  g_test_add_func ("/book-page/ink-files", test_ink_files);
  g_test_add_func ("/book-page/coloured-files", test_coloured_files);
  g_test_add_func ("/book-page/svg-is-editable", test_svg_is_editable);
  g_test_add_func ("/book-page/own-things-show", test_own_things_show);
  g_test_add_func ("/book-page/hidden-name-is-told", test_hidden_name_is_told);
  g_test_add_func ("/book-page/few-places-are-enlarged", test_few_places_are_enlarged);
  g_test_add_func ("/book-page/world-is-not-enlarged", test_world_is_not_enlarged);
  g_test_add_func ("/book-page/enlarging-loses-no-name", test_enlarging_loses_no_name);
  g_test_add_func ("/book-page/title-makes-room-for-subtitle", test_title_makes_room_for_subtitle);
  g_test_add_func ("/book-page/own-words-stay-at-sea", test_own_words_stay_at_sea);
  g_test_add_func ("/book-page/own-highway-is-dashed", test_own_highway_is_dashed);

  int status = ww_test_run ();

  ww_map_unref (island);
  ww_map_unref (world);
  return status;
}
