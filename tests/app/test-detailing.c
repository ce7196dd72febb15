/* Regions and detail maps in the window. */
#include "edit/ww-cell-fog.h"
#include "edit/ww-details.h"
#include "ww-driver.h"

#define AREA ((WwRect){ 600, 350, 1000, 650 })
#define IN_AREA ((WwPoint){ 800, 500 })

enum {
  WORLD,
  CHILD
};

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static int
count_maps (void)
{
  return ww_snapshot_count (ww_session_get_snapshot (session ()));
}

static const WwMap *
get_map (int id)
{
  return ww_snapshot_find (ww_session_get_snapshot (session ()), id);
}

static WwRect
get_frame (void)
{
  return ww_detail_get_frame (ww_driver_map ()->detail);
}

/* GTK misses a double click that comes within its double-click time of a click elsewhere. */
static void
double_click (WwPoint p)
{
  gint64 start = g_get_monotonic_time ();
  int pause;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &pause, NULL);
  ww_driver_point_at (p);
  WW_WAIT_FOR (g_get_monotonic_time () - start > pause * G_TIME_SPAN_MILLISECOND);
  ww_driver_do ("click --repeat 2 --delay 40 1");
}

/* A world with one small detail map, of AREA. */
static void
launch_with_child (void)
{
  g_free (ww_test_cli ("generate -o kin.wwmap --seed Kin --preset continental --cells 6000", 0));
  g_free (ww_test_cli ("detail kin.wwmap -o both.wwmap --area '600,350 1000,650' --cells 4000", 0));
  ww_driver_launch ("both.wwmap");
}

static void
test_rectangle (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("e");
  ww_driver_drag ((WwPoint){ AREA.x1, AREA.y1 }, (WwPoint){ AREA.x0, AREA.y0 });
  g_assert_cmpint (ww_driver_map ()->info->id, ==, CHILD);
  g_assert_cmpfloat_with_epsilon (get_frame ().x0, AREA.x0, 4);
  g_assert_cmpfloat_with_epsilon (get_frame ().y1, AREA.y1, 4);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (count_maps (), ==, 1);
  ww_driver_keys ("ctrl+shift+z");
  g_assert_cmpint (ww_driver_map ()->info->id, ==, CHILD);
  ww_driver_close ();
}

static void
test_cancel (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("e");
  g_signal_emit_by_name (ww_driver_find ("Detail What Is in View"), "clicked");
  g_assert_true (ww_session_is_busy (session ()));
  ww_session_cancel (session ());
  ww_driver_settle ();
  g_assert_cmpint (count_maps (), ==, 1);
  g_assert_false (ww_driver_sees ("Could Not"));
  ww_driver_close ();
}

static void
test_cell_of_child (void)
{
  launch_with_child ();
  double_click (IN_AREA);

  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);
  WwGridCell cell;

  g_assert_true (ww_grid_find (grid, IN_AREA, &cell));
  ww_driver_keys ("g e");
  ww_driver_click_map (IN_AREA);
  g_assert_cmpint (ww_driver_map ()->info->parent, ==, CHILD);
  for (int i = 0; i < cell.n_corners; i++)
    g_assert_true (ww_rect_contains (get_frame (), cell.corners[i]));
  g_assert_cmpfloat (get_frame ().x1 - get_frame ().x0, <, 1.5 * get_map (CHILD)->grid->size);
  ww_driver_close ();
}

static void
test_province (void)
{
  ww_driver_launch (NULL);

  const WwMap *world = ww_driver_map ();
  int id = WW_CELLS (world).province[ww_test_find_inland (world)];

  ww_viewer_select (ww_driver_viewer (), WW_TABLE_PROVINCES, id);
  ww_driver_click ("Detail the Selected Area");
  world = get_map (WORLD);
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, ww_table_name (world->provinces, id));
  WW_FOR_EACH_CELL (cell, world)
    if (WW_CELLS (world).province[cell] == id)
      g_assert_true (ww_rect_contains (get_frame (), WW_MESH (world)->sites[cell]));
  ww_driver_close ();
}

