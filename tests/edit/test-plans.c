/* Drawing on a plan, and rolling it again. */
#include "analyse/ww-check.h"
#include "edit/ww-commands.h"
#include "edit/ww-door-edits.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-maps.h"
#include "edit/ww-plans.h"
#include "edit/ww-propagation.h"
#include "edit/ww-redact.h"
#include "edit/ww-structure-edits.h"
#include "edit/ww-structure-outlines.h"
#include "export/games/ww-uvtt.h"
#include "export/notes/ww-compendium.h"
#include "geometry/ww-polygon.h"
#include "model/ww-stamp.h"
#include "ww-test.h"

/* The middle of a square of a dungeon. */
#define AT(column, row)                                                                            \
  ((WwPoint){ ((column) + 0.5f) * WW_PLAN_SQUARE, ((row) + 0.5f) * WW_PLAN_SQUARE })

/* Takes @points. */
static int
build (WwMap *map, WwShapeKind kind, GArray *points)
{
  g_autoptr (GArray) taken = points;
  g_autoptr (WwShape) shape = ww_shape_new (kind);

  ww_shape_set_points (shape, WW_POINTS (taken));
  return ww_edit_add_structure (map, shape, TRUE);
}

static GArray *
line (WwPoint from, WwPoint to)
{
  return ww_points_copy ((WwPoint[]){ from, to }, 2);
}

static void
test_street (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_TOWN, WW_UNITS_METRIC);

  build (map, WW_SHAPE_STREET, line ((WwPoint){ 100, 200 }, (WwPoint){ 400, 200 }));
  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_BUILDING), >, 25);
  build (map, WW_SHAPE_STREET, line ((WwPoint){ 250, 100 }, (WwPoint){ 250, 300 }));
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *house = ww_table_at (map->shapes, row);
    WwRect box = ww_shape_get_bounds (house);

    if (house->kind != WW_SHAPE_BUILDING)
      continue;
    g_assert_true (box.y1 < 197.3 || box.y0 > 202.7);
    g_assert_true (box.x1 < 247.3 || box.x0 > 252.7);
  }

  g_autoptr (WwStructures) structures = ww_structures_new (map->shapes);
  g_autoptr (WwShape) fitted = ww_structures_propose_house (structures, (WwPoint){ 500, 400 });

  g_assert_nonnull (fitted);
  g_assert_null (ww_structures_propose_house (structures, (WwPoint){ 250, 200 }));
}

static void
test_street_and_river_follow (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_TOWN, WW_UNITS_METRIC);
  int street = build (map, WW_SHAPE_STREET, line ((WwPoint){ 100, 200 }, (WwPoint){ 250, 200 })),
      before = ww_test_count_shapes (map, WW_SHAPE_BUILDING);
  g_autoptr (WwShape) river = ww_shape_new (WW_SHAPE_WATER);

  ww_edit_move_corner (map, street, 1, (WwPoint){ 500, 200 });
  ww_edit_line_street (map, street);
  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_BUILDING), >, 2L * before);

  river->closed = FALSE;
  ww_shape_set_points (river, (WwPoint[]){ { 700, 20 }, { 700, 300 } }, 2);

  int id = ww_edit_add_structure (map, river, FALSE), count;
  const WwPoint *points = ww_shape_get_points (ww_table_find (map->shapes, id), &count);

  g_assert_cmpfloat (points[0].y, <, 0);
  g_assert_cmpfloat (points[1].y, ==, 300);
}

static float
measure_walls (const WwMap *map)
{
  g_autoptr (WwFloors) floors = ww_floors_new (map->shapes);
  float length = 0;

  for (int i = 0, count; i < ww_path_count_figures (floors->walls); i++) {
    const WwPoint *points = ww_path_get_figure (floors->walls, i, &count);

    length += ww_line_length (points, count);
  }
  return length / WW_PLAN_SQUARE;
}

static int
count_known_rooms (const WwMap *map)
{
  g_autoptr (WwMap) shown = ww_redact_map (map);

  return ww_table_count (shown->locations);
}

