#include "analyse/ww-check.h"
#include "analyse/ww-statistics.h"
#include "edit/ww-commands.h"
#include "generate/names/ww-naming.h"
#include "generate/ww-regenerate.h"
#include "model/ww-entity-class.h"
#include "ww-test.h"

static WwMap *
world (void)
{
  return ww_test_world ("people", WW_PRESET_CONTINENTAL, 10000);
}

static gboolean
reports (const WwMap *map, const char *code, int id)
{
  g_autoptr (GArray) problems = ww_test_check (map);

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
  g_autoptr (WwMap) painted = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_AREA,
                                                            .table = WW_TABLE_NATIONS,
                                                            .value = nation,
                                                            .radius = 25,
                                                            .follow = TRUE,
                                                            .points = &p,
                                                            .n_points = 1 },
                                               map);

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
  g_autoptr (WwMap) peopled = ww_populate (land, WW_KEEP_AUTHORED, NULL, NULL);

  ww_assert_valid (peopled);
  ww_assert_same_column (land, peopled, WW_COLUMN_ELEVATION);
  ww_assert_same_column (land, peopled, WW_COLUMN_RIVER);
  g_assert_cmpint (ww_table_count (peopled->nations), ==, 12);
  g_assert_cmpint (ww_table_count (peopled->locations), >, 100);
  g_assert_cmpint (population_of (peopled, 0), >, 0);
}

static void
test_populate_around_kept (void)
{
  g_autoptr (WwMap) map = world ();
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);
  int capital = ((const WwArea *) ww_table_at (map->nations, 0))->capital, n_capitals = 0;

  for (int row = 0; row < ww_table_count (map->locations); row += 3)
    ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS,
                                                    ww_table_id_at (map->locations, row)))
                      ->description,
                 "Mine");

  g_autoptr (WwMap) again = ww_populate (map, WW_KEEP_AUTHORED, NULL, NULL);

  ww_assert_valid (again);
  for (int row = 0; row < ww_table_count (again->locations); row++) {
    const WwLocation *town = ww_table_at (again->locations, row);

    g_assert_true (g_hash_table_add (
        cells, GINT_TO_POINTER (ww_mesh_find_cell (WW_MESH (again), ww_location_point (town)))));
    n_capitals += town->kind == WW_LOCATION_CAPITAL;
  }
  g_assert_cmpint (n_capitals, ==, ww_table_count (again->nations));
  g_assert_cmpint (((const WwArea *) ww_table_at (again->nations, 0))->capital, ==, capital);
}

static void
test_named_roads_are_not_doubled (void)
{
  g_autoptr (WwMap) map = world ();
  int count = ww_table_count (map->roads);

  for (int row = 0; row < count; row++)
    ww_set_text (
        &((WwEntity *) ww_map_edit_entity (map, WW_TABLE_ROADS, ww_table_id_at (map->roads, row)))
             ->name,
        "Old Road");

  g_autoptr (WwMap) again = ww_populate (map, WW_KEEP_AUTHORED, NULL, NULL);

  g_assert_cmpint (ww_table_count (again->roads), <, count + count / 4);
}

static void
test_port_as_capital (void)
{
  g_autoptr (WwMap) map = world ();
  int id =
      ww_edit_add_location (map, WW_LOCATION_PORT, WW_MESH (map)->sites[ww_test_find_inland (map)]);
  g_autoptr (WwLocation) edited = ww_record_copy (ww_table_find (map->locations, id));

  edited->kind = WW_LOCATION_CAPITAL;
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, &edited->entity, "kind");
  g_assert_true (ww_location_has_harbor (ww_table_find (map->locations, id)));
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
  g_test_add_func ("/people/populate-around-kept", test_populate_around_kept);
  g_test_add_func ("/people/named-roads-are-not-doubled", test_named_roads_are_not_doubled);
  g_test_add_func ("/people/port-as-capital", test_port_as_capital);
  return ww_test_run ();
}
