/* Snap to Grid in the window. */
#include "edit/ww-snapping.h"
#include "ww-driver.h"

static WwGridCell
find_cell (const WwGrid *grid, const char *label)
{
  WwGridCell cell;

  g_assert_true (ww_grid_find_label (grid, label, &cell));
  return cell;
}

/* A point that is well off the centre of its cell. */
static WwPoint
point_in (const char *label)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);
  WwGridCell cell = find_cell (grid, label);

  return ww_point_lerp (cell.centre, cell.corners[1], 0.4f);
}

static int
read_terrain (const char *label)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (ww_driver_map (), grid);
  WwGridCell cell = find_cell (grid, label);

  return ww_cell_survey_read (survey, &cell).terrain;
}

static void
assert_is_centred (int id, const char *label)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);

  g_assert_cmpfloat (
      ww_point_distance (ww_location_point (ww_table_find (ww_driver_map ()->locations, id)),
                         find_cell (grid, label).centre),
      <, 0.1);
}

static void
launch_region (void)
{
  g_free (ww_test_cli (
      "generate -o a.wwmap --seed Vale --hexes 8x6 --site inland --cells 5000 --settlements 0", 0));
  ww_driver_launch ("a.wwmap");
}

static void
test_terrain (void)
{
  launch_region ();

  int was = read_terrain ("0402");

  ww_driver_click ("Paint");
  ww_driver_click_text ("Volcano");
  ww_driver_drag (point_in ("0402"), point_in ("0404"));
  g_assert_cmpint (read_terrain ("0402"), ==, WW_CELL_TERRAIN_VOLCANO);
  g_assert_cmpint (read_terrain ("0403"), ==, WW_CELL_TERRAIN_VOLCANO);
  g_assert_cmpint (read_terrain ("0404"), ==, WW_CELL_TERRAIN_VOLCANO);
  g_assert_cmpint (read_terrain ("0503"), !=, WW_CELL_TERRAIN_VOLCANO);
  ww_assert_controls_are_named ();
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (read_terrain ("0402"), ==, was);

  ww_driver_click ("Snap to Grid");
  g_assert_false (ww_map_snaps_to_grid (ww_driver_map ()));
  g_assert_true (ww_driver_sees ("Biomes"));

  ww_driver_click ("Grid Notes");
  ww_driver_click_map (point_in ("0503"));
  ww_driver_choose ("Terrain of the Cell", "Lake");
  g_assert_cmpint (read_terrain ("0503"), ==, WW_CELL_TERRAIN_LAKE);
  ww_driver_close ();
}

static void
test_places_and_zones (void)
{
  launch_region ();

  int place = ww_driver_map ()->locations->next_id, zone = ww_driver_map ()->shapes->next_id;
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_driver_map (), NULL);

  ww_driver_click ("Locations");
  ww_driver_click_map (point_in ("0303"));
  assert_is_centred (place, "0303");
  ww_driver_click ("Select");
  ww_driver_drag (find_cell (grid, "0303").centre, point_in ("0604"));
  assert_is_centred (place, "0604");

  ww_driver_click ("Shapes");
  ww_driver_choose ("What to Draw", "Zone");
  ww_driver_drag (point_in ("0402"), point_in ("0403"));
  ww_driver_click_map (point_in ("0404"));

  g_autoptr (GArray) cells = ww_list_zone_cells (ww_driver_map (), grid, zone);

  g_assert_cmpuint (cells->len, ==, 3);
  ww_driver_close ();
}

static void
test_too_coarse (void)
{
  g_free (ww_test_cli (
      "generate -o a.wwmap --seed Vale --hexes 60x40 --site inland --cells 5000 --settlements 0",
      0));
  ww_driver_launch ("a.wwmap");
  ww_driver_click ("Paint");
  ww_driver_click_map (point_in ("3020"));
  g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (ww_driver_map ())));
  ww_driver_click ("Detail This Area");
  g_assert_cmpint (ww_driver_map ()->info->parent, ==, 0);
  g_assert_true (ww_map_snaps_to_grid (ww_driver_map ()));
  g_assert_cmpfloat_with_epsilon (ww_driver_map ()->grid->size * ww_driver_map ()->info->scale,
                                  6 * WW_KM_PER_MILE, 0.01);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/snap-tools/terrain", test_terrain);
  g_test_add_func ("/snap-tools/places-and-zones", test_places_and_zones);
  g_test_add_func ("/snap-tools/too-coarse", test_too_coarse);
  return ww_test_run ();
}
