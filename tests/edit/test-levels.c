#include "base/ww-random.h"
#include "edit/ww-document.h"
#include "edit/ww-redact.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "edit/ww-walk.h"
#include "export/ww-export.h"
#include "formats/chunks/ww-explored.h"
#include "formats/wwmap/ww-wwmap.h"
#include "ww-test.h"

#define N_EDITS 60

static int
count_tiles (const WwMap *map, int id)
{
  WwTileRect all = ww_tiles_get_rect (map->ground.tiles);
  int count = 0;

  WW_FOR_EACH_TILE (tile, all)
    count += ww_tiles_get (map->ground.tiles, tile) == id;
  return count;
}

static void
test_shapes (void)
{
  static const struct {
    WwTileShape shape;
    int size, count;
  } strokes[] = { { WW_TILE_SHAPE_BRUSH, 1, 14 },     { WW_TILE_SHAPE_LINE, 1, 8 },
                  { WW_TILE_SHAPE_RECTANGLE, 3, 20 }, { WW_TILE_SHAPE_FRAME, 1, 14 },
                  { WW_TILE_SHAPE_FRAME, 3, 42 },     { WW_TILE_SHAPE_FILL, 1, 297 } };
  static const WwTile points[] = { { 26, 1 }, { 33, 1 }, { 30, 4 } };
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++) {
    g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));

    ww_edit_paint_tiles (
        map, &(WwTileStroke){ strokes[i].shape, 0, WW_TILE_SNOW, strokes[i].size, points, 3 });
    g_assert_cmpint (count_tiles (map, WW_TILE_SNOW), ==, strokes[i].count);
    g_assert_cmpint (count_tiles (ww_snapshot_at (snapshot, 0), WW_TILE_SNOW), ==, 0);
  }
}

static WwTile
roll_tile (WwRandom *random)
{
  WwTile tile;

  tile.x = ww_random_index (random, 90) - 5;
  tile.y = ww_random_index (random, 90) - 5;
  return tile;
}

static void
edit_at_random (WwDocument *document, WwRandom *random)
{
  const WwSnapshot *snapshot = ww_document_get_snapshot (document);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (snapshot, 0));
  g_autoptr (WwSnapshot) whole = NULL;
  WwTile points[2];
  int choice = ww_random_index (random, 10), count = ww_table_count (map->locations);

  points[0] = roll_tile (random);
  points[1] = roll_tile (random);
  if (choice <= WW_TILE_SHAPE_FILL)
    ww_edit_paint_tiles (
        map, &(WwTileStroke){ choice, 0, ww_random_index (random, WW_N_TILE_KINDS), 2, points, 2 });
  else if (choice == 5)
    ww_edit_resize_tiles (map, points[0].x + 6, points[0].y + 6);
  else if (choice == 6)
    ww_edit_paste_tiles (map,
                         ww_snapshot_at (snapshot, ww_snapshot_count (snapshot) - 1)->ground.tiles,
                         0, points[0]);
  else if (choice == 7 && count > 0)
    whole = ww_edit_remove_place (snapshot, 0,
                                  ww_table_id_at (map->locations, ww_random_index (random, count)));
  else if (choice == 8)
    whole = ww_edit_reset_exploring (snapshot);
  else
    whole =
        ww_edit_add_place (snapshot, 0, ww_random_index (random, WW_N_LOCATION_KINDS), points[0]);
  if (whole != NULL)
    ww_document_commit_all (document, whole, "edit", 0, 0);
  else
    ww_document_commit (document, map, "edit", NULL);
}

