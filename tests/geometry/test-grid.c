#include "base/ww-error.h"
#include "base/ww-random.h"
#include "geometry/ww-polygon.h"
#include "ww-test.h"

#define MAP ((WwRect){ 0, 0, 410, 263 })

typedef struct {
  const WwGrid *grid;
  int last_number;
  double covered;
} Sweep;

static void
check_cell (const WwGridCell *cell, gpointer data)
{
  Sweep *sweep = data;
  g_autoptr (GArray) clipped = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwPoint)),
                                                    cell->corners, cell->n_corners);
  WwGridCell found;

  ww_polygon_clip (clipped, MAP);

  double area = ww_polygon_area ((WwPoint *) clipped->data, (int) clipped->len);

  sweep->covered += area;
  g_assert_cmpint (cell->number != 0, ==,
                   area / ww_polygon_area (cell->corners, cell->n_corners) > 0.1999);
  if (cell->number == 0)
    return;
  g_assert_cmpint (cell->number, ==, ++sweep->last_number);
  g_assert_true (ww_grid_find (
      sweep->grid, ww_polygon_centroid ((WwPoint *) clipped->data, (int) clipped->len), &found));
  g_assert_cmpint (found.number, ==, cell->number);
}

static void
test_sweep (void)
{
  static const double sizes[] = { 7.3, 25, 100 };

  for (int kind = 0; kind < ww_tiling_choices.count; kind++) {
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
      g_autoptr (WwGrid) grid = ww_grid_new (kind, sizes[i], MAP.x1, MAP.y1, NULL);
      Sweep sweep = { grid, 0, 0 };
      WwGridCell cell;

      ww_grid_visit (grid, MAP, check_cell, &sweep);
      g_assert_cmpint (sweep.last_number, ==, ww_grid_count (grid));
      g_assert_cmpfloat_with_epsilon (sweep.covered, MAP.x1 * MAP.y1, 0.5);
      for (int k = 0; k < 300; k++)
        g_assert_true (ww_grid_find (grid,
                                     (WwPoint){ MAP.x1 * ww_hash_unit (1, k),
                                                k % 3 ? MAP.y1 * ww_hash_unit (2, k) : 0 },
                                     &cell) &&
                       cell.number > 0);
      g_assert_false (ww_grid_find (grid, (WwPoint){ -1, 5 }, &cell));
    }
  }
}

static void
assert_cell (WwTilingKind kind, WwPoint centre, const char *expected)
{
  g_autoptr (WwGrid) grid = ww_grid_new (kind, 100, 1000, 1000, NULL);
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  g_assert_true (ww_grid_find (grid, centre, &cell));
  g_assert_cmpfloat (ww_point_distance (cell.centre, centre), <, 0.1);
  ww_grid_format_label (grid, cell.number, label);
  g_assert_cmpstr (label, ==, expected);
}

static void
test_first_cells (void)
{
  assert_cell (WW_TILING_SQUARE, (WwPoint){ 50, 50 }, "0001");
  assert_cell (WW_TILING_SQUARE, (WwPoint){ 150, 150 }, "0012");
  assert_cell (WW_TILING_HEX_POINTY, (WwPoint){ 50, 57.74f }, "0001");
  /* The second row begins with half a hex. */
  assert_cell (WW_TILING_HEX_POINTY, (WwPoint){ 100, 144.34f }, "0012");
  /* The halves of hexes along the top edge come after the whole one in the corner. */
  assert_cell (WW_TILING_HEX_FLAT, (WwPoint){ 57.74f, 50 }, "0001");
  assert_cell (WW_TILING_HEX_FLAT, (WwPoint){ 144.34f, 0 }, "0002");
  assert_cell (WW_TILING_HEX_FLAT, (WwPoint){ 230.94f, 50 }, "0003");
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ww_grid_new (WW_TILING_SQUARE, 1, 1600, 1000, &error));
  g_assert_error (error, WW_ERROR, WW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/grid/sweep", test_sweep);
  g_test_add_func ("/grid/first-cells", test_first_cells);
  g_test_add_func ("/grid/limit", test_limit);
  return ww_test_run ();
}
