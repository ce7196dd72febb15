/* Shapes and stamps: editing them, copying them, and keeping them from the players. */
#include "analyse/ww-journey.h"
#include "analyse/ww-probe.h"
#include "edit/ww-clipping.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-land-moves.h"
#include "edit/ww-redact.h"
#include "edit/ww-regions.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-polygon.h"
#include "model/ww-authorship.h"
#include "model/ww-fog-edits.h"
#include "ww-test.h"

static const WwPoint zigzag[] = { { 100, 100 }, { 400, 100 }, { 400, 500 }, { 1000, 500 } };

static int
add_shape (WwMap *map, WwShapeKind kind, const WwPoint *points, int count)
{
  g_autoptr (WwShape) shape = ww_shape_new (kind);

  ww_shape_set_points (shape, points, count);
  return ww_edit_add_shape (map, shape);
}

static int
add_square (WwMap *map, float x, float y, float side)
{
  return add_shape (
      map, WW_SHAPE_ZONE,
      (WwPoint[]){ { x, y }, { x + side, y }, { x + side, y + side }, { x, y + side } }, 4);
}

static int
add_stamp (WwMap *map, const char *symbol, double x, double y)
{
  g_autoptr (WwStamp) stamp = ww_record_new (&ww_stamp_schema);

  ww_set_text (&stamp->symbol, symbol);
  stamp->x = x;
  stamp->y = y;
  return ww_edit_add_stamp (map, stamp);
}

static WwAsset *
add_asset (WwMap *map, const char *text)
{
  g_autoptr (GBytes) data = g_bytes_new (text, strlen (text));

  WwAsset *asset = ww_asset_new (data, text, WW_ASSET_SYMBOL);

  ww_edit_add_asset (map, asset);
  return asset;
}

static int
count_points (const WwMap *map, int id)
{
  int count;

  ww_shape_get_points (ww_table_find (map->shapes, id), &count);
  return count;
}

static void
test_legs (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  int id = add_shape (map, WW_SHAPE_JOURNEY, zigzag, 4);
  WwShape *journey = ww_map_edit_entity (map, WW_TABLE_SHAPES, id);

  journey->pace = 200;
  ww_shape_set_stop (journey, zigzag[1], TRUE);

  g_autoptr (GArray) legs = ww_shape_list_legs (map, journey);
  const WwLeg *leg = (const WwLeg *) legs->data;

  g_assert_cmpuint (legs->len, ==, 2);
  g_assert_cmpfloat (leg[0].distance, ==, 600);
  g_assert_cmpfloat (leg[0].days, ==, 3);
  g_assert_cmpfloat (leg[1].days, ==, 10);
  g_assert_cmpfloat (leg[1].middle.x, ==, 500);

  ww_edit_move_shape_point (map, id, 1, (WwPoint){ 240, 100 });

  g_autoptr (GArray) moved = ww_shape_list_legs (map, ww_table_find (map->shapes, id));
  g_autofree char *days = ww_format_days (g_array_index (moved, WwLeg, 0).days);

  g_assert_cmpstr (days, ==, "1½ days");
  ww_edit_remove_shape_point (map, id, 1);
  g_assert_null (((const WwShape *) ww_table_find (map->shapes, id))->stops);
}

static void
test_route_as_journey (void)
{
  g_autoptr (WwMap) map = ww_test_island ();
  const WwPoint stops[] = { { 400, 400 }, { 800, 650 }, { 1200, 400 } };
  g_autoptr (WwRoute) route = ww_route_find (map, stops, 3, FALSE, NULL);
  g_autoptr (WwShape) journey = ww_shape_new (WW_SHAPE_JOURNEY);

  ww_journey_follow_route (journey, map, route, stops, 3);

  g_autoptr (GArray) legs = ww_shape_list_legs (map, journey);
  const WwLeg *leg = (const WwLeg *) legs->data;

  g_assert_cmpuint (legs->len, ==, 2);
  g_assert_cmpfloat (ww_point_distance (leg[0].to, stops[1]), <, WW_MESH (map)->spacing);
  g_assert_cmpfloat_with_epsilon (leg[0].days + leg[1].days, route->days_on_foot, 1.5);
}

