/* What holds for every town. The checks use plain geometry, and nothing of the generator's. */
#include "edit/ww-plans.h"
#include "generate/plans/ww-plan-site.h"
#include "geometry/ww-polygon.h"
#include "linework/ww-structures.h"
#include "ww-test.h"

#define N_LONE 120
#define SLACK 0.25f       /* metres, for the rounding of corners */
#define LONGEST_PATH 30.f /* from a house to its street */
#define MOST_DEVIATION 20 /* degrees */

typedef struct {
  const WwMap *map;
  WwStructures *structures;
  const WwTownWorks *works;
  GHashTable *reached; /* the WwStructure of the streets and squares that can be walked to */
} Town;

static GArray *
sample (const WwPoint *points, int count, gboolean closed, float step)
{
  g_autoptr (GArray) line = ww_points_copy (points, count);

  if (closed)
    ww_points_add (line, points[0]);
  return ww_line_resample (WW_POINTS (line), step);
}

static float
measure_to_line (const WwPoint *points, int count, WwPoint p)
{
  return ww_point_distance (ww_line_find_nearest (points, count, p, NULL), p);
}

static gboolean
is_deep_in (const WwStructure *structure, WwPoint p)
{
  if (!ww_rect_contains (structure->bounds, p))
    return FALSE;
  if (!structure->shape->closed)
    return measure_to_line (structure->points, structure->count, p) <
           structure->shape->breadth / 2 - SLACK;
  return ww_polygon_contains (structure->points, structure->count, p) &&
         ww_polygon_distance (structure->points, structure->count, p) > SLACK;
}

static void
assert_house_is_clear (const Town *town, const WwStructure *house)
{
  g_autoptr (GPtrArray) near = ww_structures_find (town->structures, house->bounds);
  g_autoptr (GArray) outline = sample (house->points, house->count, TRUE, 2.5f);

  g_array_append_vals (outline, house->points, house->count);
  for (guint i = 0; i < near->len; i++) {
    const WwStructure *other = near->pdata[i];
    WwShapeKind kind = other->shape->kind;

    if (other == house ||
        (kind != WW_SHAPE_BUILDING && kind != WW_SHAPE_STREET && kind != WW_SHAPE_WATER))
      continue;
    for (guint k = 0; k < outline->len; k++)
      if (is_deep_in (other, ww_points_at (outline, k)))
        g_error ("Seed %s: house %d is on %s %d", town->map->plan->seed, house->shape->entity.id,
                 ww_choices_id (&ww_shape_choices, kind), other->shape->entity.id);
  }
}

static gboolean
is_way (const WwStructure *structure)
{
  return structure->shape->kind == WW_SHAPE_STREET || structure->shape->kind == WW_SHAPE_SQUARE;
}

static gboolean
touches (const WwStructure *way, const WwStructure *other)
{
  float reach = (float) (way->shape->breadth + other->shape->breadth) / 2 + SLACK;
  g_autoptr (GArray) line = sample (way->points, way->count, way->shape->closed, 4);

  for (guint i = 0; i < line->len; i++)
    if (ww_rect_contains (ww_rect_grow (other->bounds, reach), ww_points_at (line, i)) &&
        ww_structure_is_hit (other, ww_points_at (line, i), reach))
      return TRUE;
  return FALSE;
}

static void
walk (Town *town, const WwStructure *way)
{
  g_autoptr (GPtrArray) near =
      ww_structures_find (town->structures, ww_rect_grow (way->bounds, SLACK));

  g_hash_table_add (town->reached, (gpointer) way);
  for (guint i = 0; i < near->len; i++)
    if (is_way (near->pdata[i]) && !g_hash_table_contains (town->reached, near->pdata[i]) &&
        (touches (near->pdata[i], way) || (way->shape->closed && touches (way, near->pdata[i]))))
      walk (town, near->pdata[i]);
}

