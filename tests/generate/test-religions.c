#include "edit/ww-commands.h"
#include "ww-pictures.h"

static gboolean
is_organized (const WwMap *map, int cell)
{
  return ((const WwArea *) ww_table_find (map->religions, WW_CELLS (map).religion[cell]))->faith ==
         WW_RELIGION_ORGANIZED;
}

/* A folk faith keeps to one people. The others are commoner on the roads than off them. */
static void
test_spread (void)
{
  double roads = 0, converted_roads = 0, land = 0, converted_land = 0;

  for (WwPreset preset = 0; preset < WW_N_PRESETS; preset++) {
    g_autoptr (WwMap) map = ww_test_world ("faith", preset, 8000);
    g_autofree int *peoples = g_new0 (int, map->religions->next_id);
    int n_organized = 0;

    for (int row = 0; row < ww_table_count (map->religions); row++) {
      const WwArea *religion = ww_table_at (map->religions, row);

      g_assert_nonnull (religion->entity.name);
      g_assert_cmpint (ww_test_count (map, WW_COLUMN_RELIGION, religion->entity.id), >, 0);
      n_organized += religion->faith == WW_RELIGION_ORGANIZED;
    }
    g_assert_true (n_organized >= 1 && n_organized <= 4 &&
                   n_organized < ww_table_count (map->religions));
    WW_FOR_EACH_CELL (cell, map) {
      if (!ww_terrain_is_land (ww_map_get_terrain (map), cell))
        continue;

      int *people = &peoples[WW_CELLS (map).religion[cell]];

      g_assert_true (is_organized (map, cell) || *people == 0 ||
                     *people == 1 + WW_CELLS (map).ethnic[cell]);
      *people = 1 + WW_CELLS (map).ethnic[cell];
      land++;
      converted_land += is_organized (map, cell);
    }
    for (int row = 0, count; row < ww_table_count (map->roads); row++) {
      const WwPoint *points = ww_road_get_points (ww_table_at (map->roads, row), &count);
      int cell = ww_mesh_find_cell (WW_MESH (map), points[count / 2]);

      if (ww_terrain_is_land (ww_map_get_terrain (map), cell)) {
        roads++;
        converted_roads += is_organized (map, cell);
      }
    }
  }
  g_assert_cmpfloat (converted_roads / roads, >, converted_land / land + 0.05);
}

static void
test_painted (void)
{
  g_autoptr (WwMap) map = ww_test_world ("faith", WW_PRESET_BALANCED, 3000);
  int id = ww_edit_add_area (map, WW_TABLE_RELIGIONS);
  WwPoint at = WW_MESH (map)->sites[ww_test_find_inland (map)];

  ww_test_rename (map, WW_TABLE_RELIGIONS, id, "The Lamp");
  ww_test_export (map, &(WwExportOptions){ 0 }, "faith.wwmap");

  g_autofree char *painting =
      g_strdup_printf ("paint faith.wwmap -o faith.wwmap --religion %d --radius 60 --path %d,%d",
                       id, (int) at.x, (int) at.y);

  g_free (ww_test_cli (painting, 0));
  g_free (ww_test_cli ("populate faith.wwmap -o faith.wwmap", 0));

  g_autofree char *list = ww_test_cli ("list religions faith.wwmap", 0);
  g_autoptr (WwMap) peopled = ww_test_open ("faith.wwmap");

  ww_assert_valid (peopled);
  ww_assert_contains (list, ",The Lamp,");
  g_assert_cmpint (WW_CELLS (peopled).religion[ww_mesh_find_cell (WW_MESH (peopled), at)], ==, id);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/religions/spread", test_spread);
  g_test_add_func ("/religions/painted", test_painted);
  return ww_test_run ();
}
