#include <glib/gstdio.h>

#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "export/ww-export.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json.h"
#include "simulate/ww-reachability.h"
#include "ww-test.h"

/* By way of a .wwmap, which must lose nothing. Returns the warnings. */
static char *
write_back (const WwSnapshot *snapshot)
{
  g_autoptr (WwJob) job = ww_job_new (NULL, NULL, NULL);

  g_assert_true (ww_export (snapshot, &(WwExportOptions){ 0 }, "kept.wwmap", NULL, NULL));

  g_autoptr (WwSnapshot) kept = ww_test_open_all ("kept.wwmap");

  /* Replacing an earlier case's world would be warned of. */
  g_remove ("back.json");
  g_assert_true (
      ww_export (kept, &(WwExportOptions){ .format = WW_EXPORT_CHUNKS }, "back.json", job, NULL));

  g_auto (GStrv) warnings = ww_job_list_warnings (job);

  return g_strjoinv ("\n", warnings);
}

static void
test_untouched (void)
{
  static const char *const oddities[][2] = {
    { NULL, NULL },
    { "[0,0,2,", "[41,64,300," },
    { "\"bosses\": []", "\"bosses\": null" },
    { "\"tileX\": 2", "\"tileX\": 9" },
    { "\"x\": 12", "\"x\": -32" },
    { "\"entranceChunkX\": 0", "\"entranceChunkX\": 7" },
    { "\"dungeonId\": \"cellar\"", "\"dungeonId\": \" Cellar\"" },
    { "\"dungeonId\": \"cellar\"", "\"dungeonId\": \"attic\"" },
    { "[\"bread\"]", "[\"bread, stale\", 7]" },
    { "\"id\": \"pennyford\", ", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (oddities); i++) {
    g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (oddities[i][0], oddities[i][1]);
    g_autofree char *warnings = write_back (snapshot);

    g_assert_cmpstr (warnings, ==, "");
    ww_assert_same_json ("back.json", "two-chunks.json");
  }
}

static void
test_edited (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) renamed = ww_edit_rename_place (snapshot, 0, 0, "Poundford");
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (renamed, 0));

  ww_edit_move_location (map, 0, ww_tile_to_point ((WwTile){ 23, 1 }));
  ww_tiles_set (ww_map_edit_tiles (map), (WwTile){ 0, 0 }, WW_TILE_SNOW);
  ww_edit_resize_tiles (map, 41, 15);
  ww_edit_add_location (map, WW_LOCATION_PLACE, (WwPoint){ 40, 40 });

  g_autoptr (WwSnapshot) moved = ww_snapshot_replace (renamed, map);
  g_autoptr (WwSnapshot) added =
      ww_edit_add_place (moved, 0, WW_LOCATION_DUNGEON, (WwTile){ 9, 9 });
  g_autofree char *warnings = write_back (added), *text = ww_test_read_plainly ("back.json");
  g_autoptr (WwSnapshot) back = ww_test_open_all ("back.json");
  const WwTiles *tiles = ww_snapshot_at (back, 0)->ground.tiles;

  ww_assert_contains (text, "{\"x\":3,\"y\":1,\"name\":\"Poundford\",\"mayor\":\"Oda\",");
  ww_assert_contains (text,
                      "\"name\":\"Poundford\",\"chunkX\":1,\"chunkY\":0,\"tileX\":3,\"tileY\":1,");
  ww_assert_contains (text, "\"location\":{\"type\":\"dungeon\",\"dungeonId\":\"dungeon_3\"}");
  ww_assert_contains (warnings, "“Landmark”");
  ww_assert_contains (text, "\"bossId\":");
  g_assert_cmpint (tiles->columns, ==, 60);
  g_assert_cmpint (ww_tiles_get (tiles, (WwTile){ 0, 0 }), ==, WW_TILE_TUNDRA);
  g_assert_cmpint (ww_tiles_get (tiles, (WwTile){ 41, 0 }), ==, WW_TILE_WATER);
  g_assert_cmpint (ww_tiles_get (tiles, (WwTile){ 2, 2 }), ==, WW_TILE_GRASS);
  g_assert_cmpint (ww_tiles_get (tiles, (WwTile){ 23, 1 }), ==, WW_TILE_TOWN);
}