/* From the first gate; or, without walls, from the first street. */
static void
walk_from_gate (Town *town, const GPtrArray *all)
{
  for (guint i = 0; i < all->len && g_hash_table_size (town->reached) == 0; i++)
    if (((const WwStructure *) all->pdata[i])->shape->kind == WW_SHAPE_STREET &&
        (town->works->gates->len == 0 ||
         ww_structure_is_hit (all->pdata[i], g_array_index (town->works->gates, WwGate, 0).at, 1)))
      walk (town, all->pdata[i]);
}

static gboolean
is_path_free (const GPtrArray *near, const WwStructure *house, WwPoint from, WwPoint to)
{
  g_autoptr (GArray) steps = ww_line_resample ((WwPoint[]){ from, to }, 2, 1);

  for (guint i = 0; i < near->len; i++) {
    const WwStructure *other = near->pdata[i];
    WwShapeKind kind = other->shape->kind;

    for (guint k = 0; other != house && k < steps->len &&
                      (kind == WW_SHAPE_BUILDING || kind == WW_SHAPE_WATER ||
                       (kind == WW_SHAPE_WALL && !other->shape->closed));
         k++)
      if (is_deep_in (other, ww_points_at (steps, k)))
        return FALSE;
  }
  return TRUE;
}

/* Whether a short, straight path leads from one of the @doors to a street that has been reached. */
static gboolean
can_reach (const Town *town, const WwStructure *house, const GArray *doors)
{
  g_autoptr (GPtrArray) near = ww_structures_find (
      town->structures, ww_rect_grow (ww_line_get_bounds (WW_POINTS (doors)), LONGEST_PATH));

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < near->len; i++) {
      const WwStructure *way = near->pdata[i];

      for (guint k = 0; k < doors->len && g_hash_table_contains (town->reached, way); k++) {
        WwPoint door = ww_points_at (doors, k),
                middle = ww_line_find_nearest (way->points, way->count, door, NULL);
        float length = ww_point_distance (door, middle) - (float) way->shape->breadth / 2;

        if (pass == 0 ? ww_structure_is_hit (way, door, (float) way->shape->breadth / 2 + 1)
                      : length < LONGEST_PATH &&
                            is_path_free (
                                near, house, door,
                                ww_point_step (door, ww_point_direction (door, middle), length)))
          return TRUE;
      }
    }
  }
  return FALSE;
}

static void
assert_landmark_is_reachable (const Town *town, const WwLocation *landmark)
{
  WwPoint p = ww_location_point (landmark);
  g_autoptr (GPtrArray) near = ww_structures_find (town->structures, ww_rect_around (p, 0));
  g_autoptr (GArray) spot = ww_points_copy (&p, 1);

  g_assert_nonnull (landmark->entity.name);
  g_assert_nonnull (landmark->entity.description);
  for (guint i = 0; i < near->len; i++)
    if (((const WwStructure *) near->pdata[i])->shape->kind == WW_SHAPE_BUILDING &&
        ww_structure_is_hit (near->pdata[i], p, 0))
      return;
  if (!can_reach (town, NULL, spot))
    g_error ("Seed %s: “%s” cannot be reached", town->map->plan->seed, landmark->entity.name);
}

static void
assert_bridged (const Town *town, const WwStructure *street)
{
  g_autoptr (GArray) steps = sample (street->points, street->count, FALSE, 6);

  for (guint i = 0; i < steps->len; i++) {
    WwPoint p = ww_points_at (steps, i);
    gboolean is_dry = ww_rings_find (town->works->waters, p) == WW_NONE;

    for (guint k = 0; k < town->works->bridges->len && !is_dry; k++)
      is_dry = measure_to_line (
                   WW_POINTS (g_array_index (town->works->bridges, WwStretch, k).points), p) < 1;
    if (!is_dry)
      g_error ("Seed %s: street %d has no bridge", town->map->plan->seed, street->shape->entity.id);
  }
}

