/* The fast searches find just what trying everything finds. */
#include "geometry/ww-box-index.h"
#include "geometry/ww-neighborhood.h"
#include "ww-test.h"

#define N_ITEMS 200

static WwPoint
draw_point (GRand *random)
{
  float x = (float) g_rand_double_range (random, 0, 1000);

  return (WwPoint){ x, (float) g_rand_double_range (random, 0, 600) };
}

/* From far smaller than a bucket to larger than the whole. */
static WwRect
draw_box (GRand *random)
{
  WwPoint centre = draw_point (random);

  return ww_rect_around (centre, (float) exp2 (g_rand_double_range (random, -4, 11)));
}

static gboolean
count_visit (int value, WwRect box, gpointer visits)
{
  ((int *) visits)[value]++;
  return FALSE;
}

static void
test_box_index (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (WwBoxIndex) index = ww_box_index_new (20);
  WwRect boxes[N_ITEMS];

  for (int count = 0; count < N_ITEMS; count++) {
    WwRect area = draw_box (random);
    int visits[N_ITEMS] = { 0 };
    gboolean any = FALSE;

    g_assert_false (ww_box_index_find (index, area, count_visit, visits));
    for (int i = 0; i < count; i++) {
      g_assert_cmpint (visits[i], ==, ww_rect_overlaps (boxes[i], area));
      any |= visits[i];
    }
    g_assert_cmpint (ww_box_index_find (index, area, NULL, NULL), ==, any);
    boxes[count] = draw_box (random);
    ww_box_index_add (index, boxes[count], count);
  }
}

static gboolean
has_point_between (const WwPoint *points, int count, int a, int b)
{
  float distance = ww_point_distance (points[a], points[b]);

  for (int i = 0; i < count; i++)
    if (ww_point_distance (points[i], points[a]) < distance &&
        ww_point_distance (points[i], points[b]) < distance)
      return TRUE;
  return FALSE;
}

static void
test_relative_neighbors (void)
{
  static const int counts[] = { 0, 1, 2, 3, 17, N_ITEMS };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (gsize turn = 0; turn < G_N_ELEMENTS (counts); turn++) {
    int count = counts[turn];
    guint expected = 0;
    WwPoint points[N_ITEMS];

    for (int i = 0; i < count; i++)
      points[i] = draw_point (random);

    g_autoptr (GArray) pairs = ww_find_relative_neighbors (points, count, 1000, 600);

    for (int a = 0; a < count; a++)
      for (int b = 0; b < a; b++)
        expected += !has_point_between (points, count, a, b);
    g_assert_cmpuint (pairs->len, ==, expected);
    for (guint i = 0; i < pairs->len; i++) {
      WwPair pair = g_array_index (pairs, WwPair, i);

      g_assert_false (has_point_between (points, count, pair.later, pair.earlier));
    }
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/searches/box-index", test_box_index);
  g_test_add_func ("/searches/relative-neighbors", test_relative_neighbors);
  return ww_test_run ();
}