static void
test_undo (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwDocument) document = ww_document_new (snapshot, WW_UNDO_BUDGET);
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
  WwRandom random = ww_random_new ("levels", "edits");

  for (int i = 0; i <= N_EDITS; i++) {
    if (i > 0)
      edit_at_random (document, &random);
    ww_assert_valid (ww_snapshot_at (ww_document_get_snapshot (document), 0));
    g_hash_table_insert (files, GUINT_TO_POINTER (ww_document_get_state (document)),
                         ww_wwmap_write (ww_document_get_snapshot (document), TRUE, NULL));
  }
  for (int forwards = FALSE; forwards <= TRUE; forwards++) {
    while (forwards ? ww_document_redo (document) : ww_document_undo (document)) {
      g_autoptr (GBytes) file = ww_wwmap_write (ww_document_get_snapshot (document), TRUE, NULL);

      g_assert_true (g_bytes_equal (
          file, g_hash_table_lookup (files, GUINT_TO_POINTER (ww_document_get_state (document)))));
    }
  }
}

static void
test_interiors_follow (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwSnapshot) added =
      ww_edit_add_place (snapshot, 0, WW_LOCATION_CITY, (WwTile){ 30, 3 });
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (added, 0));
  const WwLocation *city = ww_tile_map_find_location (map, (WwTile){ 30, 3 });

  g_assert_null (city->entity.name);
  g_assert_cmpint (ww_tiles_get (map->ground.tiles, (WwTile){ 30, 3 }), ==, WW_TILE_CITY);
  g_assert_cmpint (ww_snapshot_find (added, city->link)->tile_map->biome, ==, WW_TILE_SAND);
  ww_edit_paint_tiles (
      map, &(WwTileStroke){ WW_TILE_SHAPE_FILL, 0, WW_TILE_SWAMP, 1, &(WwTile){ 20, 0 }, 1 });

  g_autoptr (WwSnapshot) flooded = ww_snapshot_replace (added, map),
                         removed = ww_edit_remove_place (flooded, 0, city->entity.id);

  g_assert_cmpint (ww_snapshot_find (flooded, city->link)->tile_map->biome, ==, WW_TILE_SWAMP);
  g_assert_null (ww_snapshot_find (removed, city->link));
  g_assert_cmpint (ww_tiles_get (ww_snapshot_at (removed, 0)->ground.tiles, (WwTile){ 30, 3 }), ==,
                   WW_TILE_SAND);
}

/* @steps are the first letters of left, right, up and down. Returns what the last one came to. */
static WwStep
walk (WwWalker *walker, WwSnapshot **snapshot, const char *steps)
{
  static const char letters[] = "lrud";

  for (; *steps != '\0'; steps++) {
    g_autoptr (WwSnapshot) before = *snapshot;
    g_autoptr (WwMap) map =
        ww_walker_step (walker, before, ww_tile_steps[strchr (letters, *steps) - letters]);

    *snapshot = ww_snapshot_replace (before, map);
  }
  return walker->last;
}

