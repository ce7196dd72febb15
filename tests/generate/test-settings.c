#include "base/ww-parallel.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-recent-worlds.h"
#include "generate/ww-generate.h"
#include "generate/ww-regenerate.h"
#include "model/ww-party.h"
#include "ww-test.h"

#define CELLS 12000

static WwSettings *
changed (const WwSettings *settings, const char *changes)
{
  WwSettings *copy = ww_record_copy (settings);
  g_auto (GStrv) words = g_strsplit_set (changes, " =", -1);

  for (int i = 0; words[i] != NULL; i += 2)
    g_assert_true (
        ww_field_parse (ww_schema_find (&ww_settings_schema, words[i]), copy, words[i + 1], NULL));
  return copy;
}

static WwMap *
regenerate (const WwMap *map, const char *changes)
{
  g_autoptr (WwSettings) settings = changed (map->settings, changes);
  WwMap *result = ww_regenerate (map, settings, NULL, NULL);

  ww_assert_valid (result);
  return result;
}

static double
sum (const WwMap *map, WwColumn column)
{
  double total = 0;

  WW_FOR_EACH_CELL (cell, map)
    total += ww_column_get (column, WW_CELLS (map).all[column], cell);
  return total;
}

static void
test_threads_do_not_matter (void)
{
  static const int counts[] = { 2, 7 };

  ww_parallel_set_threads (1);

  g_autoptr (WwMap) first = ww_test_world ("threads", WW_PRESET_RIFTED, 30000),
                    other = ww_test_world ("Threads", WW_PRESET_RIFTED, 30000);

  g_assert_cmpfloat (sum (first, WW_COLUMN_ELEVATION), !=, sum (other, WW_COLUMN_ELEVATION));
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    ww_parallel_set_threads (counts[i]);

    g_autoptr (WwMap) again = ww_test_world ("threads", WW_PRESET_RIFTED, 30000);

    ww_assert_same_file (first, again);
  }
  ww_parallel_set_threads (0);
}

static void
test_climate_keeps_the_rest (void)
{
  g_autoptr (WwMap) map = ww_test_world ("climate", WW_PRESET_BALANCED, CELLS);
  g_autoptr (WwMap) hot = regenerate (map, "temperature_offset=6 precipitation_scale=1.2");
  int kept = 0, rivers = 0;

  g_assert_true (WW_MESH (hot) == WW_MESH (map) && hot->nations == map->nations &&
                 hot->locations == map->locations);
  /* Woods and deserts may be added. */
  for (int row = 0; row < ww_table_count (map->features); row++)
    g_assert_true (ww_table_at (hot->features, row) == ww_table_at (map->features, row));
  ww_assert_same_column (map, hot, WW_COLUMN_BODY);
  ww_assert_same_column (map, hot, WW_COLUMN_ELEVATION);
  ww_assert_same_column (map, hot, WW_COLUMN_NATION);
  ww_assert_sound_rivers (hot);
  g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (hot)));
  g_assert_cmpfloat_with_epsilon (
      (sum (hot, WW_COLUMN_TEMPERATURE) - sum (map, WW_COLUMN_TEMPERATURE)) / CELLS, 6, 0.01);
  g_assert_cmpfloat_with_epsilon (
      sum (hot, WW_COLUMN_PRECIPITATION) / sum (map, WW_COLUMN_PRECIPITATION), 1.2, 0.01);
  WW_FOR_EACH_CELL (cell, map) {
    if (WW_CELLS (map).river[cell] != WW_NONE && WW_CELLS (hot).river[cell] != WW_NONE) {
      rivers++;
      kept += g_str_equal (ww_table_name (map->rivers, WW_CELLS (map).river[cell]),
                           ww_table_name (hot->rivers, WW_CELLS (hot).river[cell]));
    }
  }
  g_assert_cmpint (kept, ==, rivers);
}

