/* The way from a game's files into the window, and back. */
#include "model/ww-tile-map.h"
#include "ww-driver.h"

#define AT(x, y) ww_tile_to_point ((WwTile){ x, y })

static void
launch (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  ww_driver_launch ("two-chunks.json");
}

static void
test_write_back (void)
{
  launch ();
  ww_driver_click_map (AT (25, 5));
  ww_driver_enter ("Name", "Sweetwell");
  ww_test_replace ("two-chunks.json", "Glass Scorpion", "Iron Scorpion");
  ww_driver_keys ("ctrl+b");
  WW_WAIT_FOR (ww_test_holds ("two-chunks.json", "[{\"name\": \"Sweetwell\", \"x\": 5,"));
  g_assert_true (ww_test_holds ("two-chunks.json", "Iron Scorpion"));

  ww_test_replace ("two-chunks.json", "Sweetwell", "Theirs");
  ww_driver_enter ("Name", "Ours");
  ww_driver_click ("Write Back");
  WW_WAIT_FOR (ww_driver_sees ("Whose Changes Should Stay?"));
  g_assert_false (ww_test_holds ("two-chunks.json", "Ours"));
  ww_driver_keys ("alt+m");
  WW_WAIT_FOR (ww_test_holds ("two-chunks.json", "Ours"));

  ww_driver_keys ("alt+7");
  ww_driver_click ("Paint");
  ww_driver_click ("Decoration");
  ww_driver_click_map (AT (10, 10));
  ww_assert_controls_are_named ();
  g_assert_cmpint (
      ww_tiles_get_in (ww_driver_map ()->ground.tiles, WW_DECORATION_LAYER, (WwTile){ 10, 10 }), !=,
      WW_NONE);
  ww_driver_keys ("alt+6");
  WW_WAIT_FOR (ww_driver_sees ("has no layer of decoration"));
  ww_driver_close ();
}

static void
test_undone_reload (void)
{
  launch ();
  ww_test_replace ("two-chunks.json", "Glass Scorpion", "Iron Scorpion");
  ww_driver_click ("Reload");
  WW_WAIT_FOR (ww_driver_sees ("Reloaded"));
  ww_driver_keys ("ctrl+z");
  ww_driver_click_map (AT (25, 5));
  ww_driver_enter ("Name", "Sweetwell");
  ww_driver_keys ("ctrl+b");
  WW_WAIT_FOR (ww_test_holds ("two-chunks.json", "Sweetwell"));
  g_assert_true (ww_test_holds ("two-chunks.json", "Iron Scorpion"));
  ww_driver_close ();
}

static void
test_saved_document (void)
{
  launch ();
  ww_driver_click_map (AT (25, 5));
  ww_driver_enter ("Description", "Dry.");
  ww_driver_keys ("ctrl+s");
  ww_driver_choose_file ("kept.wwmap");
  WW_WAIT_FOR (g_file_test ("kept.wwmap", G_FILE_TEST_EXISTS));
  ww_driver_close ();

  ww_test_replace ("two-chunks.json", "Glass Scorpion", "Iron Scorpion");
  ww_driver_launch ("kept.wwmap");
  WW_WAIT_FOR (ww_driver_sees ("has changed “two-chunks”"));
  ww_driver_click ("Reload");
  WW_WAIT_FOR (ww_driver_sees ("Reloaded"));
  g_assert_cmpint (ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, "Iron Scorpion"), !=,
                   WW_NONE);
  g_assert_cmpstr (
      ww_tile_map_find_location (ww_driver_map (), (WwTile){ 25, 5 })->entity.description, ==,
      "Dry.");
  ww_driver_click_map (AT (25, 5));
  ww_driver_enter ("Name", "Sweetwell");
  ww_driver_click ("Write Back");
  WW_WAIT_FOR (ww_test_holds ("two-chunks.json", "Sweetwell"));
  ww_driver_keys ("ctrl+s");
  WW_WAIT_FOR (ww_test_holds ("kept.wwmap", "Sweetwell"));
  g_assert_cmpint (ww_session_get_file_state (ww_window_get_session (ww_driver_window ())), ==,
                   WW_FILE_AS_LEFT);
  ww_driver_close ();
}

