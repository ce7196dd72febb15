#include "base/ww-error.h"
#include "base/ww-random.h"
#include "geometry/ww-polygon.h"
#include "ww-test.h"

#define MAP ((WwRect){ 0, 0, 410, 263 })

typedef struct {
  const WwGrid *grid;
  GArray *cells;
  GHashTable *labels;
  int last_number;
  double covered;
} Sweep;

static void
check_label (Sweep *sweep, const WwGridCell *cell)
{
  WwNumbering numbering = ww_grid_get_plan (sweep->grid)->numbering;
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell found;

  ww_grid_format_label (sweep->grid, cell, label);
  g_assert_true (g_hash_table_add (sweep->labels, g_ascii_strup (label, -1)));
  g_assert_cmpint (strlen (label), <=, ww_grid_get_label_length (sweep->grid));
  g_assert_true (numbering == WW_NUMBERS_AXIAL || strchr (label, '-') == NULL);
  if (numbering <= WW_NUMBERS_SEQUENTIAL)
    g_assert_cmpint (g_ascii_strtoll (label, NULL, 10), ==, cell->number);
  /* A search visits every cell, so in a fine grid only some are searched for. */
  if (cell->number % (1 + ww_grid_count (sweep->grid) / 40) == 0) {
    g_assert_true (ww_grid_find_label (sweep->grid, label, &found));
    g_assert_cmpfloat (ww_point_distance (found.centre, cell->centre), ==, 0);
  }
}

static void
check_cell (const WwGridCell *cell, gpointer data)
{
  Sweep *sweep = data;
  g_autoptr (GArray) clipped = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwPoint)),
                                                    cell->corners, cell->n_corners);
  WwGridCell found;

  ww_polygon_clip (clipped, MAP);

  double area = ww_polygon_area ((WwPoint *) clipped->data, (int) clipped->len),
         share = area / ww_polygon_area (cell->corners, cell->n_corners);

  sweep->covered += area;
  g_array_append_vals (sweep->cells, cell, 1);
  g_assert_true (cell->number != 0 ? share > 0.1999 : share < 0.2);
  g_assert_cmpfloat (
      ww_point_distance (cell->centre, ww_polygon_centroid (cell->corners, cell->n_corners)), <,
      1e-3);
  if (cell->number == 0)
    return;
  g_assert_cmpint (cell->number, ==, ++sweep->last_number);
  g_assert_true (
      ww_grid_find (sweep->grid,
                    ww_rect_encloses (ww_rect_grow (MAP, -0.01f), ww_rect_around (cell->centre, 0))
                        ? cell->centre
                        : ww_polygon_centroid ((WwPoint *) clipped->data, (int) clipped->len),
                    &found));
  g_assert_cmpint (found.number, ==, cell->number);
  ww_grid_get_cell (sweep->grid, cell->number, &found);
  g_assert_cmpfloat (ww_point_distance (found.centre, cell->centre), ==, 0);
  check_label (sweep, cell);
}

static gboolean
holds (const WwGridCell *cell, WwPoint p)
{
  for (int i = 0; i < cell->n_corners; i++)
    if (ww_polygon_area (
            (WwPoint[]){ p, cell->corners[i], cell->corners[(i + 1) % cell->n_corners] }, 3) < 0)
      return FALSE;
  return TRUE;
}

static void
check_points (const Sweep *sweep)
{
  WwGridCell found;

  for (int k = 0; k < 60; k++) {
    WwPoint p = { MAP.x1 * ww_hash_unit (1, k), k % 3 ? MAP.y1 * ww_hash_unit (2, k) : 0.013f };
    int hits = 0;

    g_assert_true (ww_grid_find (sweep->grid, p, &found) && found.number > 0);
    for (guint i = 0; i < sweep->cells->len; i++) {
      const WwGridCell *cell = &g_array_index (sweep->cells, WwGridCell, i);

      if (holds (cell, p)) {
        hits++;
        g_assert_true (cell->number == 0 || cell->number == found.number);
      }
    }
    g_assert_cmpint (hits, ==, 1);
  }
  g_assert_false (ww_grid_find (sweep->grid, (WwPoint){ -1, 5 }, &found));
}

static void
test_sweep (void)
{
  static const double sizes[] = { 17.3, 25, 100 };
  static const WwPoint offsets[] = { { 0, 0 }, { 7, 3 }, { -61.5f, 240.25f }, { 12.5f, 12.5f } };

  for (int kind = 0; kind < ww_tiling_choices.count; kind++) {
    for (int turn = 0; turn < ww_numbering_choices.count * 12; turn++) {
      WwGridPlan plan = { .kind = kind,
                          .numbering = turn / 12,
                          .size = sizes[turn % 3],
                          .offset_x = offsets[turn % 4].x,
                          .offset_y = offsets[turn % 4].y,
                          .width = MAP.x1,
                          .height = MAP.y1 };
      g_autoptr (WwGrid) grid = ww_grid_new (&plan, NULL);
      g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (WwGridCell));
      g_autoptr (GHashTable) labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      Sweep sweep = { grid, cells, labels, 0, 0 };

      ww_grid_visit (grid, MAP, check_cell, &sweep);
      g_assert_cmpint (sweep.last_number, ==, ww_grid_count (grid));
      g_assert_cmpfloat_with_epsilon (sweep.covered, MAP.x1 * MAP.y1, 0.5);
      check_points (&sweep);
    }
  }
}