static void
test_least_points (void)
{
  g_autoptr (WwMap) map = ww_map_new ();

  g_assert_cmpint (add_shape (map, WW_SHAPE_ZONE, zigzag, 2), ==, WW_NONE);
  g_assert_cmpint (add_shape (map, WW_SHAPE_LINE, zigzag, 1), ==, WW_NONE);

  int zone = add_shape (map, WW_SHAPE_ZONE, zigzag, 4),
      line = add_shape (map, WW_SHAPE_LINE, zigzag, 4);

  for (int i = 0; i < 4; i++) {
    ww_edit_remove_shape_point (map, zone, 0);
    ww_edit_remove_shape_point (map, line, 0);
  }
  g_assert_cmpint (count_points (map, zone), ==, 3);
  g_assert_cmpint (count_points (map, line), ==, 2);
  g_assert_true (ww_view_shows (map->view, WW_LAYER_SHAPES));
}

/* A simplified line stays near the hand's, and a curve runs through each of its points. */
static void
test_random_lines (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (19);

  for (int round = 0; round < 100; round++) {
    WwPoint points[60] = { { 800, 500 } };
    int count = g_rand_int_range (random, 1, G_N_ELEMENTS (points));

    for (int i = 1; i < count; i++) {
      points[i].x = points[i - 1].x + (float) g_rand_int_range (random, -3, 9);
      points[i].y = points[i - 1].y + (float) g_rand_int_range (random, -6, 6);
    }

    g_autoptr (GArray) kept = ww_line_simplify (points, count, 4);
    const WwPoint *corners = (const WwPoint *) kept->data;
    g_autoptr (WwShape) shape = ww_shape_new (round % WW_N_SHAPE_KINDS);

    for (int i = 0; i < count; i++)
      g_assert_cmpfloat (ww_polygon_distance (corners, (int) kept->len, points[i]), <=, 4.001);
    shape->smooth = TRUE;
    ww_shape_set_points (shape, corners, (int) kept->len);

    g_autoptr (GArray) trace = ww_shape_trace (shape);
    guint met = 0;

    for (guint i = 0; i < trace->len && met < kept->len; i++)
      met += ww_point_distance (g_array_index (trace, WwPoint, i), corners[met]) == 0;
    g_assert_cmpuint (met, ==, kept->len);
  }
}

static void
test_scatter (void)
{
  g_autoptr (WwMap) blank = ww_map_new (), part = ww_map_copy (blank), whole = ww_map_copy (blank);
  g_autoptr (WwStamp) tree = ww_record_new (&ww_stamp_schema);

  tree->size = 20;
  ww_edit_scatter_stamps (part, tree, zigzag, 2);
  ww_edit_scatter_stamps (whole, tree, zigzag, 4);
  g_assert_cmpint (ww_table_count (part->stamps), >, 15);
  g_assert_cmpint (ww_table_count (whole->stamps), >, 70);
  for (int row = 0; row < ww_table_count (part->stamps); row++)
    g_assert_true (
        ww_record_equal (ww_table_at (part->stamps, row), ww_table_at (whole->stamps, row)));
  for (int row = 1; row < ww_table_count (whole->stamps); row++)
    g_assert_cmpfloat (
        ww_point_distance (ww_stamp_get_point (ww_table_at (whole->stamps, row)),
                           ww_stamp_get_point (ww_table_at (whole->stamps, row - 1))),
        >, 8.9);
}

static void
test_scatter_keeps_to_land (void)
{
  g_autoptr (WwMap) island = ww_test_island (), map = ww_map_copy (island);
  g_autoptr (WwStamp) tree = ww_record_new (&ww_stamp_schema);

  ww_edit_scatter_stamps (map, tree, (WwPoint[]){ { 1000, 500 }, { 1580, 500 } }, 2);
  g_assert_cmpint (ww_table_count (map->stamps), >, 10);
  for (int row = 0; row < ww_table_count (map->stamps); row++)
    g_assert_cmpfloat (((const WwStamp *) ww_table_at (map->stamps, row))->x, <, 1400);
}