static void
test_rooms (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_IMPERIAL);

  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (2, 2), AT (5, 5), 1));
  g_assert_cmpfloat_with_epsilon (measure_walls (map), 16, 0.05);
  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (7, 7), AT (4, 4), 1));
  g_assert_cmpfloat_with_epsilon (measure_walls (map), 24, 0.05);
  g_assert_cmpint (ww_table_count (map->locations), ==, 1);
  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (12, 4), AT (13, 6), 1));
  build (map, WW_SHAPE_CORRIDOR, ww_outline_passage ((WwPoint[]){ AT (8, 5), AT (11, 5) }, 2));
  g_assert_cmpfloat_with_epsilon (measure_walls (map), 24 + 10 + 8 - 2, 0.05);
  g_assert_cmpint (count_known_rooms (map), ==, 2);

  int door = ww_edit_toggle_door (map, AT (10, 5), WW_DOOR_SECRET);

  g_assert_cmpint (count_known_rooms (map), ==, 1);
  ((WwShape *) ww_map_edit_entity (map, WW_TABLE_SHAPES, door))->known = TRUE;
  g_assert_cmpint (count_known_rooms (map), ==, 2);
  g_assert_cmpint (ww_edit_toggle_door (map, AT (10, 5), WW_DOOR_LOCKED), ==, door);
  g_assert_cmpint (ww_edit_toggle_door (map, AT (10, 5), WW_DOOR_LOCKED), ==, WW_NONE);
  g_assert_cmpint (ww_edit_toggle_door (map, AT (20, 20), WW_DOOR_PLAIN), ==, WW_NONE);
  g_assert_cmpint (ww_test_count_shapes (map, WW_SHAPE_DOOR), ==, 0);
}

static void
test_passage (void)
{
  WwPoint shaky[] = {
    AT (1, 1), { AT (3, 1).x, AT (3, 1).y + 0.6f * WW_PLAN_SQUARE }, AT (6, 1), AT (4, 1), AT (4, 3)
  };
  g_autoptr (GArray) points = ww_outline_passage (shaky, G_N_ELEMENTS (shaky));
  const WwPoint expected[] = { { WW_PLAN_SQUARE, AT (1, 1).y },
                               AT (4, 1),
                               { AT (4, 3).x, 4 * WW_PLAN_SQUARE } };

  g_assert_cmpmem (points->data, points->len * sizeof (WwPoint), expected, sizeof expected);
}

static void
test_room_with_contents (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_IMPERIAL);
  g_autoptr (GArray) set = ww_entity_set_new ();
  int room = build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (2, 2), AT (4, 4), 1));

  build (map, WW_SHAPE_PILLARS, ww_points_copy (&AT (2, 2), 1));
  ww_entity_set_toggle (set, (WwEntityRef){ WW_TABLE_SHAPES, room });
  ww_edit_move_all (map, set, (WwPoint){ 10 * WW_PLAN_SQUARE, 0 });
  g_assert_cmpfloat (((const WwLocation *) ww_table_at (map->locations, 0))->x, ==, AT (13, 3).x);
  ww_edit_move_corner (map, room, 2, (WwPoint){ 17.2f * WW_PLAN_SQUARE, 5.9f * WW_PLAN_SQUARE });
  g_assert_cmpfloat_with_epsilon (measure_walls (map), 2 * (5 + 4), 0.05);

  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map),
                         rest = ww_edit_remove_all (snapshot, map->info->id, set);

  g_assert_cmpint (ww_table_count (ww_snapshot_at (rest, 0)->shapes), ==, 0);
  g_assert_cmpint (ww_table_count (ww_snapshot_at (rest, 0)->locations), ==, 0);
}

/* A world, and the plan of its first location. */
static WwSnapshot *
new_document (void)
{
  g_autoptr (WwMap) world = ww_test_world ("plans", WW_PRESET_CONTINENTAL, 3000);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (world);
  g_autoptr (WwPlan) settings = ww_plan_suggest (world, ww_table_at (world->locations, 0));

  settings->houses = 300;
  return ww_edit_add_plan (snapshot, world->info->id, ww_table_id_at (world->locations, 0),
                           settings, NULL);
}

