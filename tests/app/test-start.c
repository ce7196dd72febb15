/* What the window begins with: the start page, or the last document. */
#include <glib/gstdio.h>

#include "app/start/ww-start-card.h"
#include "app/util/ww-preferences.h"
#include "model/ww-plan.h"
#include "model/ww-world-outline.h"
#include "ww-driver.h"

static WwSession *
get_session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static WwRect
get_visible_area (void)
{
  return ww_canvas_get_visible_rect (ww_window_get_canvas (ww_driver_window ()));
}

static void
restart (void)
{
  ww_driver_close ();
  ww_driver_start (NULL);
}

static void
save_generated_world (const char *name)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("g ctrl+s");
  ww_driver_choose_file (name);
  WW_WAIT_FOR (ww_session_owns_file (get_session ()));
}

static void
test_where_it_was_left (void)
{
  save_generated_world ("left.wwmap");

  WwRect whole = get_visible_area ();

  ww_driver_point_at ((WwPoint){ 500, 300 });
  ww_driver_do ("click --repeat 5 4");

  WwRect before = get_visible_area ();

  g_assert_cmpfloat (before.x1 - before.x0, <, whole.x1 - whole.x0);
  for (int round = 0; round < 2; round++) {
    restart ();

    WwRect after = get_visible_area ();

    g_assert_true (ww_session_owns_file (get_session ()));
    g_assert_true (ww_view_shows (ww_driver_map ()->view, WW_LAYER_GRID));
    g_assert_false (ww_document_is_modified (ww_session_get_document (get_session ())));
    g_assert_cmpfloat_with_epsilon (after.x0, before.x0, 2);
    g_assert_cmpfloat_with_epsilon (after.y0, before.y0, 2);
    g_assert_cmpfloat_with_epsilon (after.x1, before.x1, 2);
  }
  ww_driver_close ();
}

static void
test_imported_map (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("coast.json", text);
  ww_driver_launch ("coast.json");
  ww_session_choose_map (get_session (),
                         ww_snapshot_at (ww_session_get_snapshot (get_session ()), 1)->info->id);
  restart ();
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Underhall");
  g_assert_false (ww_session_owns_file (get_session ()));
  ww_driver_close ();
}

/* The world that stands in must not pass for the one that was saved. */
static void
test_file_has_gone (void)
{
  save_generated_world ("window.wwmap");
  ww_driver_close ();
  g_assert_no_errno (g_unlink ("window.wwmap"));
  ww_driver_start (NULL);
  g_assert_true (ww_driver_sees ("Could Not Reopen the Last Map"));
  ww_driver_click ("Close");
  ww_driver_click ("World");
  g_assert_null (ww_session_get_file (get_session ()));
  g_assert_cmpstr (ww_driver_map ()->info->name, !=, "window");
  restart ();
  g_assert_false (ww_driver_sees ("Could Not Reopen the Last Map"));
  ww_driver_close ();
}

static void
test_newer_world_wins (void)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("newer", WW_PRESET_BALANCED, 2000);

  save_generated_world ("older.wwmap");
  ww_preferences_remember (WW_PART_SETTINGS, settings);
  ww_session_generate (get_session (), settings, FALSE);
  restart ();
  ww_driver_click ("World");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "newer");
  ww_driver_close ();
}

static void
start_afresh (void)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("fresh", WW_PRESET_CONTINENTAL, 3000);

  ww_preferences_remember (WW_PART_SETTINGS, settings);
  ww_preferences_forget_document ();
  ww_driver_start (NULL);
}

static void
test_one_click (void)
{
  static const char *const cards[] = { "World", "Blank Sea", "Realm Chart", "Tile World" };

  start_afresh ();
  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    g_assert_nonnull (gtk_picture_get_paintable (
        ww_start_card_get_picture (WW_START_CARD (ww_driver_find (cards[i])))));
  ww_driver_keys ("Return");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->nations), >, 0);

  /* The open map is out of reach behind the page, and Escape goes back to it. */
  g_autoptr (WwMap) world = ww_map_ref (ww_driver_map ());

  ww_driver_keys ("ctrl+a ctrl+n Delete g Escape");
  g_assert_true (ww_driver_map () == world);
  g_assert_null (ww_driver_find ("Blank Sea"));

  ww_driver_click ("New");
  ww_driver_click ("Realm Chart");
  g_assert_null (ww_map_get_terrain (ww_driver_map ()));
  g_assert_cmpint (ww_table_count (ww_driver_map ()->regions), >=, 8);
  g_assert_cmpstr (ww_driver_map ()->info->name, !=, "fresh");
  ww_driver_click ("New");
  ww_driver_click ("Tile World");
  g_assert_nonnull (ww_map_get_tiles (ww_driver_map ()));
  g_assert_cmpint (ww_snapshot_count (ww_session_get_snapshot (get_session ())), >, 1);
  ww_driver_click ("New");
  ww_driver_click ("Blank Sea");
  g_assert_cmpfloat (ww_driver_map ()->settings->latitude_south, >, 40);
  ww_driver_drag ((WwPoint){ 600, 500 }, (WwPoint){ 900, 500 });
  WW_WAIT_FOR (ww_driver_sees ("With the lasso, drag all the way round"));
  ww_driver_lasso ((WwRect){ 600, 350, 900, 650 });
  g_assert_true (
      ww_terrain_is_land (ww_map_get_terrain (ww_driver_map ()),
                          ww_mesh_find_cell (WW_MESH (ww_driver_map ()), (WwPoint){ 750, 500 })));
  ww_driver_close ();
}