/* A curve through the corners alone would swing far out. */
static void
test_hugging (void)
{
  g_autoptr (WwShape) shape = ww_shape_new (WW_SHAPE_LINE);

  shape->smooth = TRUE;
  ww_shape_set_points (shape, zigzag, 4);
  g_assert_cmpfloat (ww_shape_get_bounds (shape).y1, >, 540);
  ww_shape_hug_line (shape, zigzag, 4, 5);
  g_assert_cmpfloat (ww_shape_get_bounds (shape).y1, <, 507);
}

static WwProbe
probe_at (const WwMap *map, float x, float y)
{
  WwLinework *linework = ww_linework_new (map, NULL);
  WwProbe probe;

  g_assert_true (ww_probe (map, linework, NULL, (WwPoint){ x, y }, 5, &probe));
  ww_linework_free (linework);
  return probe;
}

static void
test_stacking (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  int low = add_square (map, 100, 100, 300), high = add_square (map, 200, 200, 300);
  int north = add_stamp (map, "tree", 800, 495), south = add_stamp (map, "tree", 800, 505);
  g_autoptr (GArray) set = ww_entity_set_new ();

  g_assert_cmpint (probe_at (map, 300, 300).n_zones, ==, 2);
  g_assert_cmpint (probe_at (map, 300, 300).hits[WW_TABLE_SHAPES], ==, high);
  g_assert_cmpint (probe_at (map, 400, 300).hits[WW_TABLE_SHAPES], ==, low);
  g_assert_cmpint (probe_at (map, 800, 500).hits[WW_TABLE_STAMPS], ==, south);
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_SHAPES, low });
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_STAMPS, north });
  ww_edit_restack (map, set, TRUE);
  g_assert_cmpint (probe_at (map, 300, 300).hits[WW_TABLE_SHAPES], ==, low);
  g_assert_cmpint (probe_at (map, 800, 500).hits[WW_TABLE_STAMPS], ==, north);
  ww_edit_restack (map, set, FALSE);
  g_assert_cmpint (probe_at (map, 300, 300).hits[WW_TABLE_SHAPES], ==, high);
  g_assert_cmpint (probe_at (map, 800, 500).hits[WW_TABLE_STAMPS], ==, south);
}

static void
test_clipboard (void)
{
  g_autoptr (WwMap) map = ww_map_new (), other = ww_map_new ();
  g_autoptr (WwAsset) used = add_asset (map, "used"), unused = add_asset (map, "unused");
  g_autoptr (GArray) set = ww_entity_set_new ();

  ww_entity_set_toggle (set,
                        (WwEntityRef){ WW_TABLE_STAMPS, add_stamp (map, used->digest, 150, 150) });
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_SHAPES, add_square (map, 100, 100, 100) });

  g_autoptr (WwMap) clipping = ww_clipping_new (map, set), reopened = ww_test_reopen (clipping);
  g_autoptr (GArray) pasted = ww_edit_paste (other, reopened, (WwPoint){ 700, 600 });

  g_assert_cmpuint (pasted->len, ==, 2);
  g_assert_cmpfloat (((const WwStamp *) ww_table_at (other->stamps, 0))->x, ==, 700);
  g_assert_cmpfloat (ww_shape_get_bounds (ww_table_at (other->shapes, 0)).y1, ==, 650);
  g_assert_true (g_bytes_equal (ww_map_find_asset (other, used->digest)->data, used->data));
  g_assert_null (ww_map_find_asset (other, unused->digest));
  ww_edit_remove (other, WW_TABLE_ASSETS, ww_table_id_at (other->assets, 0));
  g_assert_cmpint (ww_table_count (other->stamps), ==, 0);
}

static void
test_moving_land (void)
{
  g_autoptr (WwMap) island = ww_test_island (), map = ww_map_copy (island);
  const WwPoint outline[] = { { 250, 150 }, { 1350, 150 }, { 1350, 850 }, { 250, 850 } };

  add_square (map, 500, 400, 100);
  add_stamp (map, "tree", 800, 500);

  g_autoptr (WwMap) moved = ww_edit_move_land (
      map, &(WwLandMove){ .outline = outline, .n_points = 4, .shift = { 100, 0 }, .scale = 1 });

  g_assert_cmpfloat_with_epsilon (ww_shape_get_bounds (ww_table_at (moved->shapes, 0)).x0, 600,
                                  0.01);
  g_assert_cmpfloat (((const WwStamp *) ww_table_at (moved->stamps, 0))->x, ==, 900);
}