static void
test_roll_keeps_authored (void)
{
  g_autoptr (WwSnapshot) first = new_document ();
  g_autoptr (WwMap) plan = ww_map_copy (ww_snapshot_at (first, 1));
  g_autoptr (WwPlan) settings = ww_record_copy (plan->plan);
  int inn = ww_table_id_at (plan->locations, ww_table_count (plan->locations) - 1);
  int street = build (plan, WW_SHAPE_STREET, line ((WwPoint){ 30, 30 }, (WwPoint){ 150, 40 }));

  ww_edit_rename (plan, WW_TABLE_LOCATIONS, inn, "The Own Goal");
  settings->roll++;

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (first, plan),
                         rolled = ww_edit_roll_plan (edited, plan->info->id, settings, NULL);
  const WwMap *again = ww_snapshot_at (rolled, 1);
  const WwLocation *kept = ww_table_find (again->locations, inn);
  g_autoptr (WwStructures) structures = ww_structures_new (again->shapes);
  g_autoptr (GPtrArray) near =
      ww_structures_find (structures, ww_rect_around (ww_location_point (kept), 0));
  int n_roofs = 0;

  g_assert_cmpstr (kept->entity.name, ==, "The Own Goal");
  g_assert_cmpint (((const WwShape *) ww_table_find (again->shapes, street))->kind, ==,
                   WW_SHAPE_STREET);
  for (guint i = 0; i < near->len; i++)
    n_roofs += ((const WwStructure *) near->pdata[i])->shape->kind == WW_SHAPE_BUILDING &&
               ww_structure_is_hit (near->pdata[i], ww_location_point (kept), 0);
  g_assert_cmpint (n_roofs, ==, 1);
  g_assert_cmpint (ww_table_count (again->shapes), !=, ww_table_count (plan->shapes));
}

static const char *
find_sign (const WwMap *plan, const char *name)
{
  for (int row = 0; row < ww_table_count (plan->shapes); row++) {
    const WwShape *shape = ww_table_at (plan->shapes, row);

    if (shape->kind == WW_SHAPE_STREET && shape->entity.name != NULL &&
        g_str_has_prefix (shape->entity.name, "To ") && g_str_has_suffix (shape->entity.name, name))
      return shape->entity.name + strlen ("To ");
  }
  return NULL;
}

static void
test_names (void)
{
  g_autoptr (WwSnapshot) first = new_document ();
  g_autoptr (WwMap) world = ww_map_copy (ww_snapshot_at (first, 0));
  int neighbor =
      ww_test_find (world, WW_TABLE_LOCATIONS, find_sign (ww_snapshot_at (first, 1), ""));

  ww_edit_rename (world, WW_TABLE_LOCATIONS, ww_table_id_at (world->locations, 0), "Home");
  ww_edit_rename (world, WW_TABLE_LOCATIONS, neighbor, "Away");
  ((WwLocation *) ww_map_edit_entity (world, WW_TABLE_LOCATIONS, neighbor))->known = FALSE;

  g_autoptr (WwSnapshot) renamed = ww_propagate (first, world),
                         copy = ww_redact (renamed, TRUE, NULL);
  g_autoptr (WwMap) plan = ww_map_copy (ww_snapshot_at (renamed, 1));

  g_assert_cmpstr (plan->info->name, ==, "Home");
  g_assert_nonnull (find_sign (plan, "Away"));
  g_assert_null (find_sign (ww_snapshot_at (copy, 1), "Away"));
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (plan, WW_PART_INFO))->name, "Hearth");

  g_autoptr (WwSnapshot) back = ww_propagate (renamed, plan);

  g_assert_cmpstr (((const WwEntity *) ww_table_at (ww_snapshot_at (back, 0)->locations, 0))->name,
                   ==, "Hearth");
}

/* Wherever the door stands in the corridor's mouth, the players get a whole round wall. */
static void
test_secret_door_of_round_room (void)
{
  for (int inset = -10; inset <= 10; inset += 4) {
    g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_METRIC);
    GArray *circle = g_array_new (FALSE, FALSE, sizeof (WwPoint));
    WwPoint middle = AT (10, 10);
    float y = middle.y + 90 - (float) inset;

    for (int i = 0; i < 48; i++)
      g_array_append_vals (circle,
                           &(WwPoint){ middle.x + 90 * cosf ((float) i * WW_TAU / 48),
                                       middle.y + 90 * sinf ((float) i * WW_TAU / 48) },
                           1);
    build (map, WW_SHAPE_CORRIDOR, line (AT (10, 12), AT (10, 20)));
    build (map, WW_SHAPE_ROOM, circle);
    ww_shape_set_door (ww_map_edit_entity (map, WW_TABLE_SHAPES,
                                           build (map, WW_SHAPE_DOOR,
                                                  line ((WwPoint){ middle.x - 12.5f, y },
                                                        (WwPoint){ middle.x + 12.5f, y }))),
                       WW_DOOR_SECRET);

    g_autoptr (WwMap) copy = ww_redact_map (map);

    g_assert_cmpint (ww_test_count_shapes (copy, WW_SHAPE_ROOM), ==, 1);
    g_assert_cmpint (ww_test_count_shapes (copy, WW_SHAPE_CORRIDOR), ==, 0);
  }
}

