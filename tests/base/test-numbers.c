#include "base/ww-heap.h"
#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "ww-test.h"

static void
test_maths (void)
{
  for (int i = -2000; i <= 2000; i++) {
    float x = (float) i / 100;

    g_assert_cmpfloat_with_epsilon (ww_exp (x) / exp ((double) x), 1, 5e-6);
    g_assert_cmpfloat_with_epsilon (ww_log (expf (x)), x, 5e-6);
    g_assert_cmpfloat_with_epsilon (ww_sin (x), sin ((double) x), 5e-6);
    g_assert_cmpfloat_with_epsilon (ww_cos (x), cos ((double) x), 5e-6);
    g_assert_cmpint (ww_floor (x), ==, (int) floorf (x));
  }
  g_assert_cmpfloat (ww_quantile ((float[]){ 5, 1, 4, 1, 9, 2, 6 }, 7, 0.5f), ==, 4);
}

static void
test_streams (void)
{
  WwRandom first = ww_random_new ("seed", "a"), again = ww_random_new ("seed", "a"),
           other = ww_random_new ("seed", "b");
  int counts[10] = { 0 }, alike = 0;

  /* FNV-1a's published value. */
  g_assert_cmphex (ww_hash_text ("a"), ==, G_GUINT64_CONSTANT (0xaf63dc4c8601ec8c));
  for (int i = 0; i < 10000; i++) {
    int drawn = ww_random_index (&first, 10);

    g_assert_cmpint (drawn, ==, ww_random_index (&again, 10));
    alike += drawn == ww_random_index (&other, 10);
    counts[drawn]++;
  }
  g_assert_cmpint (abs (alike - 1000), <, 150);
  for (int i = 0; i < 10; i++)
    g_assert_cmpint (abs (counts[i] - 1000), <, 150);
}

static void
test_noise (void)
{
  WwRandom random = ww_random_new ("noise", "");
  float largest = 0;

  for (int i = 0; i < 50000; i++) {
    float x = ww_random_range (&random, -50, 50);
    float y = ww_random_range (&random, -50, 50);
    float value = ww_noise (7, x, y);

    largest = ww_max (largest, fabsf (value));
    g_assert_cmpfloat_with_epsilon (value, ww_noise (7, x + 0.001f, y + 0.001f), 0.02);
    g_assert_cmpfloat_with_epsilon (ww_noise_ridged (7, x, y, 3), 0.5, 0.501);
    g_assert_cmpfloat_with_epsilon (ww_noise_billow (7, x, y, 3), 0.5, 0.501);
  }
  g_assert_cmpfloat_with_epsilon (largest, 0.95, 0.051);
}

static void
test_heap (void)
{
  WwRandom random = ww_random_new ("heap", "");
  g_auto (WwHeap) heap = { 0 };
  float key, last_key = -G_MAXFLOAT;
  int id, last_id = -1, count = 0;

  for (int i = 0; i < 3000; i++)
    ww_heap_push (&heap, (float) ww_random_index (&random, 41) - 20, (i * 7) % 3000);
  for (; ww_heap_pop (&heap, &key, &id); count++) {
    g_assert_true (key > last_key || (key == last_key && id > last_id));
    last_key = key;
    last_id = id;
  }
  g_assert_cmpint (count, ==, 3000);
}

static void
count_visits (int begin, int end, gpointer visits)
{
  for (int i = begin; i < end; i++)
    ((int *) visits)[i]++;
}

static void
visit_rows (int begin, int end, gpointer visits)
{
  for (gsize row = begin; row < (gsize) end; row++)
    ww_parallel_for (100, 7, count_visits, (int *) visits + 100 * row);
}

static void
test_parallel (void)
{
  int visits[5000] = { 0 };

  ww_parallel_set_threads (7);
  ww_parallel_for (50, 3, visit_rows, visits);
  ww_parallel_for (0, 3, visit_rows, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (visits); i++)
    g_assert_cmpint (visits[i], ==, 1);
}

static void
test_number_text (void)
{
  WwRandom random = ww_random_new ("text", "");
  g_autoptr (GString) text = g_string_new (NULL);
  double number;

  ww_text_append_float (text, 0.1f);
  ww_text_append_double (text, -0.05);
  ww_text_append_int (text, -12);
  g_assert_cmpstr (text->str, ==, "0.1-0.05-12");

  for (int i = 0; i < 20000; i++) {
    float value = ww_random_range (&random, -1, 1) * powf (10, (float) (i % 60 - 30));

    ww_text_append_float (g_string_truncate (text, 0), value);
    g_assert_true (ww_text_parse_number (text->str, &number) && (float) number == value);
    ww_text_append_double (g_string_truncate (text, 0), value / 3.);
    g_assert_true (ww_text_parse_number (text->str, &number) && number == value / 3.);
  }
  for (const char *const *bad =
           (const char *const[]){ "", "nan", "inf", "1e999", "0x10", "1,5", "1 2", NULL };
       *bad != NULL; bad++)
    g_assert_false (ww_text_parse_number (*bad, &number));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/numbers/maths", test_maths);
  g_test_add_func ("/numbers/streams", test_streams);
  g_test_add_func ("/numbers/noise", test_noise);
  g_test_add_func ("/numbers/heap", test_heap);
  g_test_add_func ("/numbers/parallel", test_parallel);
  g_test_add_func ("/numbers/text", test_number_text);
  return ww_test_run ();
}