static void
test_one_world (void)
{
  launch_with_child ();
  double_click ((WwPoint){ 200, 200 });
  g_assert_cmpint (ww_driver_map ()->info->id, ==, WORLD);
  double_click (IN_AREA);
  g_assert_cmpint (ww_driver_map ()->info->id, ==, CHILD);

  const WwEntity *town = ww_table_at (ww_driver_map ()->locations, 0);
  int original = town->original;

  ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS, town->id);
  ww_driver_enter ("Name", "Twinford");
  ww_driver_enter ("Secret Notes", "Rotten");
  town = ww_table_find (get_map (WORLD)->locations, original);
  g_assert_cmpstr (town->name, ==, "Twinford");
  g_assert_cmpstr (town->secret, ==, "Rotten");
  g_assert_null (ww_driver_find ("Refresh"));

  ww_driver_click_text ("Kin");

  g_autoptr (WwMap) flooded =
      ww_test_paint (ww_driver_map (), WW_LANDFORM_LAKE, 60, IN_AREA, IN_AREA);

  ww_session_commit (session (), flooded, "Flood", NULL);
  double_click (IN_AREA);
  g_assert_true (ww_driver_sees ("has changed on the parent map “Kin”"));
  ww_assert_controls_are_named ();
  ww_driver_click ("Refresh");
  g_assert_null (ww_driver_find ("Refresh"));
  g_assert_false (ww_terrain_is_land (ww_map_get_terrain (ww_driver_map ()),
                                      ww_test_cell (ww_driver_map (), 800, 600)));
  g_assert_cmpint (ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, "Twinford"), !=, WW_NONE);
  ww_driver_close ();
}

static void
test_fog (void)
{
  const WwPoint on_frame = { AREA.x0, 500 }, beside = { AREA.x0 - 60, 500 };

  launch_with_child ();

  g_autoptr (WwMap) world = ww_session_copy_map (session ());

  ww_edit_brush_fog (world, WW_CELL_HIDDEN, &IN_AREA, 1, 400);
  ww_session_commit (session (), world, "Hide", NULL);
  ww_driver_keys ("4");
  g_assert_cmphex (ww_driver_color_at (on_frame), ==, ww_driver_color_at (beside));
  double_click (IN_AREA);
  g_assert_cmpint (ww_driver_map ()->info->id, ==, WORLD);
  ww_driver_keys ("4");
  double_click (IN_AREA);
  g_assert_true (ww_driver_sees ("The fog on “Kin”"));
  ww_driver_keys ("4");
  g_assert_true (ww_viewer_is_map_withheld (ww_driver_viewer ()));
  g_assert_false (ww_driver_sees (get_map (CHILD)->info->name));
  ww_driver_close ();
}

static void
test_new_region (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("ctrl+n");
  ww_driver_click ("Region");
  ww_assert_controls_are_named ();
  ww_driver_enter ("Hexes Across", "12");
  ww_driver_enter ("Hexes Down", "9");
  ww_driver_enter ("Hex Size", "10 km");
  ww_driver_enter ("Settlements", "0");
  ww_driver_choose ("Site", "Island");
  ww_driver_click ("Region 3");
  ww_driver_click ("Create");
  WW_WAIT_FOR (ww_driver_map ()->detail->is_local);

  const WwMap *map = ww_driver_map ();
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  g_assert_cmpint (ww_grid_count (grid), ==, 108);
  g_assert_cmpfloat_with_epsilon (map->grid->size * map->info->scale, 10, 0.01);
  g_assert_cmpstr (map->settings->seed, !=, "window");
  for (int row = 0; row < ww_table_count (map->locations); row++)
    g_assert_false (ww_location_is_settlement (ww_table_at (map->locations, row)));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/detailing/rectangle", test_rectangle);
  g_test_add_func ("/detailing/cancel", test_cancel);
  g_test_add_func ("/detailing/cell-of-child", test_cell_of_child);
  g_test_add_func ("/detailing/province", test_province);
  g_test_add_func ("/detailing/one-world", test_one_world);
  g_test_add_func ("/detailing/fog", test_fog);
  g_test_add_func ("/detailing/new-region", test_new_region);
  return ww_test_run ();
}