static void
test_numbers_swap (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_TOWN, WW_UNITS_METRIC);
  int first = ww_edit_add_location (map, WW_LOCATION_PLACE, AT (1, 1)),
      second = ww_edit_add_location (map, WW_LOCATION_PLACE, AT (5, 5));
  g_autoptr (WwLocation) edited = ww_record_copy (ww_table_find (map->locations, first));

  edited->number = 2;
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, &edited->entity, "number");
  g_assert_cmpint (((const WwLocation *) ww_table_find (map->locations, first))->number, ==, 2);
  g_assert_cmpint (((const WwLocation *) ww_table_find (map->locations, second))->number, ==, 1);
}

static void
test_crypt_keeps_its_name_to_itself (void)
{
  g_autoptr (WwMap) town = ww_map_new_plan (WW_PLAN_TOWN, WW_UNITS_METRIC);
  int chapel = ww_edit_add_location (town, WW_LOCATION_PLACE, AT (5, 5));

  ww_edit_rename (town, WW_TABLE_LOCATIONS, chapel, "Chapel");

  g_autoptr (WwSnapshot) alone = ww_snapshot_new (town);
  g_autoptr (WwPlan) settings = ww_plan_suggest (town, ww_table_find (town->locations, chapel));
  g_autoptr (WwSnapshot) both = ww_edit_add_plan (alone, town->info->id, chapel, settings, NULL);
  g_autoptr (WwMap) crypt = ww_map_copy (ww_snapshot_at (both, 1));

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (crypt, WW_PART_INFO))->name, "Crypt");

  g_autoptr (WwSnapshot) renamed = ww_propagate (both, crypt);

  g_assert_cmpstr (ww_table_name (ww_snapshot_at (renamed, 0)->locations, chapel), ==, "Chapel");
  g_assert_cmpstr (ww_snapshot_at (renamed, 1)->info->name, ==, "Crypt");
}

static void
test_town_gets_the_water_asked_for (void)
{
  g_autoptr (WwMap) like = ww_map_new ();
  g_autoptr (WwSnapshot) blank = ww_snapshot_new (like);
  g_autoptr (WwSnapshot) town = ww_edit_add_lone_plan (blank, like, WW_PLAN_TOWN, "eel", NULL);
  g_autoptr (WwPlan) settings = ww_record_copy (ww_snapshot_at (town, 1)->plan);

  for (WwWish wish = WW_WISH_YES; wish <= WW_WISH_NO; wish++) {
    settings->river = settings->coast = wish;

    g_autoptr (WwSnapshot) rolled =
        ww_edit_roll_plan (town, ww_snapshot_at (town, 1)->info->id, settings, NULL);

    g_assert_cmpint (ww_test_count_shapes (ww_snapshot_at (rolled, 1), WW_SHAPE_PIER) > 0, ==,
                     wish == WW_WISH_YES);
    g_assert_cmpint (ww_test_count_shapes (ww_snapshot_at (rolled, 1), WW_SHAPE_WATER) > 0, ==,
                     wish == WW_WISH_YES);
  }
}

static void
test_tabletops_keep_secrets (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_METRIC);
  int known = 0;

  build (map, WW_SHAPE_ROOM,
         ww_points_copy ((WwPoint[]){ { 100, 100 }, { 300, 100 }, { 300, 300 }, { 100, 300 } }, 4));
  build (map, WW_SHAPE_ROOM,
         ww_points_copy ((WwPoint[]){ { 300, 100 }, { 400, 100 }, { 400, 200 }, { 300, 200 } }, 4));
  ww_edit_toggle_door (map, (WwPoint){ 300, 140 }, WW_DOOR_SECRET);
  ((WwStamp *) ww_map_add_entity (map, WW_TABLE_STAMPS))->known = FALSE;

  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  g_autoptr (GPtrArray) articles = ww_compendium_new (snapshot, NULL, NULL);
  g_autoptr (WwMap) picture = ww_uvtt_prepare_picture (map, &(WwExportOptions){ 0 });

  for (guint i = 0; i < articles->len; i++)
    known += ((const WwArticle *) articles->pdata[i])->topic == WW_TOPIC_LANDMARK &&
             ((const WwArticle *) articles->pdata[i])->is_known;
  g_assert_cmpint (ww_table_count (map->locations), ==, 2);
  g_assert_cmpint (known, ==, 1);
  g_assert_cmpint (ww_table_count (picture->stamps), ==, 0);
  g_assert_cmpint (ww_test_count_shapes (picture, WW_SHAPE_ROOM), ==, 2);
}

