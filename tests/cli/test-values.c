/* Values as people type them. */
#include "base/ww-error.h"
#include "base/ww-parse.h"
#include "ww-pictures.h"

static const WwNumberRange any = { .min = -1e7, .max = 1e7 };
static const WwNumberRange pixels = { .min = 1, .max = 65535, .whole = TRUE };

static void
assert_number (const char *text, WwNumberRange range, double expected)
{
  g_autoptr (GError) error = NULL;
  double value = 0;

  ww_parse_number (text, range, &value, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (value, ==, expected);
}

static void
assert_no_number (const char *text, WwNumberRange range, const char *advice)
{
  g_autoptr (GError) error = NULL;
  double value;

  g_assert_false (ww_parse_number (text, range, &value, &error));
  g_assert_error (error, WW_ERROR, WW_ERROR_USAGE);
  ww_assert_contains (error->message, advice);
}

static void
test_numbers (void)
{
  static const char *const malformed[] = { "",      " ",        "nan",   "1e999", "0x10", "1 2",
                                           "1,2,3", "1,000,00", "1.2.3", "12a",   "\xff" };

  assert_number ("0,5", any, 0.5);
  assert_number ("0,125", any, 0.125);
  assert_number (" −2,25 ", any, -2.25);
  assert_number ("1234,567", any, 1234.567);
  assert_number ("1.200", any, 1.2);
  assert_number ("1,234.5", any, 1234.5);
  assert_number ("1.234,5", any, 1234.5);
  assert_number ("1.000.000", any, 1e6);
  assert_number ("12\u202f000", any, 12000);
  assert_number ("12’000", any, 12000);
  assert_no_number ("1,200", any, "give 1.2 or 1200");

  assert_number ("1.200", pixels, 1200);
  assert_number ("1,200", pixels, 1200);
  assert_number ("1e3", pixels, 1000);
  assert_number ("800.000", pixels, 800);
  assert_number ("533.333", pixels, 533.333);
  assert_number ("100.000", (WwNumberRange){ .min = 1000, .max = 2e6, .whole = TRUE }, 1e5);
  assert_no_number ("2.000", pixels, "give 2 or 2000");
  for (gsize i = 0; i < G_N_ELEMENTS (malformed); i++) {
    assert_no_number (malformed[i], pixels, "a whole number from 1 to 65535");
    assert_no_number (malformed[i], any, "from -10000000 to 10000000");
  }
}

static void
test_printed_numbers_keep_their_meaning (void)
{
  static const char *const formats[] = { "%.0f", "%.2f", "%.3f", "%.6f", "%g", "%e" };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < 6000; i++) {
    g_ascii_formatd (text, sizeof text, formats[i % G_N_ELEMENTS (formats)],
                     g_rand_double_range (random, -2000, 2000));
    assert_number (text, any, g_ascii_strtod (text, NULL));
  }
}

static void
test_lengths (void)
{
  static const struct {
    const char *text;
    double value;
    WwLengthUnit unit;
  } known[] = {
    { "25", 25, WW_UNIT_MAP },
    { "6 Miles", 6, WW_UNIT_MILE },
    { "6mi.", 6, WW_UNIT_MILE },
    { "1 mile", 1, WW_UNIT_MILE },
    { "60KM", 60, WW_UNIT_KM },
    { "60 kilometres", 60, WW_UNIT_KM },
    { "2,5 kilometers ", 2.5, WW_UNIT_KM },
    { "6.km", 6, WW_UNIT_KM },
    { "1e2km", 100, WW_UNIT_KM },
    { "5 ft", 5, WW_UNIT_FOOT },
    { "5'", 5, WW_UNIT_FOOT },
    { "1.5m", 1.5, WW_UNIT_METRE },
    { "25 map units", 25, WW_UNIT_MAP },
  };
  static const char *const malformed[] = {
    "", "km", "6 parsecs", "5 ft 6", "6 km km", "6..", "\xff"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    WwLength length = { .unit = WW_UNIT_MAP };

    g_assert_true (ww_parse_length (known[i].text, &length, NULL));
    g_assert_cmpfloat (length.value, ==, known[i].value);
    g_assert_cmpint (length.unit, ==, known[i].unit);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (malformed); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (ww_parse_length (malformed[i], &(WwLength){ .unit = WW_UNIT_MAP }, &error));
    ww_assert_contains (error->message, "km, mi, m, ft");
  }
}

