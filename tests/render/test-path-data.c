/* SVG path data, in the many ways that an editor may write the same figure. */
#include "render/paint/ww-path-data.h"
#include "ww-test.h"

#define TOLERANCE 0.05f

static WwPoint
get_point (const WwPath *path, guint index)
{
  return g_array_index (path->points, WwPoint, index);
}

static void
test_figures (void)
{
  static const WwPoint points[] = { { 1, 2 }, { 5, 2 }, { 5, 7 }, { 1, 2 }, { 11, 12 }, { 0, 0 } };
  static const int ends[] = { 4, 6 };
  g_autoptr (WwPath) path = ww_path_data_parse ("M9 9M1 2H5V7Zm10 10L0 0", TOLERANCE);

  g_assert_cmpmem (path->points->data, path->points->len * sizeof (WwPoint), points, sizeof points);
  g_assert_cmpmem (path->ends->data, path->ends->len * sizeof (int), ends, sizeof ends);
}

static void
test_spellings (void)
{
  static const char *const pairs[][2] = {
    { "M1 2L3 4L5 6", " m 1,2 2,2\n2,2 " },
    { "M0.5 0.5L-1 -20", "M.5.5-1-2e1" },
    { "M1 1L4 1L4 6L1 1M1 1L2 2", "M1 1h3v5zl1 1" },
    { "M0 0C0 9 9 9 9 0C9 -9 20 -7 20 0", "M0 0c0 9 9 9 9 0s11-7 11 0" },
    { "M0 0Q3 9 6 0Q9 -9 12 0", "M0 0q3 9 6 0t6 0" },
    { "M0 0C2 6 4 6 6 0C6 0 9 9 12 0", "M0 0Q3 9 6 0S9 9 12 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (WwPath) plain = ww_path_data_parse (pairs[i][0], TOLERANCE);
    g_autoptr (WwPath) terse = ww_path_data_parse (pairs[i][1], TOLERANCE);

    g_assert_cmpuint (terse->points->len, ==, plain->points->len);
    for (guint j = 0; j < plain->points->len; j++)
      g_assert_cmpfloat (ww_point_distance (get_point (plain, j), get_point (terse, j)), <, 1e-4f);
  }
}

/* The curve is the parabola y = x * x / 50. */
static void
test_curves_keep_tolerance (void)
{
  g_autoptr (WwPath) path = ww_path_data_parse ("M-50 50Q0-50 50 50", TOLERANCE);

  g_assert_cmpuint (path->points->len, >, 2);
  for (guint i = 1; i < path->points->len; i++) {
    WwPoint middle = ww_point_lerp (get_point (path, i - 1), get_point (path, i), 0.5f);

    g_assert_cmpfloat_with_epsilon (middle.y, middle.x * middle.x / 50, TOLERANCE);
  }
}

static void
test_malformed (void)
{
  static const char *const texts[] = {
    "1 2", "M1", "M0 0L", "M0 0L1 1Z2 2", "M0 0L1 #", "M0 0L1e99 0", "M0 0A1 1 0 0 0 2 2"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (ww_path_data_parse (texts[i], TOLERANCE));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/path-data/figures", test_figures);
  g_test_add_func ("/path-data/spellings", test_spellings);
  g_test_add_func ("/path-data/curves-keep-tolerance", test_curves_keep_tolerance);
  g_test_add_func ("/path-data/malformed", test_malformed);
  return ww_test_run ();
}
