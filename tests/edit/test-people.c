#include "analyse/ww-check.h"
#include "analyse/ww-statistics.h"
#include "edit/ww-commands.h"
#include "generate/ww-generate.h"
#include "generate/ww-naming.h"
#include "ww-test.h"

static WwMap *
world (void)
{
  return ww_test_world ("people", WW_PRESET_CONTINENTAL, 10000);
}

static gboolean
reports (const WwMap *map, const char *code, int id)
{
  g_autoptr (GArray) problems = ww_check (map);

  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (g_array_index (problems, WwProblem, i).code, code) &&
        g_array_index (problems, WwProblem, i).id == id)
      return TRUE;
  return FALSE;
}

static gint64
population_of (const WwMap *map, int nation)
{
  g_autofree WwTotals *totals = ww_sum_areas (map, WW_TABLE_NATIONS);

  return totals[ww_table_index (map->nations, nation)].population;
}

static const WwLocation *
capital_of (const WwMap *map, int nation)
{
  return ww_table_find (map->locations,
                        ((const WwArea *) ww_table_find (map->nations, nation))->capital);
}

static void
test_drowned_town_is_kept (void)
{
  g_autoptr (WwMap) map = world ();
  const WwLocation *capital = capital_of (map, 0);
  WwPoint p = ww_location_point (capital);
  g_autoptr (WwMap) drowned = ww_test_paint (map, WW_LANDFORM_MARINE_SHALLOW, 30, p, p);
  g_autoptr (WwMap) dry = ww_test_paint (drowned, WW_LANDFORM_PLAIN, 30, p, p);

  g_assert_true (drowned->locations == map->locations);
  g_assert_true (reports (drowned, "location-drowned", capital->entity.id));
  g_assert_cmpint (population_of (drowned, 0), <, population_of (map, 0));
  g_assert_false (reports (dry, "location-drowned", capital->entity.id));
  g_assert_cmpint (ww_map_get_owner (dry, WW_TABLE_NATIONS, ww_mesh_find_cell (WW_MESH (map), p)),
                   ==, 0);
}

static void
test_new_nation (void)
{
  g_autoptr (WwMap) map = world ();
  WwPoint p = ww_location_point (capital_of (map, 0));
  int nation = ww_edit_add_area (map, WW_TABLE_NATIONS), town = capital_of (map, 0)->entity.id;
  g_autoptr (WwMap) painted =
      ww_stroke_apply (&(WwStroke){ WW_BRUSH_NATION, nation, 25, TRUE, FALSE, &p, 1 }, map);

  g_assert_true (reports (map, "nation-landless", nation));
  g_assert_true (reports (painted, "capital-abroad", 0) &&
                 reports (painted, "capital-missing", nation));
  g_assert_cmpint (population_of (painted, nation), >, 0);
  g_assert_true (ww_edit_make_capital (painted, town));
  g_assert_true (capital_of (painted, nation)->entity.id == town &&
                 capital_of (painted, 0) == NULL);
  ww_assert_valid (painted);
}

static void
test_merge_and_remove (void)
{
  g_autoptr (WwMap) map = world (), merged = ww_map_copy (map);
  int old_capital = capital_of (map, 1)->entity.id;

  ww_edit_merge_areas (merged, WW_TABLE_NATIONS, 1, 0);
  g_assert_cmpint (population_of (merged, 0), ==, population_of (map, 0) + population_of (map, 1));
  g_assert_cmpint (((const WwLocation *) ww_table_find (merged->locations, old_capital))->kind, ==,
                   WW_LOCATION_CITY);
  g_assert_cmpint (ww_table_count (merged->provinces), ==, ww_table_count (map->provinces));

  ww_edit_remove (merged, WW_TABLE_NATIONS, 0);
  ww_assert_valid (merged);
  g_assert_cmpint (ww_table_count (merged->provinces), <, ww_table_count (map->provinces));
  g_assert_cmpint (ww_edit_add_area (merged, WW_TABLE_NATIONS), ==, 12);
}

static void
test_rolling_names (void)
{
  g_autoptr (WwMap) map = world ();

  for (WwTableKind kind = 0; kind < WW_TABLE_ROADS; kind++) {
    g_autofree char *old = g_strdup (ww_table_name (map->tables[kind], 0));

    ww_name_again (map, kind, 0);
    g_assert_cmpstr (ww_table_name (map->tables[kind], 0), !=, old);
  }
}

static void
test_populate_painted_land (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (10000);
  g_autoptr (WwMap) land =
      ww_test_paint (ocean, WW_LANDFORM_PLAIN, 200, (WwPoint){ 500, 400 }, (WwPoint){ 1100, 500 });
  g_autoptr (WwMap) peopled = ww_populate (land, NULL, NULL);

  ww_assert_valid (peopled);
  ww_assert_same_column (land, peopled, WW_COLUMN_ELEVATION);
  ww_assert_same_column (land, peopled, WW_COLUMN_RIVER);
  g_assert_cmpint (ww_table_count (peopled->nations), ==, 12);
  g_assert_cmpint (ww_table_count (peopled->locations), >, 100);
  g_assert_cmpint (population_of (peopled, 0), >, 0);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/people/drowned-town-is-kept", test_drowned_town_is_kept);
  g_test_add_func ("/people/new-nation", test_new_nation);
  g_test_add_func ("/people/merge-and-remove", test_merge_and_remove);
  g_test_add_func ("/people/rolling-names", test_rolling_names);
  g_test_add_func ("/people/populate-painted-land", test_populate_painted_land);
  return ww_test_run ();
}
