#include "generate/ww-generate.h"
#include "render/paint/ww-painter.h"
#include "ww-test.h"

static void
assert_prints (const char *arguments, int status, const char *part)
{
  g_autofree char *text = ww_test_cli (arguments, status);

  ww_assert_contains (text, part);
}

static void
run (const char *arguments)
{
  g_free (ww_test_cli (arguments, 0));
}

static void
assert_same_text (const char *a, const char *b)
{
  g_autofree char *left = ww_test_read (a), *right = ww_test_read (b);

  g_assert_true (g_str_equal (left, right));
}

static void
write_five_cells (const char *from, const char *to)
{
  g_autofree char *text = ww_test_five_cells (from, to);

  ww_test_write ("five.json", text);
}

static void
test_generate (void)
{
  run ("generate -o a.wwmap --seed 'Tür 7' --preset rifted --cells 3000 --size 800x600 --sea-level "
       "0.45 --nations 5 --temperature-offset -2 --temperature-contrast 1.2 --precipitation-scale "
       "0.9 --precipitation-offset 100 --human-impact 0.3 --threads 3");

  g_autoptr (WwMap) map = ww_test_open ("a.wwmap"), twin = ww_generate (map->settings, NULL, NULL);

  g_assert_cmpstr (map->settings->seed, ==, "Tür 7");
  g_assert_true (WW_MESH (map)->n_cells == 3000 && map->info->height == 600 &&
                 ww_table_count (map->nations) == 5 && map->settings->temperature_offset == -2);
  ww_assert_same_file (map, twin);

  run ("export a.wwmap -o a.json");
  run ("export a.json -o b.data --format wwmap");
  assert_same_text ("a.wwmap", "b.data");
}

static void
test_list (void)
{
  write_five_cells (NULL, NULL);
  assert_prints (
      "list maps five.json", 0,
      "id,name,ground,width,height,parent,scale,sea_level,left,top,right,bottom,outdated\n"
      "0,,terrain,200,100,,16,0.5625,,,,,false\n");
  assert_prints ("list cells five.json", 0,
                 "\n0,20,50,\"[1]\",0.875,mountain,tundra,-1,1500,0.125,14,1,7,12,30,4,9,2,land,");
  assert_prints ("list cells five.json --json", 0,
                 "\"flow\":0,\"downstream\":null,\"river\":null,\"population\":0,\"economy\":0,"
                 "\"nation\":null,\"province\":null,\"ethnic\":null,\"zone\":\"international\"");
  assert_prints ("list rivers five.json --json", 0,
                 "{\"id\":7,\"name\":\"Long Water\",\"cells\":[0,1,2]}");
  assert_prints ("list nations five.json --map 0", 0, "4,Höhenmark,0,912,4030,");
  assert_prints ("list provinces five.json --json", 0, "{\"id\":9,\"name\":null,\"nation\":4,");
  assert_prints ("list ethnics five.json", 0, "2,Fell Folk,1000,");
  assert_prints ("list locations five.json", 0, "0,0,,capital,60,50,2,1,,,,,,true,,,,");
  assert_prints ("list roads five.json --json", 0, "[]");
  assert_prints ("list grid five.json --json --grid square --grid-size 50", 0,
                 "{\"label\":\"0008\",\"x\":175,\"y\":75,\"polygon\":[[150,50],[200,50],[200,100],["
                 "150,100]],\"landform\":\"lake\",\"biome\":\"freshwater\",\"nation\":null,");
}

static void
test_text_stays_text (void)
{
  write_five_cells ("Fell Folk", "=SUM(A1), \\\"x\\\" %s\x7f");
  assert_prints ("list ethnics five.json", 0, "2,\"'=SUM(A1), \"\"x\"\" %s�\",");
  assert_prints ("list ethnics five.json --json", 0, "\"=SUM(A1), \\\"x\\\" %s\\u007f\"");
}

static void
test_paint_and_check (void)
{
  write_five_cells (NULL, NULL);
  run ("export five.json -o plain.wwmap");
  run ("paint five.json -o sunk.wwmap --landform marine_deep --radius 5 --path '60,50 61,50' "
       "--no-follow");
  assert_prints ("check sunk.wwmap --json", 0,
                 "{\"severity\":\"warning\",\"code\":\"location-drowned\",\"map\":0,\"x\":60,\"y\":"
                 "50,\"message\":\"Capital 0 is under water\"}");
  assert_prints ("check sunk.wwmap", 0, "Warning: Shoreland has no capital");
  run ("paint sunk.wwmap -o cleared.wwmap --clear");
  assert_same_text ("plain.wwmap", "cleared.wwmap");

  run ("paint five.json -o taken.wwmap --nation 0 --radius 5 --path 20,50");
  assert_prints ("list nations taken.wwmap", 0, "0,Shoreland,,100,");
  run ("generate --ocean --seed x --cells 2000 -o sea.wwmap");
  run ("paint sea.wwmap -o sea.wwmap --landform plain --natural --radius 300 --path 800,500");
  run ("populate sea.wwmap -o sea.wwmap");
  assert_prints ("list locations sea.wwmap", 0, ",capital,");
}