static WwCellFog
hide_east (WwPoint p, gconstpointer unused)
{
  return p.x > 600 ? WW_CELL_HIDDEN : WW_CELL_EXPLORED;
}

static void
test_players (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  g_autoptr (WwAsset) seen = add_asset (map, "seen"), fogged = add_asset (map, "fogged"),
                      secret = add_asset (map, "secret");
  WwShape *journey =
      ww_map_edit_entity (map, WW_TABLE_SHAPES, add_shape (map, WW_SHAPE_JOURNEY, zigzag, 4));

  ww_shape_set_stop (journey, zigzag[1], TRUE);
  ww_shape_set_stop (journey, zigzag[3], TRUE);
  ww_set_text (&journey->entity.secret, "An ambush");
  add_square (map, 100, 600, 100);
  add_square (map, 500, 600, 300);
  add_square (map, 900, 600, 100);
  ((WwShape *) ww_map_edit_entity (map, WW_TABLE_SHAPES, add_square (map, 10, 10, 50)))->known =
      FALSE;
  add_stamp (map, seen->digest, 200, 200);
  add_stamp (map, fogged->digest, 900, 200);
  ((WwStamp *) ww_map_edit_entity (map, WW_TABLE_STAMPS, add_stamp (map, secret->digest, 200, 300)))
      ->known = FALSE;
  ww_fog_fill (ww_map_edit_part (map, WW_PART_FOG), ww_map_get_bounds (map), hide_east, NULL);

  g_autoptr (WwMap) copy = ww_redact_map (map);
  int n_closed = 0;

  for (int row = 0; row < ww_table_count (copy->shapes); row++) {
    const WwShape *shape = ww_table_at (copy->shapes, row);

    g_assert_cmpfloat (ww_shape_get_bounds (shape).x0, >=, 100);
    g_assert_cmpfloat (ww_shape_get_bounds (shape).x1, <, 610);
    g_assert_false (ww_shape_has_stop (shape, zigzag[3]));
    g_assert_null (shape->entity.secret);
    n_closed += shape->closed;
  }
  g_assert_cmpint (n_closed, ==, 1);
  g_assert_true (ww_shape_has_stop (ww_table_at (copy->shapes, 0), zigzag[1]));
  g_assert_cmpint (ww_table_count (copy->stamps), ==, 1);
  g_assert_cmpint (ww_table_count (copy->assets), ==, 1);
  g_assert_nonnull (ww_map_find_asset (copy, seen->digest));
  g_assert_null (ww_map_find_asset (copy, fogged->digest));
}

static void
test_listing (void)
{
  g_autoptr (WwMap) map = ww_map_new ();

  ww_edit_rename (map, WW_TABLE_SHAPES, add_shape (map, WW_SHAPE_JOURNEY, zigzag, 2),
                  "The Long Walk");
  ww_edit_set_symbol (
      map,
      (WwEntityRef){ WW_TABLE_LOCATIONS, ww_edit_add_location (map, WW_LOCATION_PLACE, zigzag[0]) },
      "lighthouse", map);

  g_autoptr (GBytes) file = ww_test_save (map);
  g_autoptr (WwMap) reopened = ww_test_reopen (map);

  ww_assert_same_file (map, reopened);
  ww_test_write_bytes ("drawn.wwmap", file);

  g_autofree char *shapes = ww_test_cli ("list shapes drawn.wwmap", 0),
                  *locations = ww_test_cli ("list locations drawn.wwmap", 0);

  ww_assert_contains (shapes, "The Long Walk");
  ww_assert_contains (shapes, "journey");
  ww_assert_contains (locations, "lighthouse");
}