static void
test_nations_keep_the_land (void)
{
  g_autoptr (WwMap) map = ww_test_world ("nations", WW_PRESET_BALANCED, CELLS);
  int dungeon = ww_edit_add_location (map, WW_LOCATION_PLACE, (WwPoint){ 800, 500 });
  g_autoptr (WwMap) many = regenerate (map, "nations=100");

  g_assert_cmpint (ww_table_count (many->nations), ==, 100);
  g_assert_true (many->rivers == map->rivers && ww_table_find (many->locations, dungeon) != NULL);
  for (WwColumn column = 0; column <= WW_COLUMN_ECONOMY; column++)
    ww_assert_same_column (map, many, column);
}

static void
test_human_impact (void)
{
  g_autoptr (WwMap) map = ww_test_world ("impact", WW_PRESET_BALANCED, CELLS);
  g_autoptr (WwMap) wild = regenerate (map, "human_impact=0"),
                    back = regenerate (wild, "human_impact=0.5");

  WW_FOR_EACH_CELL (cell, wild)
    g_assert_cmpint (WW_CELLS (wild).biome[cell], !=, WW_BIOME_PLAIN);
  g_assert_cmpfloat (sum (wild, WW_COLUMN_POPULATION), <, sum (map, WW_COLUMN_POPULATION) / 2);
  ww_assert_same_file (map, back);
}

static void
test_climate_keeps_paint (void)
{
  g_autoptr (WwMap) map = ww_test_world ("painted", WW_PRESET_BALANCED, CELLS);
  g_autoptr (WwMap) painted =
      ww_test_paint (map, WW_LANDFORM_HILLS, 50, (WwPoint){ 300, 500 }, (WwPoint){ 900, 400 });
  g_autoptr (WwMap) wet = regenerate (painted, "precipitation_scale=2"),
                    wet_unpainted = regenerate (map, "precipitation_scale=2");
  g_autoptr (WwMap) cleared = ww_map_copy (wet);

  ww_assert_same_column (painted, wet, WW_COLUMN_LANDFORM);
  ww_edit_clear_paint (cleared);
  ww_assert_valid (cleared);
  ww_assert_same_column (cleared, wet_unpainted, WW_COLUMN_FLOW);
  ww_assert_same_column (cleared, wet_unpainted, WW_COLUMN_BIOME);

  g_autoptr (WwMap) other = regenerate (painted, "seed=other cells=9000"),
                    kept = ww_edit_carry_paint (other, painted);

  g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (other)));
  ww_assert_valid (kept);
  ww_assert_sound_rivers (kept);
  g_assert_cmpint (
      WW_CELLS (kept).landform[ww_mesh_find_cell (WW_MESH (kept), (WwPoint){ 600, 450 })], ==,
      WW_LANDFORM_HILLS);
}

static void
test_recent_worlds (void)
{
  g_autoptr (WwRecentWorlds) recent = ww_recent_worlds_new ();
  g_autoptr (WwMap) first = ww_test_world ("first", WW_PRESET_BALANCED, 2000);
  g_autoptr (WwSettings) settings = changed (first->settings, "seed=second");
  g_autoptr (WwMap) second = ww_recent_worlds_regenerate (recent, first, settings, NULL, NULL);
  g_autoptr (WwMap) back =
      ww_recent_worlds_regenerate (recent, second, first->settings, NULL, NULL);
  g_autoptr (WwMap) edited = ww_map_copy (back);

  g_assert_true (ww_map_get_terrain (back) == ww_map_get_terrain (first));
  ww_edit_add_location (edited, WW_LOCATION_PLACE, (WwPoint){ 1, 1 });

  g_autoptr (WwMap) anew = ww_recent_worlds_regenerate (recent, edited, settings, NULL, NULL);

  g_assert_true (ww_map_get_terrain (anew) != ww_map_get_terrain (second));
}

