/* The party travels at its paces, reveals what it sees, and keeps a log. */
#include "analyse/ww-cell-route.h"
#include "analyse/ww-cell-travel.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-redact.h"
#include "edit/ww-resize.h"
#include "ww-test.h"

#define SIZE 40.f /* map units across a cell */
#define MIDDLE ((WwPoint){ 800, 500 })

typedef struct {
  WwMap *map;
  WwGrid *grid;
  WwGridCell start;
} Fixture;

static WwMap *island;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  if (island == NULL)
    island = ww_test_island ();
  fixture->map = ww_map_copy (island);

  WwGridSettings *grid = ww_map_edit_part (fixture->map, WW_PART_GRID);

  grid->type = WW_TILING_SQUARE;
  grid->size = SIZE;
  grid->snap = TRUE;
  ww_view_set_layer (ww_map_edit_part (fixture->map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  fixture->grid = ww_map_create_grid (fixture->map, NULL);
  ww_grid_find (fixture->grid, MIDDLE, &fixture->start);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  ww_grid_unref (fixture->grid);
  ww_map_unref (fixture->map);
}

static WwGridCell
get_cell (const Fixture *fixture, int right, int down)
{
  WwGridCell cell;

  g_assert_true (ww_grid_find (fixture->grid,
                               (WwPoint){ fixture->start.centre.x + SIZE * (float) right,
                                          fixture->start.centre.y + SIZE * (float) down },
                               &cell));
  return cell;
}

static WwCellFog
get_fog (const Fixture *fixture, int right, int down)
{
  WwGridCell cell = get_cell (fixture, right, down);

  return ww_map_get_cell_fog (fixture->map, &cell);
}

/* All land takes a day for each cell. */
static WwParty *
level_paces (const Fixture *fixture)
{
  WwParty *party = ww_map_edit_part (fixture->map, WW_PART_PARTY);

  for (WwCellTerrain terrain = WW_CELL_TERRAIN_FIELDS; terrain < WW_N_CELL_TERRAINS; terrain++)
    party->paces[terrain] = SIZE * fixture->map->info->scale;
  return party;
}

static GArray *
find_way (const Fixture *fixture, WwGridCell to, gboolean boats)
{
  g_autoptr (WwMap) frozen = ww_map_freeze (fixture->map);
  g_autoptr (WwCellTravel) travel = ww_cell_travel_new (frozen, NULL);

  return ww_cell_travel_find (travel, frozen->party, fixture->start.number, to.number, boats);
}

static void
travel_east (const Fixture *fixture, int cells)
{
  level_paces (fixture);
  ww_edit_place_party (fixture->map, fixture->grid, &fixture->start);

  g_autoptr (GArray) way = find_way (fixture, get_cell (fixture, cells, 0), FALSE);

  ww_edit_move_party (fixture->map, fixture->grid, way);
}

static void
test_travel (Fixture *fixture, gconstpointer data)
{
  WwGridCell cell;
  int length = 0;

  travel_east (fixture, 3);
  ww_party_get_trail (fixture->map->party, &length);
  g_assert_cmpint (length, ==, 4);
  g_assert_true (ww_map_find_party (fixture->map, fixture->grid, &cell));
  g_assert_cmpint (cell.number, ==, get_cell (fixture, 3, 0).number);
  g_assert_cmpfloat_with_epsilon (fixture->map->party->days, 3, 1e-3);
  g_assert_cmpint (ww_party_get_day (fixture->map->party), ==, 4);
  for (int right = 0; right <= 3; right++) {
    g_assert_cmpint (get_fog (fixture, right, 0), ==, WW_CELL_EXPLORED);
    g_assert_cmpint (get_fog (fixture, right, 1), ==, WW_CELL_SEEN);
    g_assert_cmpint (get_fog (fixture, right, 4), ==, WW_CELL_HIDDEN);
  }

  ww_edit_rest_party (fixture->map, fixture->grid);
  g_assert_cmpint (ww_party_get_day (fixture->map->party), ==, 5);

  g_auto (GStrv) lines = g_strsplit (fixture->map->party->log, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 5);
  g_assert_true (g_str_has_prefix (lines[3], "Day 3, "));
  g_assert_true (g_str_has_prefix (lines[4], "Day 4, ") && g_str_has_suffix (lines[4], "Rested"));
}

static void
test_mountains (Fixture *fixture, gconstpointer data)
{
  WwPoint peak = get_cell (fixture, 1, 0).centre;
  g_autoptr (WwMap) flat = g_steal_pointer (&fixture->map);
  g_autoptr (WwMap) raised = ww_test_paint (flat, WW_LANDFORM_MOUNTAIN, 0.55f * SIZE, peak, peak);

  fixture->map = ww_map_copy (raised);

  WwParty *party = level_paces (fixture);

  party->sight = 2;
  party->paces[WW_CELL_TERRAIN_MOUNTAINS] = party->paces[WW_CELL_TERRAIN_WOODED_MOUNTAINS] = 0;
  ww_edit_place_party (fixture->map, fixture->grid, &fixture->start);
  g_assert_cmpint (get_fog (fixture, 1, 0), ==, WW_CELL_SEEN);
  g_assert_cmpint (get_fog (fixture, 2, 0), ==, WW_CELL_HIDDEN);
  g_assert_cmpint (get_fog (fixture, -2, 0), ==, WW_CELL_SEEN);

  g_autoptr (GArray) around = find_way (fixture, get_cell (fixture, 2, 0), FALSE);

  g_assert_cmpuint (around->len, ==, 4);
  g_assert_null (find_way (fixture, get_cell (fixture, 1, 0), TRUE));
}

/* How far @p is from the nearest road as it is drawn, with all its bends. */
static float
measure_to_roads (const WwMap *map, WwPoint p)
{
  g_autoptr (GArray) roads = ww_trace_roads (map);
  WwVisibleArea all = { ww_map_get_bounds (map), WW_MESH (map)->spacing / 4 };
  float least = G_MAXFLOAT;

  for (guint i = 0; i < roads->len; i++) {
    g_autoptr (WwPath) path = ww_path_new ();

    ww_curve_add_line (g_array_index (roads, WwCourse, i).curve, &all, 0, 0, path);
    for (guint k = 1; k < path->points->len; k++)
      least = ww_min (least, ww_segment_distance (g_array_index (path->points, WwPoint, k - 1),
                                                  g_array_index (path->points, WwPoint, k), p));
  }
  return least;
}

static void
test_roads_and_water (Fixture *fixture, gconstpointer data)
{
  WwPoint line[] = { fixture->start.centre, get_cell (fixture, 4, 0).centre };
  WwParty *party = level_paces (fixture);

  party->highway_pace = 1.5 * party->paces[WW_CELL_TERRAIN_FIELDS];
  ww_edit_add_road (fixture->map, WW_ROAD_HIGHWAY, line, 2);

  g_autoptr (WwRoute) route = ww_cell_route_find (fixture->map, line, 2, FALSE, NULL);

  g_assert_true (ww_map_travels_by_cell (fixture->map));
  g_assert_cmpint (route->n_cells, ==, 4);
  g_assert_cmpfloat_with_epsilon (route->days_on_foot, 4 / 1.5, 1e-3);
  for (guint i = 0; i < route->points->len; i++)
    g_assert_cmpfloat (measure_to_roads (fixture->map, g_array_index (route->points, WwPoint, i)),
                       <, SIZE / 20);

  g_autoptr (GArray) by_boat = find_way (fixture, get_cell (fixture, 0, 11), TRUE);

  g_assert_true (
      ww_cell_terrain_is_water (g_array_index (by_boat, WwPartyStep, by_boat->len - 1).terrain));
  g_assert_null (find_way (fixture, get_cell (fixture, 0, 11), FALSE));
}

/* A route between the ends of a road lies on that road, or on another. */
static void
test_routes_on_roads (void)
{
  g_autoptr (WwMap) world = ww_test_world ("roads", WW_PRESET_CONTINENTAL, 12000);
  g_autoptr (GArray) roads = ww_trace_roads (world);
  float spacing = WW_MESH (world)->spacing;
  int n_points = 0, n_on_road = 0;

  for (guint i = 0; i < MIN (roads->len, 12); i++) {
    const WwCurve *curve = g_array_index (roads, WwCourse, i).curve;
    WwPoint ends[] = { curve->nodes[0].at, curve->nodes[curve->n_nodes - 1].at };
    g_autoptr (WwRoute) route = ww_route_find (world, ends, 2, FALSE, NULL);

    for (guint k = 0; route != NULL && k < route->points->len; k++) {
      n_points++;
      n_on_road +=
          measure_to_roads (world, g_array_index (route->points, WwPoint, k)) < 0.02f * spacing;
    }
  }
  g_test_message ("%d of %d points are on a road", n_on_road, n_points);
  g_assert_cmpint (n_points, >, 40);
  g_assert_cmpint (n_on_road, >=, 0.95 * n_points);
}

static void
test_kept (Fixture *fixture, gconstpointer data)
{
  g_autoptr (WwMargins) margins = ww_record_new (&ww_margins_schema);
  WwPoint before, after;

  travel_east (fixture, 2);
  ww_edit_log (fixture->map, fixture->grid, "The guide is a spy");
  margins->left = 100;

  g_autoptr (WwMap) reopened = ww_test_reopen (fixture->map);
  g_autoptr (WwMap) extended = ww_edit_resize (reopened, margins, NULL);
  g_autoptr (WwMap) copy = ww_redact_map (reopened);

  g_assert_true (ww_record_equal (reopened->party, fixture->map->party));
  g_assert_true (ww_party_get_position (reopened->party, &before));
  g_assert_true (ww_party_get_position (extended->party, &after));
  g_assert_cmpfloat_with_epsilon (after.x, before.x + 100, 0.01);
  g_assert_true (g_bytes_equal (copy->party->trail, reopened->party->trail));
  g_assert_null (copy->party->log);

  ww_edit_remove_party (fixture->map);
  g_assert_false (ww_party_get_position (fixture->map->party, &after));
  ww_assert_contains (fixture->map->party->log, "spy");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add ("/party/travel", Fixture, NULL, set_up, test_travel, tear_down);
  g_test_add ("/party/mountains", Fixture, NULL, set_up, test_mountains, tear_down);
  g_test_add ("/party/roads-and-water", Fixture, NULL, set_up, test_roads_and_water, tear_down);
  g_test_add ("/party/kept", Fixture, NULL, set_up, test_kept, tear_down);
  g_test_add_func ("/party/routes-on-roads", test_routes_on_roads);

  int status = ww_test_run ();

  g_clear_pointer (&island, ww_map_unref);
  return status;
}