/* Returns the number of houses. */
static int
assert_sound (const WwMap *map)
{
  g_autoptr (WwStructures) structures = ww_structures_new (map->shapes);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) all = ww_structures_find (structures, ww_map_get_bounds (map));
  Town town = { map, structures, ww_structures_get_works (structures), reached };
  int n_houses = 0;

  walk_from_gate (&town, all);
  for (guint i = 0; i < all->len; i++) {
    const WwStructure *structure = all->pdata[i];

    if (structure->shape->kind == WW_SHAPE_STREET)
      assert_bridged (&town, structure);
    if (structure->shape->kind != WW_SHAPE_BUILDING)
      continue;

    g_autoptr (GArray) doors = sample (structure->points, structure->count, TRUE, 3);

    n_houses++;
    assert_house_is_clear (&town, structure);
    if (!can_reach (&town, structure, doors))
      g_error ("Seed %s: house %d cannot be reached", map->plan->seed, structure->shape->entity.id);
  }
  g_assert_cmpint (ww_table_count (map->locations), >, 0);
  for (int row = 0; row < ww_table_count (map->locations); row++)
    assert_landmark_is_reachable (&town, ww_table_at (map->locations, row));
  return n_houses;
}

static WwSnapshot *
roll_lone (const char *seed, int houses)
{
  g_autoptr (WwMap) blank = ww_map_new_plan (WW_PLAN_TOWN, WW_UNITS_METRIC);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (blank);
  g_autoptr (WwPlan) settings = ww_record_copy (blank->plan);

  ww_set_text (&settings->seed, seed);
  settings->houses = houses;
  return ww_edit_roll_plan (snapshot, blank->info->id, settings, NULL);
}

static void
test_every_size (void)
{
  static const int sizes[] = { WW_FEWEST_HOUSES, 25, 50, 90, 160, 300, 450, 700 };

  for (int i = 0; i <= N_LONE; i++) {
    g_autofree char *seed = g_strdup_printf ("town %d", i);
    int houses = i < N_LONE ? sizes[i % G_N_ELEMENTS (sizes)] : WW_MOST_HOUSES;
    g_autoptr (WwSnapshot) snapshot = roll_lone (seed, houses);
    int count = assert_sound (ww_snapshot_at (snapshot, 0));

    g_assert_cmpfloat (count, >=, 0.6 * houses);
    g_assert_cmpfloat (count, <=, 1.5 * houses + 5);
  }
}

static double
measure_angle (WwPoint way, WwPoint other)
{
  return fabsf (atan2f (ww_vector_cross (way, other), ww_vector_dot (way, other))) * 180 / G_PI;
}

/* The way from the middle of the plan to where @street leaves it. */
static WwPoint
find_exit (const WwMap *plan, const WwShape *street)
{
  g_autoptr (GArray) line = ww_shape_trace (street), steps = ww_line_resample (WW_POINTS (line), 5);
  guint last = steps->len - 1;

  while (last > 0 && !ww_rect_contains (ww_map_get_bounds (plan), ww_points_at (steps, last)))
    last--;
  return ww_point_between ((WwPoint){ (float) plan->plan->centre_x, (float) plan->plan->centre_y },
                           ww_points_at (steps, last));
}

static void
assert_road_leaves (const WwMap *plan, const WwSiteRoad *road)
{
  double least = 180;

  for (int row = 0; row < ww_table_count (plan->shapes); row++) {
    const WwShape *street = ww_table_at (plan->shapes, row);

    if (street->kind == WW_SHAPE_STREET &&
        !ww_rect_encloses (ww_map_get_bounds (plan), ww_shape_get_bounds (street)) &&
        (road->neighbor == NULL ||
         (street->entity.name != NULL &&
          strstr (street->entity.name, road->neighbor->entity.name) != NULL)))
      least = MIN (least, measure_angle (find_exit (plan, street), road->way));
  }
  if (least > MOST_DEVIATION)
    g_error ("A road of %s is %.0f° off", plan->info->name, least);
}

static gboolean
has_water_at_edge (const WwMap *plan, WwPoint way)
{
  g_autoptr (WwTownWorks) works = ww_town_works_new (plan->shapes);
  WwPoint p = { (float) plan->plan->centre_x, (float) plan->plan->centre_y };

  while (ww_rect_contains (ww_map_get_bounds (plan), ww_point_step (p, way, 5)))
    p = ww_point_step (p, way, 5);
  return ww_rings_find (works->waters, p) != WW_NONE;
}

