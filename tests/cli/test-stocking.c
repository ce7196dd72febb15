/* The stock command. */
#include "model/ww-lore.h"
#include "ww-test.h"

static void
run (const char *arguments)
{
  g_free (ww_test_cli (arguments, 0));
}

static void
generate (void)
{
  run ("generate -o w.wwmap --seed stock --cells 5000");
}

static void
assert_prints (const char *arguments, int status, const char *part)
{
  g_autofree char *output = ww_test_cli (arguments, status);

  ww_assert_contains (output, part);
}

static const WwLocation *
get_last (const WwMap *map)
{
  return ww_table_at (map->locations, ww_table_count (map->locations) - 1);
}

static void
test_sites (void)
{
  generate ();
  run ("stock w.wwmap -o s.wwmap --sites 12 --area \"600,400 900,600\"");

  g_autoptr (WwMap) before = ww_test_open ("w.wwmap"), map = ww_test_open ("s.wwmap");
  int first = ww_table_count (before->locations);
  const WwLocation *site = get_last (map);
  g_autofree char *again = g_strdup_printf ("stock s.wwmap -o r.wwmap --again %d", site->entity.id);

  g_assert_cmpint (ww_table_count (map->locations), ==, first + 12);
  for (int row = first; row < first + 12; row++)
    g_assert_true (ww_rect_contains ((WwRect){ 600, 400, 900, 600 },
                                     ww_location_point (ww_table_at (map->locations, row))));
  assert_prints ("list rumours s.wwmap", 0, site->entity.name);
  run (again);

  g_autoptr (WwMap) rolled = ww_test_open ("r.wwmap");

  g_assert_cmpstr (get_last (rolled)->entity.secret, !=, site->entity.secret);
}

static void
test_cell (void)
{
  generate ();
  run ("export w.wwmap -o g.wwmap --grid hex-flat --grid-numbers sequential");
  run ("stock g.wwmap -o c.wwmap --cell 100");

  g_autoptr (WwMap) map = ww_test_open ("c.wwmap");
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwGridCell asked, found;

  g_assert_true (ww_grid_find_label (grid, "100", &asked));
  g_assert_true (ww_grid_find (grid, ww_location_point (get_last (map)), &found));
  g_assert_cmpint (found.number, ==, asked.number);
}

static void
test_tables (void)
{
  generate ();
  ww_test_write ("own.txt", "# site\n{symbol tower} Caf\xe9 | It is <b>shut</b>. | Hush-hush.\n");
  run ("stock w.wwmap -o t.wwmap --sites 0 --tables own.txt");
  run ("stock t.wwmap -o u.wwmap --sites 1");
  assert_prints ("list locations u.wwmap", 0, "Café,place");
  run ("export u.wwmap -o players.json --player");

  g_autofree char *copy = ww_test_read ("players.json");

  g_assert_null (strstr (copy, "Hush"));
}

static void
test_descriptions (void)
{
  generate ();

  g_autofree char *on = ww_test_cli ("list nations w.wwmap --json", 0);

  g_assert_null (strstr (on, "null"));
  run ("stock w.wwmap -o d.wwmap --sites 0 --descriptions false");
  assert_prints ("list nations d.wwmap --json", 0, "null");
}

static void
test_errors (void)
{
  generate ();
  ww_test_write ("loop.txt", "# site\n[echo]\n\n# echo\nAgain [echo]\n");
  assert_prints ("stock w.wwmap -o x.wwmap --tables loop.txt", 1,
                 "loop.txt”. Table “echo”, line 5: it rolls on itself endlessly");
  assert_prints ("stock w.wwmap -o x.wwmap --sites 5001", 2, "--sites");
  assert_prints ("stock w.wwmap -o x.wwmap --again Nowhere", 1, "Nowhere");
  assert_prints ("stock w.wwmap -o x.wwmap --again 0", 1, "rolled");
  assert_prints ("stock w.wwmap -o x.wwmap --cell zz", 2, "zz");
  g_assert_false (g_file_test ("x.wwmap", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/stocking/sites", test_sites);
  g_test_add_func ("/stocking/cell", test_cell);
  g_test_add_func ("/stocking/tables", test_tables);
  g_test_add_func ("/stocking/descriptions", test_descriptions);
  g_test_add_func ("/stocking/errors", test_errors);
  return ww_test_run ();
}
