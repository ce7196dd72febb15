/* Districts and lower floors, the ids of a game, and the ground under a place. */
#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "edit/ww-walk.h"
#include "export/ww-export.h"
#include "model/ww-levels.h"
#include "ww-test.h"

#define PENNYFORD 1
#define CELLAR 2

static const WwMap *
get_last_map (const WwSnapshot *snapshot)
{
  return ww_snapshot_at (snapshot, ww_snapshot_count (snapshot) - 1);
}

static const WwLocation *
get_last_location (const WwMap *map)
{
  return ww_table_at (map->locations, ww_table_count (map->locations) - 1);
}

static int
count_findings (const WwSnapshot *snapshot, const char *code)
{
  g_autoptr (GArray) problems = ww_check_all (snapshot);
  int count = 0;

  for (guint i = 0; i < problems->len; i++) {
    const WwProblem *problem = &g_array_index (problems, WwProblem, i);

    count +=
        code != NULL ? g_str_equal (problem->code, code) : problem->severity == WW_SEVERITY_ERROR;
  }
  return count;
}

static char *
write_for_game (const WwSnapshot *snapshot)
{
  g_assert_true (ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_CHUNKS }, "game.json",
                            NULL, NULL));
  return ww_test_read_plainly ("game.json");
}

static void
test_sample (void)
{
  g_autofree char *path = ww_test_sample ("tiles/2dnd-districts.json");

  if (path == NULL)
    return;

  g_autoptr (WwSnapshot) world = ww_test_open_all (path);
  g_autoptr (WwLevels) levels = ww_levels_new (world);
  int further[WW_ROLE_DUNGEON + 1] = { 0 };

  for (int i = 0; i < ww_snapshot_count (world); i++) {
    const WwMap *map = ww_snapshot_at (world, i);

    further[map->tile_map->role] += ww_levels_get_index (levels, map->info->id) > 0;
  }
  g_assert_cmpint (further[WW_ROLE_CITY], ==, 13);
  g_assert_cmpint (further[WW_ROLE_DUNGEON], ==, 4);
  g_assert_cmpint (count_findings (world, NULL), ==, 0);
  g_free (write_for_game (world));
  ww_assert_same_json ("game.json", path);
}

/* Steps onto @door from a tile beside it. */
static void
walk_through (WwWalker *walker, const WwSnapshot *world, const WwLocation *door)
{
  const WwMap *map = ww_snapshot_find (world, walker->map);
  g_autofree guint8 *walkable = ww_rules_list_walkable (map->ground.rules);
  WwTile tile = ww_location_get_tile (door);

  for (int i = 0; i < 4 && walker->map == map->info->id; i++) {
    WwTile from = { tile.x - ww_tile_steps[i].x, tile.y - ww_tile_steps[i].y };

    if (!walkable[1 + ww_tiles_get (map->ground.tiles, from)])
      continue;
    walker->tile = from;
    ww_map_unref (ww_walker_step (walker, world, ww_tile_steps[i]));
  }
}

static void
test_there_and_back (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);

  for (int id = PENNYFORD; id <= CELLAR; id++) {
    const WwMap *first = ww_snapshot_find (world, id);
    WwTile spot;

    g_assert_true (ww_interior_find_door_spot (first, &spot));

    g_autoptr (WwSnapshot) longer =
        ww_edit_add_place (world, id, ww_interior_get_door_kind (first), spot);
    const WwMap *level = get_last_map (longer);
    const WwLocation *door = get_last_location (ww_snapshot_find (longer, id));
    g_autoptr (WwWalker) walker = ww_walker_new (longer, ww_snapshot_find (longer, id));
    g_autofree char *text = write_for_game (longer);
    g_autoptr (WwSnapshot) reread = ww_test_open_all ("game.json"),
                           shorter = ww_edit_remove_place (longer, id, door->entity.id);

    g_assert_cmpint (count_findings (longer, NULL), ==, 0);
    walk_through (walker, longer, door);
    g_assert_cmpint (walker->map, ==, level->info->id);
    for (int row = 0; row < ww_table_count (level->locations); row++)
      if (ww_location_is_door (ww_table_at (level->locations, row)))
        walk_through (walker, longer, ww_table_at (level->locations, row));
    g_assert_cmpint (walker->map, ==, id);
    ww_assert_contains (text, id == CELLAR ? "\"fromLevel\":1," : "\"fromChunkIndex\":1,");
    g_assert_cmpint (ww_snapshot_count (reread), ==, 4);
    g_assert_cmpint (count_findings (reread, NULL), ==, 0);
    g_assert_cmpint (ww_snapshot_count (shorter), ==, 3);
    g_assert_cmpint (ww_tiles_get (ww_snapshot_find (shorter, id)->ground.tiles, spot), ==,
                     ww_tiles_get (first->ground.tiles, spot));
  }
}

