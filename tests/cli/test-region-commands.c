/* Regions and detail maps from the command line. */
#include "ww-test.h"

static void
run (const char *arguments)
{
  g_free (ww_test_cli (arguments, 0));
}

static void
assert_prints (const char *arguments, int status, const char *part)
{
  g_autofree char *text = ww_test_cli (arguments, status);

  ww_assert_contains (text, part);
}

/* Without the heading. */
static GStrv
list_rows (const char *arguments)
{
  g_autofree char *text = ww_test_cli (arguments, 0);
  const char *rows = strchr (g_strchomp (text), '\n');

  return g_strsplit (rows != NULL ? rows + 1 : "", "\n", -1);
}

static void
assert_hexes (int columns, int rows, const char *size)
{
  g_autofree char *command = g_strdup_printf (
      "generate -o hexes.wwmap --seed Hex --cells 3000 --hexes %dx%d --grid-size '%s'", columns,
      rows, size);

  run (command);

  g_auto (GStrv) cells = list_rows ("list grid hexes.wwmap");

  g_assert_cmpint (g_strv_length (cells), ==, (gint64) columns * rows);
  for (int i = 0; i < columns * rows; i++) {
    g_autofree char *label = g_strdup_printf ("%02d%02d,", i % columns + 1, i / columns + 1);
    int count = 0;

    for (char **cell = cells; *cell != NULL; cell++)
      count += g_str_has_prefix (*cell, label);
    g_assert_cmpint (count, ==, 1);
  }
}

static void
test_hexes (void)
{
  assert_hexes (30, 20, "6 miles");
  assert_hexes (7, 9, "10 km");
  assert_hexes (1, 1, "24 Miles");
}

static void
test_extent (void)
{
  run ("generate -o plain.wwmap --seed Hex --cells 3000 --extent '50 × 30 miles' --site lake");

  g_autoptr (WwMap) map = ww_test_open ("plain.wwmap");

  g_assert_cmpfloat_with_epsilon (map->info->width * map->info->scale, 50 * WW_KM_PER_MILE, 0.5);
  g_assert_cmpfloat_with_epsilon (map->info->height * map->info->scale, 30 * WW_KM_PER_MILE, 0.5);
  g_assert_false (ww_view_shows (map->view, WW_LAYER_GRID));
}

static int
count_settlements (const char *options)
{
  g_autofree char *command =
      g_strconcat ("generate -o n.wwmap --seed Hex --cells 6000 ", options, NULL);
  int count = 0;

  run (command);

  g_autoptr (WwMap) map = ww_test_open ("n.wwmap");

  for (int row = 0; row < ww_table_count (map->locations); row++)
    count += ww_location_is_settlement (ww_table_at (map->locations, row));
  return count;
}

static void
test_settlements (void)
{
  g_assert_cmpint (count_settlements ("--hexes 20x12 --settlements 7"), ==, 7);
  g_assert_cmpint (count_settlements ("--hexes 20x12 --settlements 0"), ==, 0);
  g_assert_cmpint (count_settlements ("--settlements 25"), ==, 25);
}

static void
test_refusals (void)
{
  run ("generate -o world.wwmap --seed Kin --cells 1000");
  assert_prints ("generate -o no.wwmap --seed a --hexes 30", 2, "such as 30x20");
  assert_prints ("generate -o no.wwmap --seed a --hexes 0x5", 2, "--hexes");
  assert_prints ("generate -o no.wwmap --seed a --site moon", 2, "highlands");
  assert_prints ("generate -o no.wwmap --seed a --hexes 5x5 --nations 3", 2, "is for a world");
  assert_prints ("generate -o no.wwmap --seed a --hexes 5x5 --extent 9x9", 2, "no grid");
  assert_prints ("detail world.wwmap -o no.wwmap", 2, "--area");
  assert_prints ("detail world.wwmap -o no.wwmap --area '1500,900 1700,1100'", 2, "on the map");
  assert_prints ("refresh world.wwmap -o no.wwmap --map 0", 1, "not a detail");
  g_assert_false (g_file_test ("no.wwmap", G_FILE_TEST_EXISTS));
}

static void
add_detail (void)
{
  run ("generate -o world.wwmap --seed Kin --cells 6000");

  g_autofree char *id =
      ww_test_cli ("detail world.wwmap -o two.wwmap --area '900,600 700,450' --cells 4000", 0);

  g_assert_cmpstr (id, ==, "1\n");
}

static void
test_frames (void)
{
  add_detail ();
  assert_prints ("list maps two.wwmap", 0, ",left,top,right,bottom");
  assert_prints ("list maps two.wwmap", 0, ",700,450,900,600");
  run ("resize two.wwmap -o wider.wwmap --left 100 --top -50");
  assert_prints ("list maps wider.wwmap", 0, ",800,400,1000,550");
}

static void
test_refresh (void)
{
  add_detail ();
  run ("refresh two.wwmap -o same.wwmap");
  ww_assert_same_json ("two.wwmap", "same.wwmap");
  run ("paint two.wwmap -o high.wwmap --landform mountain --radius 150 --path 800,525");
  run ("refresh high.wwmap -o fresh.wwmap");

  g_autoptr (WwSnapshot) stale = ww_test_open_all ("high.wwmap"),
                         fresh = ww_test_open_all ("fresh.wwmap");

  g_assert_cmpint (
      ww_test_count (ww_snapshot_at (fresh, 1), WW_COLUMN_LANDFORM, WW_LANDFORM_MOUNTAIN), >,
      ww_test_count (ww_snapshot_at (stale, 1), WW_COLUMN_LANDFORM, WW_LANDFORM_MOUNTAIN) + 400);
}

static void
test_fog (void)
{
  add_detail ();
  run ("export two.wwmap -o known.png --player --map 1 --width 200");
  run ("fog two.wwmap -o fogged.wwmap --hide --radius 200 --path 800,525");
  run ("export fogged.wwmap -o players.wwmap --player");

  g_auto (GStrv) maps = list_rows ("list maps players.wwmap");

  g_assert_cmpint (g_strv_length (maps), ==, 1);
  g_free (ww_test_cli ("export fogged.wwmap -o hidden.png --player --map 1 --width 200", 1));
  g_assert_false (g_file_test ("hidden.png", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/region-commands/hexes", test_hexes);
  g_test_add_func ("/region-commands/extent", test_extent);
  g_test_add_func ("/region-commands/settlements", test_settlements);
  g_test_add_func ("/region-commands/refusals", test_refusals);
  g_test_add_func ("/region-commands/frames", test_frames);
  g_test_add_func ("/region-commands/refresh", test_refresh);
  g_test_add_func ("/region-commands/fog", test_fog);
  return ww_test_run ();
}