static void
test_journey_follows_its_stop (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (2000);
  int id = add_shape (map, WW_SHAPE_JOURNEY, zigzag, 3), count;
  g_autoptr (GArray) set = g_array_append_vals (
      g_array_new (FALSE, FALSE, sizeof (WwEntityRef)),
      &(WwEntityRef){ WW_TABLE_LOCATIONS,
                      ww_edit_add_location (map, WW_LOCATION_PLACE, zigzag[1]) },
      1);

  ww_edit_move_all (map, set, (WwPoint){ 0, 50 });

  const WwPoint *points = ww_shape_get_points (ww_table_find (map->shapes, id), &count);

  g_assert_cmpfloat (points[0].y, ==, zigzag[0].y);
  g_assert_cmpfloat (points[1].y, ==, zigzag[1].y + 50);

  ww_edit_move_location (map, g_array_index (set, WwEntityRef, 0).id, (WwPoint){ 420, 300 });
  points = ww_shape_get_points (ww_table_find (map->shapes, id), &count);
  g_assert_cmpfloat (points[1].y, ==, 300);
}

static WwPoint
get_road_point (const WwMap *map, int id, int index)
{
  int count;

  return ww_road_get_points (ww_table_find (map->roads, id), &count)[index];
}

static void
test_roads_follow_places (void)
{
  static const WwPoint way[] = { { 100, 100 }, { 120, 100 }, { 140, 100 }, { 160, 100 },
                                 { 180, 100 }, { 200, 100 }, { 220, 100 } };
  g_autoptr (WwMap) map = ww_test_ocean (2000);
  g_autoptr (GArray) set = ww_entity_set_new ();
  int road = ww_edit_add_road (map, WW_ROAD_TRACK, way, G_N_ELEMENTS (way));
  int lair = ww_edit_add_location (map, WW_LOCATION_PLACE, way[4]),
      well = ww_edit_add_location (map, WW_LOCATION_PLACE, way[6]),
      town = ww_edit_add_location (map, WW_LOCATION_TOWN, way[2]),
      inn = ww_edit_add_location (map, WW_LOCATION_PLACE, way[2]);

  ww_edit_add_road (map, WW_ROAD_TRACK, (WwPoint[]){ way[3], { 160, 300 } }, 2);

  /* A landmark by the wayside leaves the road where it is, and so does one in a town. */
  ww_edit_move_location (map, lair, (WwPoint){ 500, 500 });
  ww_edit_move_location (map, inn, (WwPoint){ 500, 400 });
  g_assert_cmpfloat (get_road_point (map, road, 4).y, ==, 100);
  g_assert_cmpfloat (get_road_point (map, road, 2).y, ==, 100);

  /* The road bends as far as its end on one side, and as far as the junction on the other. */
  ww_edit_move_location (map, town, (WwPoint){ 140, 60 });
  for (int i = 0; i < 5; i++)
    g_assert_cmpfloat (get_road_point (map, road, i).y, ==,
                       ((float[]){ 100, 80, 60, 100, 100 })[i]);
  ww_edit_move_location (map, well, (WwPoint){ 220, 103 });
  g_assert_cmpfloat (get_road_point (map, road, 6).y, ==, 103);
  g_assert_cmpfloat (get_road_point (map, road, 5).y, ==, 100);

  /* Moved along with its town, a road moves once. */
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_LOCATIONS, town });
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_ROADS, road });
  ww_edit_move_all (map, set, (WwPoint){ 0, 10 });
  g_assert_cmpfloat (get_road_point (map, road, 2).y, ==, 70);
}

static int
count_road_points_at (const WwMap *map, int place)
{
  WwPoint p = ww_location_point (ww_table_find (map->locations, place));
  int found = 0;

  for (int row = 0, count; row < ww_table_count (map->roads); row++) {
    const WwPoint *points = ww_road_get_points (ww_table_at (map->roads, row), &count);

    for (int i = 0; i < count; i++)
      found += ww_point_distance (points[i], p) < 0.1f;
  }
  return found;
}