static void
test_stairs_and_test_walk (void)
{
  launch ();
  ww_driver_click_map (AT (6, 2));
  ww_driver_click ("Follow Link");
  ww_driver_keys ("alt+5");
  ww_driver_click ("Stairs Down");
  WW_WAIT_FOR (g_strcmp0 (ww_driver_map ()->info->name, "Floor 2") == 0);
  ww_driver_keys ("ctrl+b");
  WW_WAIT_FOR (ww_test_holds ("two-chunks.json", "\"levels\""));

  WwSession *session = ww_window_get_session (ww_driver_window ());
  g_autoptr (WwSnapshot) before = ww_snapshot_ref (ww_session_get_snapshot (session));

  ww_driver_click ("Walk");
  ww_driver_keys ("Right Down Left v");
  g_assert_true (ww_session_get_snapshot (session) == before);

  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "Mini-Maps");
  WW_WAIT_FOR (ww_driver_sees ("300 files like this, of 88 × 88 pixels each"));
  ww_driver_keys ("Escape");
  ww_driver_close ();
}

static void
test_foreign_map (void)
{
  ww_test_write_yard ();
  ww_driver_launch ("yard.tmx");
  ww_driver_click_map (AT (2, 2));
  ww_driver_enter ("Name", "Cask");
  ww_driver_click ("Paint");
  ww_assert_controls_are_named ();
  ww_driver_click ("Ground");
  ww_driver_click ("Erase");
  ww_driver_click_map (AT (0, 0));
  ww_driver_keys ("ctrl+b");
  WW_WAIT_FOR (ww_test_holds ("yard.tmx", "\n0,2,3,4,1,2,\n"));
  g_assert_true (ww_test_holds ("yard.tmx", "name=\"Cask\"") &&
                 ww_test_holds ("yard.tmx", "<!-- The gate"));
  ww_driver_close ();
}

/* The file of an interior counts as much as the one that was named. */
static void
test_export_again (void)
{
  launch ();
  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "Tiled Map");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("again.tmj");
  WW_WAIT_FOR (ww_driver_sees ("again.tmj") &&
               gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_click ("Locations");
  ww_driver_choose ("What to Add", "Port");
  ww_driver_click_map (AT (10, 10));
  ww_driver_enter ("Name", "Gullhaven");
  ww_driver_keys ("ctrl+shift+e");
  WW_WAIT_FOR (ww_test_holds ("again.tmj", "Gullhaven"));
  g_assert_true (ww_test_holds ("again.tmj", "\"port\""));
  ww_driver_settle ();

  ww_test_replace ("again-cellar.tmj", "\"Places\"", "\"Edited\"");
  ww_driver_keys ("ctrl+shift+e");
  WW_WAIT_FOR (ww_driver_sees ("“again-cellar.tmj” has changed"));
  ww_driver_click ("Cancel");
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  g_assert_true (ww_test_holds ("again-cellar.tmj", "Edited"));
  ww_driver_keys ("ctrl+shift+e");
  ww_driver_click ("Replace");
  WW_WAIT_FOR (ww_driver_sees ("Its earlier contents are kept"));
  g_assert_false (ww_test_holds ("again-cellar.tmj", "Edited"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/game-files/write-back", test_write_back);
  g_test_add_func ("/game-files/an-undone-reload-erases-nothing", test_undone_reload);
  g_test_add_func ("/game-files/saved-document", test_saved_document);
  g_test_add_func ("/game-files/stairs-and-test-walk", test_stairs_and_test_walk);
  g_test_add_func ("/game-files/foreign-map", test_foreign_map);
  g_test_add_func ("/game-files/export-again-asks-before-replacing-edits", test_export_again);
  return ww_test_run ();
}