static void
test_extremes (void)
{
  static const struct {
    const char *changes, *warning;
  } cases[] = {
    { "sea_level=0.9", "little or no land" },
    { "sea_level=0.1 preset=continental", "little or no sea" },
    { "sea_level=0.9 cells=1000 nations=100", "room for only" },
    { "width=20000 height=100 scale=100", NULL },
    { "width=100 height=20000 scale=0.01 cells=1000", NULL },
    { "precipitation_scale=0 temperature_offset=30 temperature_contrast=3 nations=1", NULL },
    { "precipitation_scale=4 precipitation_offset=2000 temperature_offset=-30 human_impact=1",
      NULL },
    { "latitude_north=-90 latitude_south=90", NULL },
    { "latitude_north=0 latitude_south=0 seed=", NULL },
  };
  g_autoptr (WwSettings) usual = ww_test_settings ("extreme", WW_PRESET_BALANCED, 5000);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WwSettings) settings = changed (usual, cases[i].changes);
    g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
    g_autoptr (WwMap) map = ww_generate (settings, job, NULL), reopened = ww_test_reopen (map);
    g_auto (GStrv) warnings = ww_job_list_warnings (job);
    g_autofree char *all = g_strjoinv ("\n", warnings);

    g_test_message ("%s", cases[i].changes);
    ww_assert_same_file (map, reopened);
    ww_assert_sound_rivers (map);
    if (cases[i].warning != NULL)
      ww_assert_contains (all, cases[i].warning);
  }
}

static void
test_populating_no_land (void)
{
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);
  g_autoptr (WwMap) ocean = ww_test_ocean (2000),
                    peopled = ww_populate (ocean, WW_KEEP_AUTHORED, job, NULL);
  g_auto (GStrv) warnings = ww_job_list_warnings (job);

  ww_assert_valid (peopled);
  g_assert_cmpint (ww_table_count (peopled->nations), ==, 0);
  ww_assert_contains (warnings[0], "no land");
}

static void
test_new_land_keeps_drawings (void)
{
  g_autoptr (WwMap) map = ww_test_world ("drawings", WW_PRESET_BALANCED, 2000);
  g_autoptr (WwSettings) wider = ww_record_copy (map->settings);
  g_autoptr (GBytes) picture = g_bytes_new_static ("picture", 7);
  g_autoptr (WwAsset) asset = ww_asset_new (picture, "Seal", WW_ASSET_SYMBOL);
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);
  g_autoptr (WwShape) line = ww_shape_new (WW_SHAPE_LINE);
  WwPoint points[] = { { 100, 200 }, { 300, 400 } }, party;
  int count;

  ww_edit_add_asset (map, asset);
  ww_set_text (&stamp->symbol, asset->digest);
  stamp->x = stamp->y = 300;
  ww_shape_set_points (line, points, 2);
  ((WwParty *) ww_map_edit_part (map, WW_PART_PARTY))->trail = g_bytes_new (points, sizeof points);
  wider->width *= 2;

  int stamp_id = ww_edit_add_stamp (map, stamp), line_id = ww_edit_add_shape (map, line);
  g_autoptr (WwMap) remade = ww_regenerate (map, wider, NULL, NULL);

  ww_assert_valid (remade);
  g_assert_nonnull (ww_map_find_asset (remade, asset->digest));
  g_assert_cmpfloat (((const WwStamp *) ww_table_find (remade->stamps, stamp_id))->x, ==, 600);
  g_assert_cmpfloat (ww_shape_get_points (ww_table_find (remade->shapes, line_id), &count)[1].x, ==,
                     600);
  g_assert_true (ww_party_get_position (remade->party, &party));
  g_assert_cmpfloat (party.x, ==, 600);
  g_assert_true (ww_party_get_position (map->party, &party));
  g_assert_cmpfloat (party.x, ==, 300);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/settings/threads-do-not-matter", test_threads_do_not_matter);
  g_test_add_func ("/settings/climate-keeps-the-rest", test_climate_keeps_the_rest);
  g_test_add_func ("/settings/nations-keep-the-land", test_nations_keep_the_land);
  g_test_add_func ("/settings/human-impact", test_human_impact);
  g_test_add_func ("/settings/climate-keeps-paint", test_climate_keeps_paint);
  g_test_add_func ("/settings/recent-worlds", test_recent_worlds);
  g_test_add_func ("/settings/extremes", test_extremes);
  g_test_add_func ("/settings/populating-no-land", test_populating_no_land);
  g_test_add_func ("/settings/new-land-keeps-drawings", test_new_land_keeps_drawings);
  return ww_test_run ();
}
