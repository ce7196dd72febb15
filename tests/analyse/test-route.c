#include "analyse/ww-journey.h"
#include "analyse/ww-route.h"
#include "edit/ww-commands.h"
#include "ww-test.h"

static const WwPoint west = { 300, 340 }, east = { 800, 340 }, island = { 1300, 340 };

/* A long plain, and an island east of it. */
static WwMap *
two_lands (void)
{
  g_autoptr (WwMap) ocean = ww_test_ocean (20000),
                    plain = ww_test_paint (ocean, WW_LANDFORM_PLAIN, 150, west, east);

  return ww_test_paint (plain, WW_LANDFORM_PLAIN, 60, island, island);
}

static WwRoute *
route (const WwMap *map, WwPoint from, WwPoint to, gboolean ships)
{
  GError *error = NULL;
  WwRoute *found = ww_route_find (map, (WwPoint[]){ from, to }, 2, ships, &error);

  g_assert_no_error (error);
  return found;
}

static void
assert_no_way (const WwMap *map, WwPoint to, gboolean ships, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ww_route_find (map, (WwPoint[]){ west, to }, 2, ships, &error));
  ww_assert_contains (error->message, reason);
}

static void
test_over_land (void)
{
  g_autoptr (WwMap) map = two_lands ();
  g_autoptr (WwMap) barred =
      ww_test_paint (map, WW_LANDFORM_MOUNTAIN, 50, (WwPoint){ 550, 300 }, (WwPoint){ 550, 380 });
  g_autoptr (WwRoute) direct = route (map, west, east, FALSE),
                      around = route (barred, west, east, FALSE);
  g_autoptr (WwRoute) via =
      ww_route_find (map, (WwPoint[]){ west, { 550, 460 }, east }, 3, FALSE, NULL);

  g_assert_cmpfloat_with_epsilon (direct->distance, 1060, 60);
  g_assert_cmpfloat (direct->days_on_foot, >, direct->distance / WW_FOOT_SPEED);
  g_assert_cmpfloat (direct->days_mounted, <, direct->days_on_foot);
  g_assert_cmpfloat (via->distance, >, 1100);
  for (guint i = 0; i < around->points->len; i++)
    g_assert_cmpint (WW_CELLS (barred).landform[ww_mesh_find_cell (
                         WW_MESH (map), g_array_index (around->points, WwPoint, i))],
                     !=, WW_LANDFORM_MOUNTAIN);

  ww_edit_add_road (map, WW_ROAD_HIGHWAY, (const WwPoint *) direct->points->data,
                    (int) direct->points->len);

  g_autoptr (WwRoute) by_road = route (map, west, east, FALSE);

  g_assert_cmpfloat (by_road->days_on_foot, <, 0.65 * direct->days_on_foot);
}

static void
test_ships (void)
{
  g_autoptr (WwMap) map = two_lands ();

  assert_no_way (map, island, FALSE, "water lies between points 1 and 2");
  assert_no_way (map, island, TRUE, "no harbours");
  assert_no_way (map, (WwPoint){ 50, 900 }, FALSE, "point 2 is at sea");
  assert_no_way (map, (WwPoint){ -5, 900 }, TRUE, "off the map");

  ww_edit_add_location (map, WW_LOCATION_PORT, (WwPoint){ 948, 340 });
  ww_edit_add_location (map, WW_LOCATION_PORT, (WwPoint){ 1242, 340 });

  g_autoptr (WwRoute) found = route (map, west, island, TRUE);

  g_assert_cmpfloat_with_epsilon (found->distance_at_sea, 620, 60);
  g_assert_cmpfloat_with_epsilon (found->days_by_ship, found->distance_at_sea / WW_SHIP_SPEED + 1.5,
                                  0.6);
}

static void
test_imported_world (void)
{
  g_autofree char *text = ww_test_snapshot_text ();
  g_autoptr (WwMap) map = ww_test_parse (text);
  const WwArea *first = ww_table_at (map->nations, 0), *second = ww_table_at (map->nations, 1);
  g_autoptr (WwRoute) found =
      route (map, ww_location_point (ww_table_find (map->locations, first->capital)),
             ww_location_point (ww_table_find (map->locations, second->capital)), TRUE);

  g_assert_cmpint (g_array_index (found->nations, int, 0), ==, first->entity.id);
  g_assert_cmpint (g_array_index (found->nations, int, found->nations->len - 1), ==,
                   second->entity.id);
}