static void
test_five_foot_squares (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_METRIC);

  ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->unit = WW_UNIT_FOOT;
  ww_plan_suit_square (map);
  g_assert_cmpfloat (map->grid->size, ==, WW_PLAN_SQUARE);
  g_assert_cmpfloat_with_epsilon (map->grid->size / ww_map_get_unit (map, WW_UNIT_FOOT), 5, 1e-9);
}

static guint
count_problems (const WwMap *map)
{
  g_autoptr (GArray) problems = ww_test_check (map);

  return problems->len;
}

static void
test_gap_in_numbers (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_IMPERIAL);

  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (12, 4), AT (13, 6), 1));
  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (2, 2), AT (7, 7), 1));
  build (map, WW_SHAPE_CORRIDOR, ww_outline_passage ((WwPoint[]){ AT (8, 5), AT (11, 5) }, 2));
  g_assert_cmpuint (count_problems (map), ==, 0);
  ww_edit_toggle_door (map, AT (10, 5), WW_DOOR_SECRET);

  g_autoptr (GArray) problems = ww_test_check (map);
  g_autoptr (WwLocation) vault = ww_record_copy (ww_table_at (map->locations, 0));

  g_assert_cmpuint (problems->len, ==, 1);
  ww_assert_contains (g_array_index (problems, WwProblem, 0).message,
                      "skip 1. Give it the number 2");
  vault->number = 2;
  ww_edit_set_field (map, WW_TABLE_LOCATIONS, &vault->entity, "number");
  g_assert_cmpuint (count_problems (map), ==, 0);

  ww_edit_add_location (map, WW_LOCATION_PLACE, AT (3, 3));
  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, 1))->known = FALSE;
  g_assert_cmpuint (count_problems (map), ==, 2);
}

static int
count_players_maps (const WwSnapshot *snapshot)
{
  g_autoptr (WwSnapshot) copy = ww_redact_for_view (snapshot);

  return ww_snapshot_count (copy);
}

/* The second of two charts has one site, with a dungeon of two floors under it. */
static WwSnapshot *
new_dungeon_document (gboolean known)
{
  g_autoptr (WwMap) chart = ww_map_new_chart (100);
  int site = ww_edit_add_location (chart, WW_LOCATION_DUNGEON, (WwPoint){ 150, 150 });

  ((WwLocation *) ww_map_edit_entity (chart, WW_TABLE_LOCATIONS, site))->known = known;

  g_autoptr (WwSnapshot) one = ww_snapshot_new (chart), two = ww_edit_append_map (one, chart);
  g_autoptr (WwPlan) settings = ww_plan_suggest (chart, ww_table_find (chart->locations, site));

  return ww_edit_add_plan (two, 1, site, settings, NULL);
}

static void
test_plan_outlasts_its_place (void)
{
  for (int known = FALSE; known <= TRUE; known++) {
    g_autoptr (WwSnapshot) snapshot = new_dungeon_document (known);
    g_autoptr (GArray) site = ww_entity_set_new ();
    g_autoptr (WwMap) bare = ww_map_copy (ww_snapshot_at (snapshot, 1));

    ww_entity_set_toggle (site, (WwEntityRef){ WW_TABLE_LOCATIONS, 0 });
    ww_edit_remove (bare, WW_TABLE_LOCATIONS, 0);

    g_autoptr (WwSnapshot) deleted = ww_propagate (snapshot, bare),
                           cut = ww_edit_remove_all (snapshot, 1, site),
                           unlinked = ww_edit_link (snapshot, 1, 0, WW_NONE),
                           no_top_floor = ww_edit_remove_map (snapshot, 2);

    /* The stairs that lead back up to the chart do not hide that. */
    g_assert_cmpint (count_players_maps (snapshot), ==, known ? 4 : 2);
    g_assert_cmpint (count_players_maps (deleted), ==, known ? 4 : 2);
    g_assert_cmpint (count_players_maps (cut), ==, known ? 4 : 2);
    g_assert_cmpint (ww_snapshot_find (unlinked, 2)->info->known, ==, known);
    g_assert_cmpint (count_players_maps (no_top_floor), ==, known ? 3 : 2);
  }
}