static void
test_walk (void)
{
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwWalker) walker = ww_walker_new (snapshot, ww_snapshot_at (snapshot, 0));

  g_assert_cmpint (walk (walker, &snapshot, "d"), ==, WW_STEP_FOUND_GOLD);

  int gold = walker->gold;

  g_assert_true (gold >= 5 && gold <= 25);
  g_assert_cmpint (walk (walker, &snapshot, "d"), ==, WW_STEP_OPENED_CHEST);
  g_assert_cmpint (walk (walker, &snapshot, "d"), ==, WW_STEP_BLOCKED);
  g_assert_cmpint (walk (walker, &snapshot, "ud"), ==, WW_STEP_TAKEN);
  g_assert_cmpint (walker->gold, ==, gold);
  g_assert_cmpint (walk (walker, &snapshot, "ruurrr"), ==, WW_STEP_LOCKED);
  g_assert_cmpint (walk (walker, &snapshot, "llll"), ==, WW_STEP_ENTERED);
  g_assert_false (ww_fog_get (ww_snapshot_at (snapshot, 1)->fog, 0, 0));
  g_assert_cmpint (walk (walker, &snapshot, "ul"), ==, WW_STEP_GOT_KEY);
  g_assert_cmpint (walk (walker, &snapshot, "rdd"), ==, WW_STEP_LEFT);
  g_assert_cmpint (walk (walker, &snapshot, "rrrr"), ==, WW_STEP_ENTERED);
  g_assert_false (ww_fog_get (ww_snapshot_at (snapshot, 2)->fog, 4, 0));
  g_assert_true (ww_fog_get (ww_snapshot_at (snapshot, 2)->fog, 5, 0));
  g_assert_cmpint (walk (walker, &snapshot, "l"), ==, WW_STEP_LEFT);
  g_assert_cmpint (walk (walker, &snapshot, "rrrrrrrrrrrrrrrr"), ==, WW_STEP_TAKEN);
  g_assert_true (ww_tile_equal (walker->tile, (WwTile){ 22, 2 }));

  g_assert_true (ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_EXPLORED },
                            "seen.json", NULL, NULL));

  g_autofree char *keys = ww_test_read_plainly ("seen.json");
  g_autoptr (WwSnapshot) fresh = ww_edit_reset_exploring (snapshot),
                         loaded = ww_explored_open (fresh, "seen.json", NULL, NULL);

  ww_assert_contains (keys, "\"1,0,4,4\":true");
  ww_assert_contains (keys, "\"c:pennyford,0,0\":true");
  ww_assert_contains (keys, "\"d:cellar,4,2\":true");
  g_assert_null (strstr (keys, "\"1,0,5,"));
  g_assert_false (ww_tile_map_find_location (ww_snapshot_at (fresh, 0), (WwTile){ 2, 4 })->opened);
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    g_assert_false (
        ww_record_equal (ww_snapshot_at (fresh, i)->fog, ww_snapshot_at (snapshot, i)->fog));
    g_assert_true (
        ww_record_equal (ww_snapshot_at (loaded, i)->fog, ww_snapshot_at (snapshot, i)->fog));
  }
}

static void
test_players_copy (void)
{
  static const char *const secrets[] = { "Oda",    "edition", "Arid Pans", "Saltwell", "Scorpion",
                                         "Cellar", "cloak",   "lantern",   "Hay" };
  g_autoptr (WwSnapshot) snapshot = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwWalker) walker = ww_walker_new (snapshot, ww_snapshot_at (snapshot, 0));

  walk (walker, &snapshot, "rr");

  WwMap *world = snapshot->maps->pdata[0];

  ((WwLocation *) ww_map_edit_entity (world, WW_TABLE_LOCATIONS,
                                      ww_test_find (world, WW_TABLE_LOCATIONS, "Old Cellar")))
      ->known = FALSE;

  g_autoptr (WwSnapshot) copy = ww_redact (snapshot, FALSE, NULL);
  g_autoptr (GBytes) file = ww_wwmap_write (copy, FALSE, NULL);

  g_assert_cmpint (ww_snapshot_count (copy), ==, 1);
  g_assert_cmpint (count_tiles (ww_snapshot_at (copy, 0), WW_NONE), ==, 40 * 15 - 6 * 5);
  g_assert_cmpint (count_tiles (ww_snapshot_at (copy, 0), WW_TILE_DUNGEON), ==, 0);
  g_assert_cmpint (count_tiles (ww_snapshot_at (copy, 0), WW_TILE_CHEST), ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    g_assert_null (
        g_strstr_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), secrets[i]));

  g_autoptr (WwMap) reopened = ww_test_reopen (ww_snapshot_at (copy, 0));

  ww_assert_same_file (reopened, ww_snapshot_at (copy, 0));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/levels/shapes", test_shapes);
  g_test_add_func ("/levels/undo-restores-every-state", test_undo);
  g_test_add_func ("/levels/interiors-follow-their-entrance", test_interiors_follow);
  g_test_add_func ("/levels/walk", test_walk);
  g_test_add_func ("/levels/players-copy", test_players_copy);
  return ww_test_run ();
}