static void
assert_alike (const char *command, const char *typed, const char *plain)
{
  g_autofree char *first = g_strdup_printf ("%s -o typed.wwmap %s", command, typed),
                  *second = g_strdup_printf ("%s -o plain.wwmap %s", command, plain);

  g_free (ww_test_cli (first, 0));
  g_free (ww_test_cli (second, 0));

  g_autofree char *ours = ww_test_read ("typed.wwmap"), *theirs = ww_test_read ("plain.wwmap");

  g_assert_true (g_str_equal (ours, theirs));
}

static void
assert_refused (const char *arguments, const char *advice)
{
  g_autofree char *text = ww_test_cli (arguments, 2);

  ww_assert_contains (text, advice);
}

static void
test_options (void)
{
  assert_alike ("generate --seed a",
                "--cells 1,000 --size '1.600 × 1000' --sea-level 0,45 --scale 500m",
                "--cells 1000 --size 1600x1000 --sea-level 0.45 --scale 0.5");
  g_free (ww_test_cli ("generate --seed a --cells 1000 -o a.wwmap", 0));
  assert_alike (
      "export a.wwmap",
      "--grid 'Hex Flat' --grid-size '60 Kilometres' --grid-color FF0000 --number-color '#0a0' "
      "--grid-offset '6, −4' --number-halo No",
      "--grid hex-flat --grid-size 60km --grid-color '#ff0000' --number-color '#00aa00' "
      "--grid-offset 6,-4 --number-halo false");
  assert_alike ("paint a.wwmap --landform mountain", "--radius 40,5 --path ' 600, 400  700 , 450 '",
                "--radius 40.5 --path '600,400 700,450'");

  g_free (ww_test_cli ("export a.wwmap -o a.png --width 1.200 --layers biome", 0));

  g_autoptr (cairo_surface_t) picture = ww_test_load_png ("a.png");

  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 1200);
  assert_refused ("export a.wwmap -o a.png --width 1.000",
                  "--width: “1.000” can be read in two ways");
  g_autofree char *limit = g_strdup_printf ("at this map’s scale, %.2f to", 656.17);

  assert_refused ("export a.wwmap -o a.png --grid-size '5 ft'", limit);
  assert_refused ("export a.wwmap -o a.png --grid-color red", "#RRGGBB, RRGGBB or #RGB");
  assert_refused ("export a.wwmap -o a.png --number-halo 2", "true, false, yes, no");
  assert_refused ("route a.wwmap --from 600,5,400,5 --to 1,1", "X,Y, such as");
  assert_refused ("generate -o b.wwmap --size 1600", "WxH, such as");
}

static void
test_battle_map (void)
{
  g_free (ww_test_cli ("generate --seed a --cells 1000 --size 100x100 --scale 10m -o b.wwmap", 0));
  g_free (ww_test_cli ("export b.wwmap -o b.wwmap --grid square --grid-size '500 ft'", 0));

  g_autoptr (WwMap) map = ww_test_open ("b.wwmap");
  g_autofree char *settings =
      ww_test_cli ("export b.wwmap -o b.png --tabletop foundry --cell-pixels 20", 0);

  g_assert_cmpfloat_with_epsilon (map->grid->size, 15.24, 1e-9);
  ww_assert_contains (settings, "Grid scale: 500 ft");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/values/numbers", test_numbers);
  g_test_add_func ("/values/printed-numbers", test_printed_numbers_keep_their_meaning);
  g_test_add_func ("/values/lengths", test_lengths);
  g_test_add_func ("/values/options", test_options);
  g_test_add_func ("/values/battle-map", test_battle_map);
  return ww_test_run ();
}
