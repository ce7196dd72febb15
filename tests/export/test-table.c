/* What a game master takes to the table: the key, and pictures for virtual tabletops. */
#include <json-glib/json-glib.h>

#include "edit/ww-annotations.h"
#include "edit/ww-commands.h"
#include "ww-pictures.h"

static WwMap *
make_bare_map (WwTilingKind type)
{
  WwMap *map = ww_map_new ();
  WwGridSettings *grid = ww_map_edit_part (map, WW_PART_GRID);

  grid->type = (int) type;
  grid->size = 37.3;
  grid->line_color = 0x000000;
  grid->line_opacity = 1;
  return map;
}

/* Where the dark line is that crosses a row or column of pixels within 8 of (@x, @y). */
static double
find_line (cairo_surface_t *picture, double x, double y, gboolean along_row)
{
  double sum = 0, weight = 0;
  guint32 paper = ww_test_pixel (picture, (int) x - 10 * along_row, (int) y - 10 * !along_row);

  for (int step = -8; step <= 8; step++) {
    int column = (int) x + step * along_row, row = (int) y + step * !along_row;
    int darkness = ww_color_difference (ww_test_pixel (picture, column, row), paper);

    sum += darkness * ((along_row ? column : row) + 0.5);
    weight += darkness;
  }
  g_assert_cmpfloat (weight, >, 100);
  return sum / weight;
}

/* A hex's upright sides are a whole number of pixels apart, and its rows √3 / 2 of that. */
static void
test_tabletop_lines (void)
{
  for (int turn = 0; turn < 6; turn++) {
    WwTilingKind type = turn % 3;
    WwTabletop tabletop = turn < 3 ? WW_TABLETOP_FOUNDRY : WW_TABLETOP_ROLL20;
    g_autoptr (WwMap) map = make_bare_map (type);
    int pixels = turn < 3 ? 100 : 70;

    ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->offset_x = 3.7 * turn;
    ww_test_export (map, &(WwExportOptions){ .tabletop = (int) tabletop }, "table.png");

    g_autoptr (cairo_surface_t) picture = ww_test_load_png ("table.png");
    gboolean flat = type == WW_TILING_HEX_FLAT;
    int width = cairo_image_surface_get_width (picture),
        height = cairo_image_surface_get_height (picture);
    double side = pixels * floor (((flat ? height : width) - 12.) / pixels),
           period = type == WW_TILING_SQUARE ? pixels : pixels * sqrt (3),
           middle = period * floor ((flat ? width : height) / period - 1.2) +
                    (type == WW_TILING_SQUARE ? pixels / 2. : pixels / sqrt (3));

    g_assert_cmpint (width / pixels, >=, 41);
    g_assert_cmpfloat_with_epsilon (flat ? find_line (picture, middle, side, FALSE)
                                         : find_line (picture, side, middle, TRUE),
                                    side, 1);
    /* And across: a square's next side, or the middle of a hex's slanting one. */
    if (type == WW_TILING_SQUARE)
      g_assert_cmpfloat_with_epsilon (find_line (picture, side - 30, middle + pixels / 2., FALSE),
                                      middle + pixels / 2., 1);
    else
      g_assert_cmpfloat_with_epsilon (
          flat ? find_line (picture, middle + period / 4, side - pixels / 4., TRUE)
               : find_line (picture, side - pixels / 4., middle + period / 4, FALSE),
          middle + period / 4, 1);
  }
}

static void
test_tabletop_settings (void)
{
  g_autoptr (WwMap) map = make_bare_map (WW_TILING_SQUARE);

  ww_test_export (map, &(WwExportOptions){ 0 }, "bare.wwmap");

  g_autofree char *settings =
                      ww_test_cli ("export bare.wwmap -o bare.png --tabletop foundry "
                                   "--cell-pixels 50 --grid-size '100 miles' --no-grid-lines",
                                   0),
                  *refusal = ww_test_cli (
                      "export bare.wwmap -o no.png --tabletop roll20 --grid rhombille", 1),
                  *metadata = ww_test_spawn ("identify -verbose bare.png");
  g_autoptr (cairo_surface_t) picture = ww_test_load_png ("bare.png");

  ww_assert_contains (settings, "Grid size: 50 pixels\nScene dimensions: 950 × 600 pixels");
  ww_assert_contains (settings, "100 mi");
  ww_assert_contains (refusal, "only squares and hexes");
  ww_assert_contains (metadata, "square");
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 950);
  g_assert_cmphex (ww_test_pixel (picture, 100, 125), ==, ww_test_pixel (picture, 125, 125));
}

