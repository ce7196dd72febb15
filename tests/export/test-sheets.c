/* PNG, SVG and PDF, as other programs see them. */
#include <png.h>

#include "base/ww-error.h"
#include "export/pictures/ww-pages.h"
#include "ww-pictures.h"

static WwMap *world;

static void
assert_same_picture (const char *path, const char *expected)
{
  g_autoptr (cairo_surface_t) theirs = ww_test_load_png (path), ours = ww_test_load_png (expected);

  g_assert_cmpfloat (ww_test_compare (theirs, 0, ours, 8, 22), <, 0.012);
}

static void
test_vectors_look_like_pixels (void)
{
  for (int i = 0; i <= WW_N_STYLES; i++) {
    g_autoptr (WwMap) map = ww_test_restyle (
        world, i % WW_N_STYLES, i == 0 ? WW_LAYER (GRID) | WW_LAYER (MARITIME_ZONES) : 0, 0);
    WwExportOptions options = { .width = 960,
                                .isometric = i == WW_N_STYLES,
                                .cropped = i == 2,
                                .area = { 500, 300, 1100, 700 } };

    WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

    /* At a pixel to a point, every program weighs Ink's hairlines in its own way. The tests of
     * book pages compare it at a printer's resolution. */
    if (ww_styles[map->view->style].is_two_tone)
      continue;
    /* Large enough for the pixels to have numbers too. */
    grid->numbers = WW_NUMBERS_LETTERS;
    grid->size = 60;
    grid->number_size = 16;
    ww_test_export (map, &options, "map.png");
    ww_test_export (map, &options, "map.svg");
    ww_test_export (map, &options, "map.pdf");
    g_free (ww_test_spawn ("rsvg-convert map.svg -o svg.png"));
    /* It thickens thin lines, unless it has pixels to spare. */
    g_free (ww_test_spawn ("pdftoppm -r 96 -thinlinemode shape -png -singlefile map.pdf pdf"));
    assert_same_picture ("svg.png", "map.png");
    assert_same_picture ("pdf.png", "map.png");
  }
}

static void
test_text_stays_text (void)
{
  g_autoptr (WwMap) map = ww_map_copy (world);
  const WwArea *nation = ww_table_at (map->nations, 0);
  g_autofree char *capitals = g_utf8_strup (nation->entity.name, -1);

  ww_test_rename (map, WW_TABLE_LOCATIONS, nation->capital, "<b>&amp;\"%s\x01</text>");
  ww_test_rename (map, WW_TABLE_NATIONS, ww_table_id_at (map->nations, 1), "مملكة");
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, WW_AWKWARD);
  ww_test_export (map, &(WwExportOptions){ .width = 3000 }, "text.svg");
  ww_test_export (map, &(WwExportOptions){ .width = 3000 }, "text.pdf");

  g_autofree char *svg = ww_test_spawn ("xmllint --xpath string(/) text.svg"),
                  *pdf = ww_test_spawn ("pdftotext -raw text.pdf -");

  ww_assert_contains (svg, "<b>&amp;\"%s </text>");
  ww_assert_contains (svg, WW_AWKWARD);
  ww_assert_contains (svg, capitals);
  ww_assert_contains (svg, "مملكة");
  ww_assert_contains (pdf, "<b>&amp;\"%s");
  ww_assert_contains (pdf, capitals);
  ww_assert_contains (pdf, "Nation Border");
}

static void
test_paper (void)
{
  ww_test_export (world, &(WwExportOptions){ .paper = WW_PAPER_A4, .dpi = 100 }, "a4.png");
  ww_test_export (world, &(WwExportOptions){ .paper = WW_PAPER_LETTER, .dpi = 50 }, "letter.pdf");

  g_autofree char *info = ww_test_spawn ("pdfinfo letter.pdf");
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop header = png_create_info_struct (png);
  FILE *file = fopen ("a4.png", "rb");

  png_init_io (png, file);
  png_read_info (png, header);
  /* 277 mm, within the margins. */
  g_assert_cmpint (png_get_image_width (png, header), ==, 1090);
  g_assert_cmpint (png_get_x_pixels_per_inch (png, header), ==, 100);
  png_destroy_read_struct (&png, &header, NULL);
  fclose (file);
  ww_assert_contains (info, "792 x 612 pts");
  ww_assert_contains (info, "Pages:           1\n");
}

static void
test_poster (void)
{
  for (WwPaperKind paper = WW_PAPER_A4; paper <= WW_PAPER_A0; paper++) {
    WwExportOptions options = { .paper = paper,
                                .dpi = 50,
                                .poster = paper % 2 ? WW_PAPER_A4 : WW_PAPER_LETTER };
    g_autoptr (WwLayout) layout = ww_layout_new (world, &options, NULL, NULL);
    WwPages pages = ww_pages_plan (layout, &options);
    WwViewport first = ww_pages_get_viewport (&pages, layout, 0),
               last = ww_pages_get_viewport (&pages, layout, pages.columns * pages.rows - 1);

    g_assert_true (first.x == 0 && first.y == 0);
    g_assert_cmpint (last.x + last.width, ==, layout->viewport.width);
    g_assert_cmpint (last.y + last.height, ==, layout->viewport.height);
    if (pages.columns > 1)
      g_assert_cmpfloat_with_epsilon ((first.width - ww_pages_get_viewport (&pages, layout, 1).x) *
                                          pages.scale / WW_POINTS_PER_MM,
                                      10, 1.1);
  }

  ww_test_export (world,
                  &(WwExportOptions){ .paper = WW_PAPER_A2, .dpi = 50, .poster = WW_PAPER_A4 },
                  "poster.pdf");

  g_autofree char *info = ww_test_spawn ("pdfinfo poster.pdf"),
                  *text = ww_test_spawn ("pdftotext -f 4 poster.pdf -");

  ww_assert_contains (info, "Pages:           4\n");
  ww_assert_contains (text, "Row 2 of 2, column 2 of 2");
}