/* It gives way to a road that leads straight toward it. */
static void
assert_sea_lies (const WwMap *plan, WwPoint seaward)
{
  for (int degrees = -40; degrees <= 40; degrees += 10)
    if (has_water_at_edge (plan, ww_vector_turn (seaward, WW_TAU * (float) degrees / 360)))
      return;
  g_error ("The sea of %s is on the wrong side", plan->info->name);
}

static void
test_sites (void)
{
  g_autoptr (WwMap) world = ww_test_world ("harbours", WW_PRESET_CONTINENTAL, 8000);
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (world);
  int n_plans = 0, n_roads = 0, n_coasts = 0, n_rivers = 0;

  for (int row = 0; row < ww_table_count (world->locations) && n_plans < 100; row++, n_plans++) {
    const WwLocation *place = ww_table_at (world->locations, row);
    g_autoptr (WwPlan) settings = ww_plan_suggest (world, place);
    g_auto (WwPlanSite) site = { 0 };

    ww_plan_site_survey (&site, world, place);
    settings->houses = MIN (site.houses, 40 + 60 * (row % 9));

    g_autoptr (WwSnapshot) longer =
        ww_edit_add_plan (snapshot, world->info->id, place->entity.id, settings, NULL);
    const WwMap *plan = ww_snapshot_at (longer, 1);

    assert_sound (plan);
    for (guint i = 0; i < site.roads->len; i++, n_roads++)
      assert_road_leaves (plan, &g_array_index (site.roads, WwSiteRoad, i));
    if (site.sea_share > 0)
      assert_sea_lies (plan, site.seaward);
    n_coasts += site.sea_share > 0;
    n_rivers += site.river_width > 0;
  }
  g_assert_cmpint (n_plans, ==, 100);
  g_assert_cmpint (MIN (n_roads / 10, MIN (n_coasts, n_rivers)), >=, 10);
}

/* The site's roads are those of the parent, so each leaves about the way that its neighbour lies.
 */
static void
test_neighbours (void)
{
  g_autoptr (WwMap) world = ww_test_world ("harbours", WW_PRESET_CONTINENTAL, 8000);
  int n_roads = 0, n_toward = 0;

  for (int row = 0; row < ww_table_count (world->locations); row++) {
    const WwLocation *place = ww_table_at (world->locations, row);
    g_auto (WwPlanSite) site = { 0 };

    ww_plan_site_survey (&site, world, place);
    for (guint i = 0; i < site.roads->len; i++) {
      WwSiteRoad road = g_array_index (site.roads, WwSiteRoad, i);

      n_roads += road.neighbor != NULL;
      n_toward +=
          road.neighbor != NULL &&
          measure_angle (road.way, ww_point_between (ww_location_point (place),
                                                     ww_location_point (road.neighbor))) < 60;
    }
  }
  g_assert_cmpint (n_roads, >, 100);
  g_assert_cmpfloat (n_toward, >, 0.85 * n_roads);
}

static void
test_seed (void)
{
  g_autoptr (WwSnapshot) one = roll_lone ("same", 300), again = roll_lone ("same", 300),
                         other = roll_lone ("other", 300);

  ww_assert_same_file (ww_snapshot_at (one, 0), ww_snapshot_at (again, 0));
  g_assert_cmpint (ww_table_count (ww_snapshot_at (one, 0)->shapes), !=,
                   ww_table_count (ww_snapshot_at (other, 0)->shapes));
  ww_assert_valid (ww_snapshot_at (one, 0));

  g_autoptr (WwMap) reopened = ww_test_reopen (ww_snapshot_at (one, 0));

  ww_assert_same_file (ww_snapshot_at (one, 0), reopened);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/towns/every-size", test_every_size);
  g_test_add_func ("/towns/sites", test_sites);
  g_test_add_func ("/towns/neighbours", test_neighbours);
  g_test_add_func ("/towns/seed", test_seed);
  return ww_test_run ();
}