static void
test_faults (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL),
                         deeper = ww_edit_add_place (world, CELLAR, WW_LOCATION_STAIRS,
                                                     (WwTile){ 4, 1 });
  const WwLocation *stairs = get_last_location (ww_snapshot_find (deeper, CELLAR));
  g_autoptr (WwSnapshot) cut = ww_edit_link (deeper, CELLAR, stairs->entity.id, WW_NONE);
  g_autoptr (WwMap) floor = ww_map_copy (get_last_map (deeper));
  WwTile arrival;

  g_assert_true (ww_location_find_arrival (stairs, floor, &arrival));
  ww_tiles_set (ww_map_edit_tiles (floor), arrival, WW_TILE_DUNGEON_WALL);

  g_autoptr (WwSnapshot) walled = ww_snapshot_replace (deeper, floor);

  g_assert_cmpint (count_findings (cut, "door-without-target"), ==, 1);
  g_assert_cmpint (count_findings (cut, "level-unreachable"), ==, 1);
  g_assert_cmpint (count_findings (walled, "arrival-blocked"), ==, 1);
}

/* The game fails on a city with no connections, and on a dungeon with no traps. */
static void
test_new_records_and_ids (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL),
                         dug = ww_edit_add_place (world, 0, WW_LOCATION_DUNGEON, (WwTile){ 9, 9 }),
                         built = ww_edit_add_place (dug, 0, WW_LOCATION_CITY, (WwTile){ 12, 9 });
  int city = get_last_location (ww_snapshot_at (built, 0))->entity.id;
  g_autoptr (WwSnapshot) named = ww_edit_rename_place (built, 0, city, "New Haven");
  g_autoptr (WwMap) interior = ww_map_copy (get_last_map (named));
  g_autoptr (WwRecord) edited = ww_record_copy (interior->tile_map);
  g_autofree char *text = write_for_game (named);

  ww_assert_contains (text, "\"id\":\"new_haven_city\"");
  g_assert_cmpint (ww_count_parts (text, "\"trapProfile\":{\"types\":[\""), ==, 1);
  g_assert_cmpint (ww_count_parts (text, "\"connections\":[]"), ==, 2);

  ww_set_text (&((WwTileMapInfo *) edited)->key, "haven");
  ww_edit_set_interior_field (interior, (const WwTileMapInfo *) edited, "key");

  g_autoptr (WwSnapshot) fixed = ww_snapshot_replace (named, interior),
                         renamed = ww_edit_rename_place (fixed, 0, city, "Old Haven"),
                         doubled = ww_edit_copy_map (renamed, CELLAR, "Old Cellar");

  g_assert_cmpstr (get_last_map (renamed)->tile_map->key, ==, "haven");
  g_assert_cmpint (count_findings (doubled, "id-repeated"), ==, 0);
  g_assert_cmpstr (get_last_map (doubled)->tile_map->key, !=, "cellar");
}

static void
test_ground_comes_back (void)
{
  static const WwLocationKind kinds[] = { WW_LOCATION_CHEST, WW_LOCATION_TOWN, WW_LOCATION_BOSS };
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);
  const WwTiles *before = ww_snapshot_at (world, 0)->ground.tiles;
  WwTileRect all = ww_tiles_get_rect (before);

  /* From the one mountain, by way of the path, into the sand. */
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (WwSnapshot) added = ww_edit_add_place (world, 0, kinds[i], (WwTile){ 2, 5 });
    g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (added, 0));
    int id = get_last_location (map)->entity.id;

    ww_edit_move_location (map, id, ww_tile_to_point ((WwTile){ 4, 2 }));
    ww_edit_move_location (map, id, ww_tile_to_point ((WwTile){ 30, 1 }));
    WW_FOR_EACH_TILE (tile, all)
      g_assert_true ((ww_tiles_get (map->ground.tiles, tile) == ww_tiles_get (before, tile)) !=
                     (tile.x == 30 && tile.y == 1));
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/districts/sample", test_sample);
  g_test_add_func ("/districts/there-and-back", test_there_and_back);
  g_test_add_func ("/districts/faults", test_faults);
  g_test_add_func ("/districts/new-records-and-ids", test_new_records_and_ids);
  g_test_add_func ("/districts/the-ground-comes-back", test_ground_comes_back);
  return ww_test_run ();
}
