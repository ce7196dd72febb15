/* Each way of damaging a tile world has its finding. */
#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "ww-test.h"

#define ERROR WW_SEVERITY_ERROR
#define WARNING WW_SEVERITY_WARNING

static const struct {
  const char *from, *to, *code;
  WwSeverity severity;
  int map;
  WwTile tile;
} faults[] = {
  { "[0,0,5,8", "[0,0,0,8", "city-without-tile", ERROR, 0, { 2, 2 } },
  { "4,5,4", "4,4,4", "town-without-tile", ERROR, 0, { 25, 5 } },
  { "8,6,0", "8,8,0", "dungeon-without-tile", ERROR, 0, { 6, 2 } },
  { "4,7,4", "4,4,4", "boss-without-tile", ERROR, 0, { 32, 9 } },
  { "9,12,10", "9,9,10", "chest-without-tile", ERROR, 2, { 6, 1 } },
  { "\"spawnX\": 3", "\"spawnX\": 4", "spawn-blocked", ERROR, 1, { 4, 3 } },
  { "\"spawnX\": 3", "\"spawnX\": 40", "spawn-blocked", ERROR, 1, { 40, 3 } },
  { "20,21,20", "20,20,20", "exit-unreachable", ERROR, 1, { 3, 3 } },
  { "[20,20,20,21,20]", "[21,20,20,20,20]", "exit-unreachable", ERROR, 1, { 0, 4 } },
  { "22,19,19,20],[20,19", "22,25,19,20],[20,25", "shop-unreachable", ERROR, 1, { 1, 2 } },
  { "9,12,10", "10,12,10", "chest-unreachable", ERROR, 2, { 6, 1 } },
  { "\"roadside\"", "\"deep\"", "id-repeated", ERROR, 2, { 6, 1 } },
  { "0,0,1]]", "0,0,5]]", "town-tile-without-record", WARNING, 0, { 19, 14 } },
  { "0,0,1]]", "0,0,6]]", "dungeon-tile-without-record", WARNING, 0, { 19, 14 } },
  { "0,0,1]]", "0,0,7]]", "boss-tile-without-record", WARNING, 0, { 19, 14 } },
  { "0,0,1]]", "0,0,12]]", "chest-tile-without-record", WARNING, 0, { 19, 14 } },
  { "0,0,1]]", "0,0,99]]", "terrain-unknown", WARNING, 0, { 19, 14 } },
  { "[4,", "[2,", "town-unreachable", WARNING, 0, { 25, 5 } },
  { "[3,3,3,3,3,", "[0,3,3,3,3,", "pockets", WARNING, 0, { 0, 14 } },
  { "Arid Pans", "Salt Pans", "chunk-prefix-unknown", WARNING, 0, { 30, 7 } },
  { "Arid Pans", "Salt Pans", "music-missing", WARNING, 0, { 32, 9 } },
  { "Rolling Green", "Green", "music-missing", WARNING, 0, { 2, 2 } },
};

static int
count_findings (const WwSnapshot *snapshot, const char *code, WwSeverity severity, int map,
                WwTile tile)
{
  g_autoptr (GArray) problems = ww_check_all (snapshot);
  int count = 0;

  for (guint i = 0; i < problems->len; i++) {
    const WwProblem *problem = &g_array_index (problems, WwProblem, i);

    count += g_str_equal (problem->code, code) && problem->severity == severity &&
             problem->map == map && ww_tile_equal (ww_point_to_tile (problem->at), tile);
  }
  return count;
}

static void
test_damaged_files (void)
{
  ww_test_write_two_chunks (NULL, NULL);

  g_autofree char *none = ww_test_cli ("check two-chunks.json", 0);

  g_assert_cmpstr (none, ==, "");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (faults[i].from, faults[i].to);

    g_test_message ("%s", faults[i].code);
    g_assert_cmpint (count_findings (snapshot, faults[i].code, faults[i].severity, faults[i].map,
                                     faults[i].tile),
                     ==, 1);
    g_free (ww_test_cli ("check two-chunks.json", faults[i].severity == ERROR ? 3 : 0));
  }
}