static JsonObject *
find_row (JsonArray *rows, const char *label)
{
  for (guint i = 0; i < json_array_get_length (rows); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (rows, i), "label"),
            label))
      return json_array_get_object_element (rows, i);
  g_error ("The key has no %s", label);
}

static void
test_key (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);
  WwGridSettings *settings = ww_map_edit_part (map, WW_PART_GRID);
  WwGridCell cell;

  settings->type = WW_TILING_SQUARE;
  settings->size = 20;
  settings->numbers = WW_NUMBERS_LETTERS;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  ww_test_rename (map, WW_TABLE_LOCATIONS,
                  ww_edit_add_location (map, WW_LOCATION_SITE, (WwPoint){ 10, 90 }), WW_AWKWARD);
  ww_test_rename (map, WW_TABLE_ROADS,
                  ww_edit_add_road (map, WW_ROAD_TRACK, (WwPoint[]){ { 10, 90 }, { 70, 90 } }, 2),
                  "Goat Path");

  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  g_assert_true (ww_grid_find_label (grid, "a5", &cell));
  ww_edit_set_note (map, grid, &cell, "First");
  ww_edit_set_note (map, grid, &cell, "Two trolls,\n\"hungry\"");
  ww_test_export (map, &(WwExportOptions){ 0 }, "key.wwmap");
  g_free (ww_test_cli ("export key.wwmap --format key-json -o key.json", 0));
  g_free (ww_test_cli ("export key.wwmap -o key.csv", 0));
  g_free (ww_test_cli ("export key.wwmap --key -o key.pdf", 0));

  g_autofree char *json = ww_test_read ("key.json"), *csv = ww_test_read ("key.csv"),
                  *listed = ww_test_cli ("list grid key.wwmap", 0),
                  *pages = ww_test_spawn ("pdftotext -f 2 key.pdf -");
  g_autoptr (JsonNode) root = json_from_string (json, NULL);
  JsonObject *row = find_row (json_node_get_array (root), "A5");

  g_assert_cmpuint (json_array_get_length (json_node_get_array (root)), ==, 50);
  g_assert_cmpstr (json_object_get_string_member (row, "landform"), ==, "mountain");
  g_assert_cmpstr (json_object_get_string_member (row, "nation_name"), ==, "Höhenmark");
  g_assert_cmpstr (json_object_get_string_member (row, "locations"), ==, WW_AWKWARD);
  g_assert_cmpstr (json_object_get_string_member (row, "note"), ==, "Two trolls,\n\"hungry\"");
  g_assert_cmpstr (
      json_object_get_string_member (find_row (json_node_get_array (root), "C5"), "roads"), ==,
      "Goat Path");
  g_assert_true (g_str_has_prefix (csv, "\xef\xbb\xbf"));
  g_assert_cmpstr (csv + 3, ==, listed);
  ww_assert_contains (csv, "\"Two trolls,\n\"\"hungry\"\"\"");
  ww_assert_contains (pages, "Two trolls,");
  ww_assert_contains (pages, "</script><b>");
}

/* There must be a warning just if there are no numbers. */
static char *
export_for_warning (const WwMap *map, int width)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  g_autoptr (WwLayout) layout = NULL;
  WwExportOptions options = { .format = WW_EXPORT_SVG, .width = width };

  ww_test_export (map, &options, "numbers.svg");
  layout = ww_export_lay_out (snapshot, &options, NULL, NULL);

  g_autofree char *svg = ww_test_read ("numbers.svg");
  char *warning = ww_layout_describe_omission (layout, &options);

  g_assert_cmpint (strstr (svg, ">0505<") == NULL, ==, warning != NULL);
  return warning;
}

static void
test_numbers_too_small (void)
{
  g_autoptr (WwMap) map = make_bare_map (WW_TILING_SQUARE);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->numbers = WW_NUMBERS_COLUMN_ROW;
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers |= WW_LAYER (GRID);

  g_autofree char *narrow = export_for_warning (map, 200), *wide = export_for_warning (map, 3000);

  ww_assert_contains (narrow, "too small");
  g_assert_null (wide);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/table/tabletop-lines", test_tabletop_lines);
  g_test_add_func ("/table/tabletop-settings", test_tabletop_settings);
  g_test_add_func ("/table/key", test_key);
  g_test_add_func ("/table/numbers-too-small", test_numbers_too_small);
  return ww_test_run ();
}