static void
test_every_settlement_is_joined (void)
{
  g_autoptr (WwMap) map = ww_test_world ("joined", WW_PRESET_ARCHIPELAGO, 20000);
  WwPoint home = ww_location_point (ww_table_at (map->locations, 0));

  for (int row = 1; row < ww_table_count (map->locations); row += 5) {
    g_autoptr (WwRoute) found =
        route (map, home, ww_location_point (ww_table_at (map->locations, row)), TRUE);

    g_assert_cmpfloat (found->distance, >, 0);
  }
}

/* A crossing is far quicker than the walk before it. */
static void
test_journey_keeps_each_leg (void)
{
  g_autoptr (WwMap) map = two_lands ();
  const WwPoint stops[] = { west, { 1050, 340 }, { 1150, 800 } };

  for (int x = 900; x < 1000; x += 4)
    ww_edit_add_location (map, WW_LOCATION_PORT, (WwPoint){ (float) x, 340 });

  g_autoptr (WwRoute) found = ww_route_find (map, stops, 3, TRUE, NULL);
  g_autoptr (WwShape) journey = ww_shape_new (WW_SHAPE_JOURNEY);

  ww_journey_follow_route (journey, map, found, stops, 3);

  g_autoptr (GArray) legs = ww_shape_list_legs (map, journey);

  g_assert_cmpfloat_with_epsilon (g_array_index (legs, WwLeg, 1).days,
                                  g_array_index (legs, WwLeg, 1).distance / WW_SHIP_SPEED, 1.5);
  g_assert_cmpfloat_with_epsilon (g_array_index (legs, WwLeg, 0).days +
                                      g_array_index (legs, WwLeg, 1).days,
                                  found->days_on_foot, 1);

  ww_set_text (&journey->days, " 12,  1,5");

  g_autofree char *typed = ww_journey_format_days (map, journey);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (typed, ==, "12; 1.5");
  g_assert_null (ww_parse_days ("3; soon", &error));
  ww_assert_contains (error->message, "soon");
}

static void
test_port_near_the_shore (void)
{
  g_autoptr (WwMap) map = two_lands ();
  WwPoint inland = east, beach = island;

  while (ww_terrain_is_land (ww_map_get_terrain (map), ww_test_cell (map, inland.x + 20, inland.y)))
    inland.x++;
  while (ww_terrain_is_land (ww_map_get_terrain (map), ww_test_cell (map, beach.x - 20, beach.y)))
    beach.x--;
  ww_edit_add_location (map, WW_LOCATION_PORT, inland);
  ww_edit_add_location (map, WW_LOCATION_PORT, beach);

  g_autoptr (WwRoute) crossing = route (map, west, island, TRUE);

  g_assert_cmpfloat (crossing->distance_at_sea, >, 0);
}

static void
test_slower_pace_stretches_days (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  WwShape *journey = ww_map_add_entity (map, WW_TABLE_SHAPES);
  int id = journey->entity.id;

  ww_set_text (&journey->days, "4; 0.5");

  g_autoptr (WwShape) slower = ww_record_copy (journey);

  slower->pace /= 2;
  ww_edit_set_field (map, WW_TABLE_SHAPES, &slower->entity, "pace");
  g_assert_cmpstr (((const WwShape *) ww_table_find (map->shapes, id))->days, ==, "8; 1");
}

static void
test_nation_adopts_capital (void)
{
  g_autoptr (WwMap) map = two_lands ();
  int seat = ww_edit_add_location (map, WW_LOCATION_CAPITAL, west),
      nation = ww_edit_add_area (map, WW_TABLE_NATIONS);
  g_autoptr (WwMap) claimed = ww_stroke_apply (&(WwStroke){ .brush = WW_BRUSH_AREA,
                                                            .table = WW_TABLE_NATIONS,
                                                            .value = nation,
                                                            .radius = 80,
                                                            .points = &west,
                                                            .n_points = 1 },
                                               map);

  g_assert_cmpint (((const WwArea *) ww_table_find (claimed->nations, nation))->capital, ==, seat);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/route/over-land", test_over_land);
  g_test_add_func ("/route/ships", test_ships);
  g_test_add_func ("/route/imported-world", test_imported_world);
  g_test_add_func ("/route/every-settlement-is-joined", test_every_settlement_is_joined);
  g_test_add_func ("/route/journey-keeps-each-leg", test_journey_keeps_each_leg);
  g_test_add_func ("/route/port-near-the-shore", test_port_near_the_shore);
  g_test_add_func ("/route/slower-pace-stretches-days", test_slower_pace_stretches_days);
  g_test_add_func ("/route/nation-adopts-capital", test_nation_adopts_capital);
  return ww_test_run ();
}