static void
test_signs_of_unknown_parent (void)
{
  g_autoptr (WwSnapshot) first = new_document ();
  g_autoptr (WwMap) world = ww_map_copy (ww_snapshot_at (first, 0)), chart = ww_map_new_chart (100);
  int town = ww_edit_add_location (chart, WW_LOCATION_TOWN, (WwPoint){ 150, 150 });

  ((WwMapInfo *) ww_map_edit_part (world, WW_PART_INFO))->known = FALSE;
  ((WwLocation *) ww_map_edit_entity (chart, WW_TABLE_LOCATIONS, town))->link = 1;

  g_autoptr (WwSnapshot) hidden = ww_snapshot_replace (first, world),
                         longer = ww_edit_append_map (hidden, chart),
                         copy = ww_redact_for_view (longer);

  g_assert_nonnull (find_sign (ww_snapshot_find (longer, 1), ""));
  g_assert_null (find_sign (ww_snapshot_find (copy, 1), ""));
}

static void
test_pool_of_secret_room (void)
{
  g_autoptr (WwMap) map = ww_map_new_plan (WW_PLAN_DUNGEON, WW_UNITS_IMPERIAL);

  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (2, 2), AT (7, 7), 1));
  build (map, WW_SHAPE_ROOM, ww_outline_squares (AT (12, 4), AT (13, 6), 1));
  build (map, WW_SHAPE_CORRIDOR, ww_outline_passage ((WwPoint[]){ AT (8, 5), AT (11, 5) }, 2));
  ww_edit_toggle_door (map, AT (10, 5), WW_DOOR_SECRET);

  /* The middle of each is in the rock. */
  build (map, WW_SHAPE_WATER, ww_outline_squares (AT (13, 5), AT (18, 9), 1));

  g_autoptr (WwMap) dry = ww_redact_map (map);

  build (map, WW_SHAPE_WATER, ww_outline_squares (AT (3, 7), AT (5, 12), 1));

  g_autoptr (WwMap) wet = ww_redact_map (map);

  g_assert_cmpint (ww_test_count_shapes (dry, WW_SHAPE_WATER), ==, 0);
  g_assert_cmpint (ww_test_count_shapes (wet, WW_SHAPE_WATER), ==, 1);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/plans/street", test_street);
  g_test_add_func ("/plans/street-and-river-follow", test_street_and_river_follow);
  g_test_add_func ("/plans/rooms", test_rooms);
  g_test_add_func ("/plans/passage", test_passage);
  g_test_add_func ("/plans/room-with-contents", test_room_with_contents);
  g_test_add_func ("/plans/roll-keeps-authored", test_roll_keeps_authored);
  g_test_add_func ("/plans/names", test_names);
  g_test_add_func ("/plans/secret-door-of-round-room", test_secret_door_of_round_room);
  g_test_add_func ("/plans/numbers-swap", test_numbers_swap);
  g_test_add_func ("/plans/crypt-keeps-its-name-to-itself", test_crypt_keeps_its_name_to_itself);
  g_test_add_func ("/plans/town-gets-the-water-asked-for", test_town_gets_the_water_asked_for);
  g_test_add_func ("/plans/tabletops-keep-secrets", test_tabletops_keep_secrets);
  g_test_add_func ("/plans/five-foot-squares", test_five_foot_squares);
  g_test_add_func ("/plans/gap-in-numbers", test_gap_in_numbers);
  g_test_add_func ("/plans/secret-plan-outlasts-its-place", test_plan_outlasts_its_place);
  g_test_add_func ("/plans/signs-name-nothing-on-an-unknown-map", test_signs_of_unknown_parent);
  g_test_add_func ("/plans/pool-of-secret-room", test_pool_of_secret_room);
  return ww_test_run ();
}