static void
test_known_cells (void)
{
  static const struct {
    WwTilingKind kind;
    WwPoint centre;
    const char *labels; /* in each scheme */
  } cases[] = {
    { WW_TILING_SQUARE, { 50, 50 }, "0001 0101 A1 0,0" },
    { WW_TILING_SQUARE, { 2750, 150 }, "0058 2802 AB2 27,1" },
    { WW_TILING_HEX_POINTY, { 50, 57.74f }, "0001 0101 A1 0,0" },
    /* The second row begins with half a hex. */
    { WW_TILING_HEX_POINTY, { 0, 144.34f }, "0031 0002 _2 -1,1" },
    { WW_TILING_HEX_POINTY, { 50, 230.94f }, "0062 0103 A3 -1,2" },
    /* The halves of hexes along the top edge come after the whole one in the corner. */
    { WW_TILING_HEX_FLAT, { 57.74f, 50 }, "0001 0101 A1 0,0" },
    { WW_TILING_HEX_FLAT, { 144.34f, 0 }, "0002 0200 B0 1,-1" },
    { WW_TILING_HEX_FLAT, { 144.34f, 100 }, "0037 0201 B1 1,0" },
    { WW_TILING_HEX_FLAT, { 230.94f, 50 }, "0003 0301 C1 2,-1" },
    { WW_TILING_SQUARE_45, { 70.71f, 70.71f }, "0023 0101 A1 0,0" },
    { WW_TILING_SQUARE_TRUNCATED, { 50, 50 }, "0032 0101a A1a 0,0a" },
    { WW_TILING_SQUARE_TRUNCATED, { 0, 0 }, "0001 0000b _0b -1,-1b" },
    { WW_TILING_TRIANGLE_HORIZONTAL, { 50, 28.87f }, "0002 0101a A1a 0,0a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) expected = g_strsplit (cases[i].labels, " ", -1);

    for (int scheme = WW_NUMBERS_SEQUENTIAL; scheme <= WW_NUMBERS_AXIAL; scheme++) {
      g_autoptr (WwGrid) grid = ww_grid_new (&(WwGridPlan){ .kind = cases[i].kind,
                                                            .numbering = scheme,
                                                            .size = 100,
                                                            .width = 3000,
                                                            .height = 1000 },
                                             NULL);
      char label[WW_GRID_LABEL_SIZE];
      WwGridCell cell;

      g_assert_true (ww_grid_find (grid, cases[i].centre, &cell));
      g_assert_cmpfloat (ww_point_distance (cell.centre, cases[i].centre), <, 0.1);
      ww_grid_format_label (grid, &cell, label);
      g_assert_cmpstr (label, ==, expected[scheme - 1]);
    }
  }
}

static void
test_search (void)
{
  static const struct {
    const char *text;
    WwNumbering numbering;
    int number;
  } cases[] = {
    { "0247", WW_NUMBERS_SEQUENTIAL, 247 },   { " 247 ", WW_NUMBERS_SEQUENTIAL, 247 },
    { "0", WW_NUMBERS_SEQUENTIAL, 0 },        { "99999", WW_NUMBERS_SEQUENTIAL, 0 },
    { "b12", WW_NUMBERS_LETTERS, 1322 },      { "B", WW_NUMBERS_LETTERS, 0 },
    { "005007", WW_NUMBERS_COLUMN_ROW, 725 }, { "3, 1", WW_NUMBERS_AXIAL, 124 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WwGrid) grid = ww_grid_new (&(WwGridPlan){ .kind = WW_TILING_SQUARE,
                                                          .numbering = cases[i].numbering,
                                                          .size = 10,
                                                          .width = 1200,
                                                          .height = 200 },
                                           NULL);
    WwGridCell cell;

    g_assert_cmpint (ww_grid_find_label (grid, cases[i].text, &cell) ? cell.number : 0, ==,
                     cases[i].number);
  }
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ww_grid_new (
      &(WwGridPlan){ WW_TILING_SQUARE, .size = 1, .width = 1600, .height = 1000 }, &error));
  g_assert_error (error, WW_ERROR, WW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/grid/sweep", test_sweep);
  g_test_add_func ("/grid/known-cells", test_known_cells);
  g_test_add_func ("/grid/search", test_search);
  g_test_add_func ("/grid/limit", test_limit);
  return ww_test_run ();
}