static void
test_route (void)
{
  /* Text for people has the locale's separators. */
  g_autofree char *distance = g_strdup_printf ("Distance: %'d km", 1280);

  write_five_cells (NULL, NULL);
  assert_prints ("route five.json --from 20,50 --to 100,50", 0, distance);
  assert_prints (
      "route five.json --from 20,50 --via 100,50 --to 20,50 --json", 0,
      "\"nations\": [{\"id\":4,\"name\":\"Höhenmark\"},{\"id\":0,\"name\":\"Shoreland\"}]");
  assert_prints ("route five.json --from 20,50 --to 140,50", 1, "point 2 is at sea");
}

static void
test_picture (void)
{
  int red = 0;

  write_five_cells (NULL, NULL);
  run ("export five.json -o small.PNG");
  run ("export five.json -o large.png --width 900 --layers biome,rivers --grid hex-flat "
       "--grid-numbers sequential --number-size 6 --number-color '#ff0000'");

  g_autoptr (cairo_surface_t) small = cairo_image_surface_create_from_png ("small.PNG"),
                              large = cairo_image_surface_create_from_png ("large.png");

  g_assert_cmpint (cairo_image_surface_get_width (small), ==, 200);
  g_assert_cmpint (cairo_image_surface_get_height (large), ==, 450);
  for (int i = 0; i < 900 * 450; i++)
    red += (((const guint32 *) cairo_image_surface_get_data (large))[i] & 0xffffff) == 0xff0000;
  g_assert_cmpint (red, >, 2000);
}

static void
test_exit_statuses (void)
{
  g_autofree char *limit = g_strdup_printf ("limit is %'d", 1000000);

  write_five_cells (NULL, NULL);
  assert_prints ("--help", 0, "generate");
  assert_prints ("export --help", 0, "nation-borders");
  assert_prints ("", 2, "Usage");
  assert_prints ("draw", 2, "no command “draw”");
  assert_prints ("generate", 2, "--output is needed");
  assert_prints ("generate -o x.wwmap --cells 999", 2,
                 "--cells: 999 is outside the limits, 1000 to 2000000");
  assert_prints ("generate -o x.wwmap --sea-level half", 2, "not a number");
  assert_prints ("generate -o x.wwmap --preset flat", 2, "balanced, ranges");
  assert_prints ("generate -o x.wwmap --colour", 2, "--colour");
  assert_prints ("paint five.json -o x.wwmap --landform plain --radius 3 --path 1", 2,
                 "not a point");
  assert_prints ("export five.json -o x.gif", 2, "--format");
  assert_prints ("list towns five.json", 2, "maps, cells");
  assert_prints ("list maps nowhere.json", 1, "nowhere.json");
  assert_prints ("list maps five.json --map Atlantis", 1, "no map “Atlantis”");
  assert_prints ("list grid five.json --grid-size 0.1", 1, limit);
  g_assert_false (g_file_test ("x.wwmap", G_FILE_TEST_EXISTS));
}

static void
test_one_map_formats (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("two.json", text);
  g_free (ww_test_cli ("fog two.json --map Underhall --hide -o edited.png", 0));
  g_free (ww_test_cli ("export two.json --map Underhall --grid-size 0.4 -o fine.wwmap", 0));
  g_free (ww_test_cli ("export two.json -o two.wwmap", 0));

  g_autofree char *size = ww_test_spawn ("identify -format %wx%h edited.png"),
                  *saved = ww_test_read ("two.wwmap");
  g_autoptr (GString) hidden = g_string_new (saved);

  g_assert_cmpstr (size, ==, "200x200");

  /* The next map must not stand in for one that the players do not know. */
  g_string_replace (hidden, "\"name\": \"Lantern Coast\"",
                    "\"name\": \"Lantern Coast\", \"known\": false", 1);
  ww_test_write ("two.wwmap", hidden->str);

  g_autofree char *refusal = ww_test_cli ("export two.wwmap --player -o theirs.png", 1);

  ww_assert_contains (refusal, "not known to the players");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/cli/generate", test_generate);
  g_test_add_func ("/cli/list", test_list);
  g_test_add_func ("/cli/text-stays-text", test_text_stays_text);
  g_test_add_func ("/cli/paint-and-check", test_paint_and_check);
  g_test_add_func ("/cli/route", test_route);
  g_test_add_func ("/cli/picture", test_picture);
  g_test_add_func ("/cli/exit-statuses", test_exit_statuses);
  g_test_add_func ("/cli/one-map-formats", test_one_map_formats);
  return ww_test_run ();
}