static void
test_generated_roads_follow (void)
{
  g_autoptr (WwMap) world = ww_test_world ("roads", WW_PRESET_CONTINENTAL, 4000);
  int total = 0;

  for (int row = 0; row < ww_table_count (world->locations); row++) {
    const WwLocation *town = ww_table_at (world->locations, row);
    g_autoptr (WwMap) map = ww_map_copy (world);
    int count = count_road_points_at (world, town->entity.id);

    ww_edit_move_location (map, town->entity.id, (WwPoint){ (float) town->x + 3, (float) town->y });
    g_assert_cmpint (count_road_points_at (map, town->entity.id), ==, count);
    for (int road = 0; road < ww_table_count (map->roads); road++)
      g_assert_false (ww_entity_is_authored (WW_TABLE_ROADS, ww_table_at (map->roads, road)));
    total += count;
  }
  g_assert_cmpint (total, >, 20);
}

static void
test_road_follows_region (void)
{
  g_autoptr (WwMap) map = ww_chart_new_starter ("roads");
  const WwLocation *site = ww_table_at (map->locations, 0),
                   *other = ww_table_at (map->locations, 1);
  int moved = site->entity.id, fixed = other->entity.id;

  ww_edit_add_road (map, WW_ROAD_TRACK,
                    (WwPoint[]){ ww_location_point (site), ww_location_point (other) }, 2);
  /* The chart grows to the left, which shifts all that is on it. */
  ww_edit_move_region (map, site->region, (WwSquare){ -4, 0 });
  g_assert_cmpint (count_road_points_at (map, moved), ==, 1);
  g_assert_cmpint (count_road_points_at (map, fixed), ==, 1);
}

static void
assert_first_point (const WwMap *map, int id, float x, float y)
{
  int count;
  WwPoint first = ww_shape_get_points (ww_table_find (map->shapes, id), &count)[0];

  g_assert_cmpfloat (first.x, ==, x);
  g_assert_cmpfloat (first.y, ==, y);
}

static void
test_shapes_snap_to_tiles (void)
{
  g_autoptr (WwSnapshot) world = ww_test_tile_world (NULL, NULL);
  g_autoptr (WwMap) map = ww_map_copy (ww_snapshot_at (world, 0));
  g_autoptr (GArray) set = ww_entity_set_new ();

  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_GRID, TRUE);
  g_assert_true (ww_map_can_snap (map));
  assert_first_point (map, add_square (map, 70, 90, 100), 70, 90);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->snap = TRUE;

  int zone = add_square (map, 70, 90, 100), line = add_shape (map, WW_SHAPE_LINE, zigzag, 2);

  assert_first_point (map, zone, 64, 96);
  assert_first_point (map, line, 112, 112);
  ww_edit_move_shape_point (map, line, 0, (WwPoint){ 5, 40 });
  assert_first_point (map, line, 16, 48);
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_SHAPES, zone });
  ww_edit_move_all (map, set, (WwPoint){ 40, 7 });
  assert_first_point (map, zone, 96, 96);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/drawn/legs", test_legs);
  g_test_add_func ("/drawn/route-as-journey", test_route_as_journey);
  g_test_add_func ("/drawn/least-points", test_least_points);
  g_test_add_func ("/drawn/random-lines", test_random_lines);
  g_test_add_func ("/drawn/scatter", test_scatter);
  g_test_add_func ("/drawn/scatter-keeps-to-land", test_scatter_keeps_to_land);
  g_test_add_func ("/drawn/hugging", test_hugging);
  g_test_add_func ("/drawn/stacking", test_stacking);
  g_test_add_func ("/drawn/clipboard", test_clipboard);
  g_test_add_func ("/drawn/moving-land", test_moving_land);
  g_test_add_func ("/drawn/players", test_players);
  g_test_add_func ("/drawn/listing", test_listing);
  g_test_add_func ("/drawn/journey-follows-its-stop", test_journey_follows_its_stop);
  g_test_add_func ("/drawn/roads-follow-places", test_roads_follow_places);
  g_test_add_func ("/drawn/generated-roads-follow", test_generated_roads_follow);
  g_test_add_func ("/drawn/road-follows-a-region", test_road_follows_region);
  g_test_add_func ("/drawn/shapes-snap-to-tiles", test_shapes_snap_to_tiles);
  return ww_test_run ();
}