static void
assert_refused (const char *text, const char *part)
{
  ww_test_write ("bad.json", text);

  g_autofree char *message = ww_test_cli ("check bad.json", 1);

  ww_assert_contains (message, "bad.json");
  ww_assert_contains (message, part);
}

static void
test_refusals (void)
{
  static const char *const faults[][3] = {
    { "[4,4,4,4,4,5,", "[4,4,4,4,5,", "chunk 1,0 (“Arid Pans”) is ragged: row 5 has 19 tiles" },
    { "[3,3,3,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],", "", "chunk 0,0 (“Rolling Green”) has 14 rows" },
    { "[20,22,19,19,20]", "[20,22]", "“Pennyford” is ragged: row 2" },
    { "[0,0,2,", "[0,0,-1,", "mapData[5][2]" },
    { "[0,0,2,", "[0,0,\"peak\",", "mapData[5][2]" },
    { "\"x\": 12", "\"x\": null", "bosses[0].x" },
  };
  g_autoptr (GString) transposed = g_string_new ("{\"chunks\":[[{\"name\":\"Askew\",\"mapData\":[");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *text = ww_test_two_chunks (faults[i][0], faults[i][1]);

    assert_refused (text, faults[i][2]);
  }
  for (int row = 0; row < WW_CHUNK_COLUMNS; row++)
    g_string_append (transposed, "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],");
  assert_refused (g_string_append (transposed, "]}]]}")->str,
                  "chunk 0,0 (“Askew”) is transposed: row 0");
}

static int
get_figure (const WwJson *json)
{
  return ww_json_int (json, WW_REQUIRED, 0, G_MAXINT, -1);
}

static int
count_locations (const WwSnapshot *snapshot, WwLocationKind kind)
{
  int count = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    for (int row = 0; row < ww_table_count (ww_snapshot_at (snapshot, i)->locations); row++)
      count +=
          ((const WwLocation *) ww_table_at (ww_snapshot_at (snapshot, i)->locations, row))->kind ==
          (int) kind;
  return count;
}

static void
assert_terrain_counts (const WwSnapshot *snapshot, WwRole role, const WwJson *expected)
{
  int counts[WW_N_TILE_KINDS] = { 0 };

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    WwTileRect all = ww_tiles_get_rect (map->ground.tiles);

    WW_FOR_EACH_TILE (tile, all)
      counts[ww_tiles_get (map->ground.tiles, tile)] += map->tile_map->role == (int) role;
  }
  for (int id = 0; id <= WW_TILE_CASINO; id++)
    g_assert_cmpint (counts[id], ==,
                     ww_json_int (WW_AT (expected, ww_tile_kind_find (id)->choice.id), WW_OPTIONAL,
                                  0, G_MAXINT, 0));
}

static void
assert_shops_nearby (const WwMap *city, const WwJson *expected)
{
  g_autofree guint8 *walkable = ww_rules_list_walkable (city->ground.rules);
  WwTileRect all = ww_tiles_get_rect (city->ground.tiles);

  for (int row = 0; row < ww_table_count (city->locations); row++) {
    const WwLocation *shop = ww_table_at (city->locations, row);
    WwJson tiles = ww_json_member (expected, shop->entity.name);
    int count = 0;

    WW_FOR_EACH_TILE (tile, all) {
      if (walkable[1 + ww_tiles_get (city->ground.tiles, tile)] &&
          ww_tile_map_find_shop (city, tile) == shop) {
        g_assert_cmpint (tile.x, ==, get_figure (WW_NTH (WW_NTH (&tiles, count), 0)));
        g_assert_cmpint (tile.y, ==, get_figure (WW_NTH (WW_NTH (&tiles, count), 1)));
        count++;
      }
    }
    g_assert_cmpint (count, ==, ww_json_array (&tiles, WW_REQUIRED, G_MAXINT));
  }
}

