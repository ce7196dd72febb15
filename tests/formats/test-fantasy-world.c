#include "analyse/ww-statistics.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json.h"
#include "linework/ww-courses.h"
#include "ww-test.h"

static void
test_five_cells (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autoptr (WwMap) map = ww_test_parse (text);
  const WwCells *cells = &WW_CELLS (map);
  const WwArea *nation = ww_table_find (map->nations, 4);

  g_assert_cmpfloat (map->info->scale, ==, 16);
  g_assert_cmpfloat (map->thresholds->sea_level, ==, 0.5625);
  g_assert_true (cells->elevation[0] == 0.875f && cells->temperature[0] == -1 &&
                 cells->precipitation[0] == 1500 && cells->flow[0] == 14);
  g_assert_true (cells->landform[4] == WW_LANDFORM_LAKE && cells->biome[2] == WW_BIOME_SAVANNA &&
                 cells->population[1] == 900);
  /* The uphill step is kept, and the last one is added. */
  g_assert_true (ww_test_runs_uphill (map, 1) && cells->downstream[2] == 3);
  g_assert_cmpint (cells->province[1], ==, WW_NONE);
  g_assert_cmpint (((const WwArea *) ww_table_find (map->provinces, 9))->nation, ==, 4);
  g_assert_cmpstr (nation->entity.name, ==, "Höhenmark");
  g_assert_cmpfloat (((const WwLocation *) ww_table_find (map->locations, nation->capital))->x, ==,
                     60);
  g_assert_cmpint (ww_table_count (map->locations), ==, 2);
  g_assert_cmpstr (ww_table_name (map->rivers, 7), ==, "Long Water");
}

static int
expected_int (const WwJson *json, const char *key)
{
  return ww_json_int (WW_AT (json, key), WW_REQUIRED, 0, G_MAXINT, 0);
}

static void
check_names (const WwTable *table, const WwJson *names)
{
  g_assert_cmpint (ww_table_count (table), ==, ww_json_array (names, WW_REQUIRED, 1000));
  for (int row = 0; row < ww_table_count (table); row++)
    g_assert_cmpstr (ww_table_name (table, ww_table_id_at (table, row)), ==,
                     ww_json_text (WW_NTH (names, row), WW_REQUIRED));
}

static void
check_classes (const WwMap *map, WwColumn column, const WwJson *counts)
{
  for (int value = 0; value < ww_columns[column].choices->count; value++) {
    int count = 0;

    WW_FOR_EACH_CELL (cell, map)
      count += ww_column_get (column, WW_CELLS (map).all[column], cell) == value;
    g_assert_cmpint (count, ==,
                     ww_json_int (WW_AT (counts, ww_choices_id (ww_columns[column].choices, value)),
                                  WW_OPTIONAL, 0, G_MAXINT, 0));
  }
}

static void
check_nations (const WwMap *map, const WwJson *nations)
{
  g_autofree WwTotals *totals = ww_sum_areas (map, WW_TABLE_NATIONS);

  g_assert_cmpint (ww_table_count (map->nations), ==, ww_json_array (nations, WW_REQUIRED, 100));
  for (int i = 0; i < ww_table_count (map->nations); i++) {
    WwJson json = ww_json_element (nations, i);
    int row = ww_table_index (map->nations, expected_int (&json, "id")), provinces = 0;
    const WwArea *nation = ww_table_at (map->nations, row);

    g_assert_cmpstr (nation->entity.name, ==, ww_json_text (WW_AT (&json, "name"), WW_REQUIRED));
    g_assert_cmpint (ww_mesh_find_cell (WW_MESH (map), ww_location_point (ww_table_find (
                                                           map->locations, nation->capital))),
                     ==, expected_int (&json, "capitalCellId"));
    g_assert_cmpint (totals[row].cells, ==, expected_int (&json, "landCells"));
    g_assert_cmpint (totals[row].population, ==, expected_int (&json, "population"));
    for (int k = 0; k < ww_table_count (map->provinces); k++)
      provinces += ((const WwArea *) ww_table_at (map->provinces, k))->nation == nation->entity.id;
    g_assert_cmpint (provinces, ==, expected_int (&json, "provinces"));
  }
}

static void
test_sample (gconstpointer name)
{
  g_autofree char *relative = g_build_filename ("fantasy-world", name, NULL);
  g_autofree char *path = ww_test_sample (relative);
  g_autofree char *figures = path != NULL ? ww_test_sample ("fantasy-world/expected.json") : NULL;

  if (figures == NULL)
    return;

  g_autoptr (GBytes) bytes = ww_input_read (figures, NULL, NULL);
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, NULL);
  g_autoptr (WwMap) opened = ww_test_open (path), map = ww_test_reopen (opened);
  WwJson root = ww_json_file_get_root (file), expected = ww_json_member (&root, name);
  double elevation = 0, economy = 0, river_cells = 0;

  g_assert_cmpint (WW_MESH (map)->n_cells, ==, expected_int (&expected, "cells"));
  WW_FOR_EACH_CELL (cell, map) {
    elevation += WW_CELLS (map).elevation[cell];
    economy += WW_CELLS (map).economy[cell];
    river_cells += WW_CELLS (map).river[cell] != WW_NONE;
  }
  g_assert_cmpfloat_with_epsilon (
      elevation, ww_json_number (WW_AT (&expected, "elevationSum"), WW_REQUIRED, 0, 1e6, 0), 1e-3);
  g_assert_cmpfloat (economy, ==, expected_int (&expected, "totalEconomy"));
  g_assert_cmpfloat (river_cells, ==, expected_int (&expected, "riverCells"));
  g_assert_cmpint (ww_table_count (map->provinces), ==, expected_int (&expected, "provinceCount"));
  check_classes (map, WW_COLUMN_LANDFORM, WW_AT (&expected, "landforms"));
  check_classes (map, WW_COLUMN_BIOME, WW_AT (&expected, "biomes"));
  check_nations (map, WW_AT (&expected, "nations"));
  check_names (map->ethnics, WW_AT (&expected, "ethnicNames"));
  check_names (map->rivers, WW_AT (&expected, "riverNames"));
  g_assert_true (ww_json_file_finish (file, NULL));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/fantasy-world/five-cells", test_five_cells);
  g_test_add_data_func ("/fantasy-world/balanced", "balanced-4000.json", test_sample);
  g_test_add_data_func ("/fantasy-world/archipelago", "archipelago-15000.json.gz", test_sample);
  return ww_test_run ();
}