static void
test_bands_leave_no_seams (void)
{
  for (int i = 0; i <= WW_N_STYLES; i++) {
    g_autoptr (WwMap) map = ww_test_restyle (world, i % WW_N_STYLES, WW_LAYER (RIVER_GLOW), 0);
    WwExportOptions options = { .width = 900,
                                .smooth = TRUE,
                                .isometric = i == WW_N_STYLES,
                                .cropped = TRUE,
                                .area = { 600, 300, 1000, 580 } };
    g_autoptr (WwLayout) layout = ww_layout_new (map, &options, NULL, NULL);
    g_autoptr (cairo_surface_t) whole = cairo_image_surface_create (
        CAIRO_FORMAT_RGB24, layout->viewport.width, layout->viewport.height);

    ww_test_export (map, &options, "bands.png");
    ww_layout_draw (&layout->viewport, whole, layout);

    g_autoptr (cairo_surface_t) banded = ww_test_load_png ("bands.png");

    /* Cairo rounds the edges of lines a little differently when they are cut. */
    g_assert_cmpfloat (ww_test_compare (banded, 0, whole, 1, 24), <, 4e-5);
    g_assert_cmpfloat (ww_test_compare (banded, 0, whole, 1, 4), <, 1.5e-3);
  }
}

/* A few units of a slope fill the picture, with all the ground behind it hidden. */
static void
test_isometric_from_very_near (void)
{
  const WwTerrain *terrain = ww_map_get_terrain (world);
  int peak = 0;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (terrain->cells.elevation[cell] > terrain->cells.elevation[peak])
      peak = cell;

  WwPoint p = terrain->mesh->sites[peak];
  WwExportOptions options = {
    .width = 1200, .isometric = TRUE, .cropped = TRUE, .area = { p.x, p.y, p.x + 4, p.y + 3 }
  };

  ww_test_export (world, &options, "near.png");

  g_autoptr (cairo_surface_t) near = ww_test_load_png ("near.png");

  g_assert_cmpint (cairo_image_surface_get_width (near), ==, 1200);
  g_assert_cmpint (cairo_image_surface_get_height (near), ==, 900);
}

static void
test_refusals (void)
{
  const struct {
    WwExportOptions options;
    WwError code;
  } cases[] = {
    { { .paper = WW_PAPER_A0, .dpi = 2400 }, WW_ERROR_LIMIT },
    { { .cropped = TRUE, .area = { -50, -50, -10, -10 } }, WW_ERROR_USAGE },
    { { .width = 60000, .cropped = TRUE, .area = { 900, 900, 901, 901 } }, WW_ERROR_LIMIT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (ww_layout_new (world, &cases[i].options, NULL, &error));
    g_assert_error (error, WW_ERROR, (int) cases[i].code);
  }
}

static void
test_inch_cells (void)
{
  for (WwPaperKind poster = WW_PAPER_NONE; poster <= WW_PAPER_LETTER; poster++) {
    WwExportOptions options = { .format = WW_EXPORT_PDF,
                                .inch_cells = TRUE,
                                .poster = poster,
                                .dpi = 50,
                                .cropped = TRUE,
                                .area = { 100, 100, 100 + 8 * (float) world->grid->size,
                                          100 + 11 * (float) world->grid->size } };
    g_autoptr (WwLayout) layout = ww_layout_new (world, &options, NULL, NULL);
    WwPages pages = ww_pages_plan (layout, &options);
    WwPoint from = ww_pages_locate (&pages, layout, 0, (WwPoint){ 100, 100 }),
            to = ww_pages_locate (&pages, layout, 0,
                                  (WwPoint){ 100 + (float) world->grid->size, 100 });

    g_assert_cmpfloat_with_epsilon (to.x - from.x, 72, 0.01);
    g_assert_cmpint (pages.columns * pages.rows > 1, ==, poster != WW_PAPER_NONE);
    g_assert_cmpint (layout->labels->decorations->count, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  world = ww_test_world ("sheets", WW_PRESET_RANGES, 20000);
  g_test_add_func ("/sheets/vectors-look-like-pixels", test_vectors_look_like_pixels);
  g_test_add_func ("/sheets/text-stays-text", test_text_stays_text);
  g_test_add_func ("/sheets/paper", test_paper);
  g_test_add_func ("/sheets/poster", test_poster);
  g_test_add_func ("/sheets/bands-leave-no-seams", test_bands_leave_no_seams);
  g_test_add_func ("/sheets/isometric-from-very-near", test_isometric_from_very_near);
  g_test_add_func ("/sheets/refusals", test_refusals);
  g_test_add_func ("/sheets/inch-cells", test_inch_cells);
  return ww_test_run ();
}