static void
assert_real_faults (const WwSnapshot *snapshot)
{
  g_autoptr (GArray) problems = ww_check_all (snapshot);
  int prefixes = 0, music = 0;

  for (guint i = 0; i < problems->len; i++) {
    const WwProblem *problem = &g_array_index (problems, WwProblem, i);

    g_assert_cmpint (problem->severity, ==, WW_SEVERITY_WARNING);
    if (g_str_equal (problem->code, "chunk-prefix-unknown"))
      prefixes++;
    else if (g_str_equal (problem->code, "music-missing"))
      music++;
    else
      ww_assert_contains (problem->message, g_str_equal (problem->code, "pockets")
                                                ? "210 walkable"
                                                : "(tile 67,21, in chunk 3,1)");
  }
  g_assert_cmpint (prefixes, ==, 9);
  g_assert_cmpint (music, ==, 6);
  g_assert_cmpuint (problems->len, ==, 17);
}

static void
test_sample (void)
{
  g_autofree char *path = ww_test_sample ("tiles/2dnd.json"),
                  *figures = path != NULL ? ww_test_sample ("tiles/expected.json") : NULL;

  if (path == NULL)
    return;

  g_autoptr (GBytes) bytes = ww_input_read (figures, NULL, NULL);
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, NULL);
  g_autoptr (WwSnapshot) snapshot = ww_test_open_all (path);
  const WwMap *world = ww_snapshot_at (snapshot, 0);
  g_autofree guint8 *reached = ww_find_reachable (world);
  WwJson root = ww_json_file_get_root (file), counts = ww_json_member (&root, "terrainCounts");
  int reachable = 0;

  g_free (write_back (snapshot));
  ww_assert_same_json ("back.json", path);
  g_assert_cmpint (ww_table_count (world->regions), ==, 90);
  g_assert_cmpint (ww_snapshot_count (snapshot), ==, 1 + 12 + 3);
  g_assert_cmpint (count_locations (snapshot, WW_LOCATION_CITY), ==,
                   get_figure (WW_AT (&root, "cities")));
  g_assert_cmpint (count_locations (snapshot, WW_LOCATION_BOSS), ==,
                   get_figure (WW_AT (&root, "bosses")));
  g_assert_cmpint (count_locations (snapshot, WW_LOCATION_SHOP), ==,
                   get_figure (WW_AT (&root, "shops")));
  g_assert_cmpint (count_locations (snapshot, WW_LOCATION_CHEST), ==,
                   get_figure (WW_AT (&root, "chests")));
  assert_terrain_counts (snapshot, WW_ROLE_OVERWORLD, WW_AT (&counts, "overworld"));
  assert_terrain_counts (snapshot, WW_ROLE_CITY, WW_AT (&counts, "cities"));
  assert_terrain_counts (snapshot, WW_ROLE_DUNGEON, WW_AT (&counts, "dungeons"));
  for (int i = 0; i < WW_USUAL_COLUMNS * WW_USUAL_ROWS; i++)
    reachable += reached[i];
  g_assert_cmpint (reachable, ==, get_figure (WW_AT (&root, "reachableOverworldTiles")));
  for (int i = 1; i <= 12; i++) {
    const WwMap *city = ww_snapshot_at (snapshot, i);

    g_assert_cmpstr (
        ww_tile_kind_find (city->tile_map->biome)->choice.id, ==,
        ww_json_text (WW_AT (WW_AT (&root, "townBiome"), city->info->name), WW_REQUIRED));
    assert_shops_nearby (city, WW_AT (WW_AT (&root, "shopNearbyTiles"), city->tile_map->key));
  }
  assert_real_faults (snapshot);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/chunks/untouched-comes-back-equal", test_untouched);
  g_test_add_func ("/chunks/edits-are-patched-in", test_edited);
  g_test_add_func ("/chunks/refusals-name-the-place", test_refusals);
  g_test_add_func ("/chunks/sample", test_sample);
  return ww_test_run ();
}