static void
test_from_a_file (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  start_afresh ();
  ww_driver_click ("From a File");
  ww_driver_choose_file ("two-chunks.json");
  WW_WAIT_FOR (ww_map_get_tiles (ww_driver_map ()) != NULL && ww_driver_find ("Walk") != NULL);
  ww_driver_close ();
}

static void
test_size_and_climate (void)
{
  start_afresh ();
  ww_driver_enter ("Size Across", "600 miles");
  ww_driver_choose ("Shape", "Tall");
  ww_driver_choose ("Climate", "Desert");
  ww_driver_click ("Create World");

  const WwMapInfo *info = ww_driver_map ()->info;
  g_autoptr (WwWorldOutline) outline = ww_settings_dup_outline (ww_driver_map ()->settings);

  g_assert_cmpfloat_with_epsilon (info->width * info->scale, 600 * WW_KM_PER_MILE, 0.01);
  g_assert_cmpfloat (info->height, >, info->width);
  g_assert_cmpint (outline->climate, ==, WW_CLIMATE_DESERT);

  /* The figures are behind the choice. */
  ww_driver_click ("World");
  ww_driver_choose ("Climate", "Custom");
  ww_driver_enter ("Latitude at Top", "50");
  WW_WAIT_FOR (ww_driver_map ()->settings->latitude_north == 50);
  g_assert_true (ww_driver_sees ("Custom"));
  ww_driver_close ();
}

static void
test_size_has_limits (void)
{
  start_afresh ();
  ww_driver_enter ("Size Across", "5 km");
  g_assert_true (ww_driver_sees ("make a region or a town instead"));
  ww_driver_enter ("Size Across", "100 miles");
  g_assert_false (ww_driver_sees ("A world of this shape"));
  ww_driver_enter ("Size Across", "1900000 km");
  g_assert_true (ww_driver_sees ("is at most"));
  ww_driver_close ();
}

static void
test_plans_and_empty_maps (void)
{
  start_afresh ();
  g_assert_nonnull (gtk_picture_get_paintable (
      ww_start_card_get_picture (WW_START_CARD (ww_driver_find ("Dungeon")))));
  ww_driver_click ("Dungeon");
  g_assert_cmpint (ww_test_count_shapes (ww_driver_map (), WW_SHAPE_ROOM), >, 0);
  ww_driver_click ("New");
  ww_driver_click ("Empty Town");
  g_assert_cmpint (ww_driver_map ()->plan->kind, ==, WW_PLAN_TOWN);
  g_assert_cmpint (ww_table_count (ww_driver_map ()->shapes), ==, 0);
  ww_driver_click ("New");
  ww_driver_click ("Empty Dungeon");
  g_assert_true (ww_map_has_rooms (ww_driver_map ()));
  g_assert_cmpint (ww_table_count (ww_driver_map ()->shapes), ==, 0);
  ww_driver_click ("New");
  ww_driver_click ("Empty Tile World…");
  ww_driver_click ("Create");
  WW_WAIT_FOR (ww_map_get_tiles (ww_driver_map ()) != NULL);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/start/where-it-was-left", test_where_it_was_left);
  g_test_add_func ("/start/imported-map", test_imported_map);
  g_test_add_func ("/start/file-has-gone", test_file_has_gone);
  g_test_add_func ("/start/newer-world-wins", test_newer_world_wins);
  g_test_add_func ("/start/one-click", test_one_click);
  g_test_add_func ("/start/from-a-file", test_from_a_file);
  g_test_add_func ("/start/size-and-climate", test_size_and_climate);
  g_test_add_func ("/start/size-has-limits", test_size_has_limits);
  g_test_add_func ("/start/plans-and-empty-maps", test_plans_and_empty_maps);
  return ww_test_run ();
}