static void
test_walled_in (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));

  ww_edit_paint_tiles (map, &(WwTileStroke){ WW_TILE_SHAPE_FRAME, 0, WW_TILE_FENCE, 1,
                                             (WwTile[]){ { 1, 1 }, { 3, 3 } }, 2 });

  g_autoptr (WwSnapshot) fenced = ww_snapshot_replace (snapshot, map);
  g_autoptr (WwRules) rules = ww_rules_copy (map->ground.rules);

  g_assert_cmpint (count_findings (fenced, "dungeon-unreachable", WARNING, 0, (WwTile){ 6, 2 }), ==,
                   1);
  g_assert_cmpint (count_findings (fenced, "chest-unreachable", WARNING, 0, (WwTile){ 2, 4 }), ==,
                   1);
  ((WwTileRule *) ww_table_edit (rules->terrains, WW_TILE_FENCE))->walkable = TRUE;

  g_autoptr (WwSnapshot) opened = ww_edit_set_rules (fenced, rules);
  g_autoptr (GArray) none = ww_check_all (opened);

  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_music_and_ids (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world ("Rolling Green", "Green");
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));

  ww_set_text (&((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 0))->music, "Jig");

  g_autoptr (WwSnapshot) scored = ww_snapshot_replace (snapshot, map);
  g_autoptr (WwSnapshot) longer =
      ww_edit_add_place (scored, 0, WW_LOCATION_CITY, (WwTile){ 30, 3 });

  g_assert_cmpint (count_findings (scored, "music-missing", WARNING, 0, (WwTile){ 2, 2 }), ==, 0);
  ww_set_text (
      &((WwTileMapInfo *) ww_map_edit_part (longer->maps->pdata[3], WW_PART_TILE_MAP))->key,
      "pennyford");
  g_assert_cmpint (count_findings (longer, "id-repeated", ERROR, 3, (WwTile){ 10, 13 }), ==, 1);
}

static void
test_drowned_landmark (void)
{
  for (int wet = FALSE; wet <= TRUE; wet++) {
    g_autoptr (WwRules) rules = ww_rules_new ();
    g_autoptr (WwMap) map =
        ww_map_new_tile_map (WW_ROLE_OVERWORLD, ww_tiles_new (20, 15, WW_TILE_GRASS), rules);
    WwTileRect lake = ww_tile_rect_around ((WwTile){ 3, 3 }, 2);
    int found = 0;

    ww_edit_add_location (map, WW_LOCATION_PLACE, ww_tile_to_point ((WwTile){ 3, 3 }));
    WW_FOR_EACH_TILE (tile, lake)
      ww_tiles_set (ww_map_edit_tiles (map), tile, wet ? WW_TILE_WATER : WW_TILE_SAND);

    g_autoptr (GArray) problems = ww_test_check (map);

    for (guint i = 0; i < problems->len; i++)
      found += g_str_equal (g_array_index (problems, WwProblem, i).code, "place-unreachable");
    g_assert_cmpint (found, ==, wet);
  }
}

static void
test_position_in_tiles (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (world, 0));

  ww_tiles_set (ww_map_edit_tiles (map), (WwTile){ 27, 6 }, WW_TILE_TOWN);

  g_autoptr (GArray) problems = ww_test_check (map);

  ww_assert_contains (g_array_index (problems, WwProblem, 0).message, "(tile 27,6, in chunk 1,0)");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/faults/damaged-files", test_damaged_files);
  g_test_add_func ("/faults/walled-in", test_walled_in);
  g_test_add_func ("/faults/music-and-ids", test_music_and_ids);
  g_test_add_func ("/faults/drowned-landmark", test_drowned_landmark);
  g_test_add_func ("/faults/position-is-in-tiles", test_position_in_tiles);
  return ww_test_run ();
}
