/* The castle and the walls. Their gates and towers follow from their points and from the streets;
 * see linework/ww-town-works.h. */
#include "generate/town/ww-town-private.h"

#define SLOPE 13.f /* the width of the castle's hillside */
#define SHORTEST_WALL 30.f
#define N_SITES 72

static float
get_thickness (const WwTown *town)
{
  return (float) ww_round_to (ww_clamp (2.9f + town->radius / 260, 3, 5.5f), 2);
}

/* @share is of the way from the centre to the outline. The highest ground wins, and on level ground
 * that which is furthest from the water. */
static gboolean
find_castle_site (WwTown *town, float radius, float share, WwPoint *best)
{
  float most = -G_MAXFLOAT;
  gboolean is_level = ww_vector_dot (town->site->uphill, town->site->uphill) == 0;

  for (int i = 0; i < N_SITES; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / N_SITES);
    WwPoint p = ww_point_step (town->centre, way, share * ww_town_get_reach (town, way));
    float score = ww_vector_dot (way, town->site->uphill) + 0.2f * ww_town_noise (town, 5, way, 1) +
                  (is_level ? ww_min (ww_town_measure_water (town, p) / town->radius, 1) : 0);

    if (score > most && ww_plots_is_open (town->plots, p) &&
        ww_rect_contains (ww_rect_grow (town->frame, -radius - 2 * SLOPE), p) &&
        (town->has_far_bank || ww_town_measure_river (town, p) > 0) &&
        (town->bridges->len > 0 || ww_town_measure_river (town, p) > 0) &&
        !ww_plots_find_nearest (town->plots, WW_OBSTACLES_SOLID, p, 1.1f * radius + SLOPE + 7,
                                NULL)) {
      most = score;
      *best = p;
    }
  }
  return most > -G_MAXFLOAT;
}

static void
add_hall (WwTown *town, const WwPlots *yard, WwConvex *hall, WwPoint anchor, gboolean is_prominent)
{
  WwShape *shape = ww_plots_fit (yard, hall, anchor) && ww_convex_area (hall) > 45 &&
                           ww_convex_sharpness (hall) < 0.5f
                       ? ww_plan_add_shape (town->map, WW_SHAPE_BUILDING, WW_CORNERS (hall))
                       : NULL;

  if (shape != NULL)
    shape->prominent = is_prominent;
}

/* The keep is square, with a turret at each corner. */
static void
add_keep (WwTown *town, WwPlots *yard, WwPoint middle, WwPoint way, float half)
{
  static const WwPoint corner[] = {
    { 0.84f, 0.5f }, { 1, 0.5f }, { 1, 1 }, { 0.5f, 1 }, { 0.5f, 0.84f }
  };
  g_autoptr (GArray) ring = ww_points_new ();

  for (int quarter = 0; quarter < 4; quarter++) {
    for (gsize i = 0; i < G_N_ELEMENTS (corner); i++)
      ww_points_add (ring, ww_point_step (ww_point_step (middle, way, half * corner[i].x),
                                          ww_vector_right (way), half * corner[i].y));
    way = ww_vector_right (way);
  }

  WwShape *keep = ww_plan_add_shape (town->map, WW_SHAPE_BUILDING, WW_POINTS (ring));

  if (keep != NULL)
    keep->prominent = TRUE;
  ww_plots_add_area (yard, WW_POINTS (ring), 3);
  ww_town_add_landmark (town, "town castle", middle);
}

/* The keep stands at the back, and halls line the wall. The first side of @ring has the gate. */
static void
fill_bailey (WwTown *town, const GArray *ring, const GArray *approach)
{
  g_autoptr (WwPlots) yard = ww_plots_new ();
  WwDisc bailey = town->bailey;
  WwPoint way = ww_point_direction (ww_points_at (approach, 0), ww_points_at (approach, 1));
  float inset = 1.4f * get_thickness (town);

  ww_plots_add_line (yard, WW_OBSTACLE_STREET, WW_POINTS (approach), WW_STREET_WIDTH);
  for (guint i = 0; i < ring->len; i++)
    ww_plots_add_line (
        yard, WW_OBSTACLE_BARRIER,
        (WwPoint[]){ ww_points_at (ring, i), ww_points_at (ring, (i + 1) % ring->len) }, 2, inset);
  add_keep (town, yard, ww_point_step (bailey.centre, way, -0.1f * bailey.radius), way,
            0.29f * bailey.radius);
  for (guint i = 1; i < ring->len; i++) {
    WwPoint from = ww_points_at (ring, i), to = ww_points_at (ring, (i + 1) % ring->len),
            inward = ww_vector_right (ww_point_direction (from, to));
    WwPoint a = ww_point_step (ww_point_lerp (from, to, ww_town_random (town, 0.16f, 0.3f)), inward,
                               inset + 0.1f);
    WwPoint b = ww_point_step (ww_point_lerp (from, to, ww_town_random (town, 0.7f, 0.84f)), inward,
                               inset + 0.1f);
    WwConvex hall = ww_convex_beside (a, b, ww_town_random (town, 0.17f, 0.24f) * bailey.radius);

    if (ww_random_chance (&town->random, 0.8f)) {
      add_hall (town, yard, &hall, ww_point_step (ww_point_lerp (a, b, 0.5f), inward, 2),
                i % 2 == 0);
      if (hall.count > 0)
        ww_plots_add_house (yard, &hall, 1);
    }
  }
}

/* The ring of the castle's wall, whose first side faces along @way. */
static GArray *
trace_bailey (WwTown *town, WwPoint way)
{
  GArray *ring = ww_points_new ();
  int count = 5 + ww_random_index (&town->random, town->bailey.radius > 50 ? 4 : 2);

  for (int i = 0; i < count; i++) {
    float slip = i < 2 ? 0 : ww_town_random (town, -0.16f, 0.16f),
          reach = i < 2 ? 1 : ww_town_random (town, 0.92f, 1.1f);

    ww_points_add (ring, ww_point_step (town->bailey.centre,
                                        ww_vector_turn (way, WW_TAU * ((float) i - 0.5f + slip) /
                                                                 (float) count),
                                        reach * town->bailey.radius));
  }
  return ring;
}

/* The way from the bailey to the nearest street within the town, or NULL. */
static GArray *
trace_approach (const WwTown *town, WwDisc bailey)
{
  WwPoint home = ww_point_direction (bailey.centre, town->centre);
  WwContact hit, best = { 0 };
  float least = G_MAXFLOAT;

  for (int turn = -3; turn <= 3; turn++) {
    WwPoint far =
        ww_point_step (bailey.centre, ww_vector_turn (home, 0.2f * (float) turn), 2 * town->radius);

    if (ww_plots_find_crossing (town->plots, WW_OBSTACLE_STREET | WW_OBSTACLE_BARRIER,
                                bailey.centre, far, &hit) &&
        hit.kind == WW_OBSTACLE_STREET &&
        ww_point_distance (bailey.centre, hit.at) * (1 + 0.15f * (float) ABS (turn)) < least) {
      least = ww_point_distance (bailey.centre, hit.at) * (1 + 0.15f * (float) ABS (turn));
      best = hit;
    }
  }
  if (least == G_MAXFLOAT)
    return NULL;
  return ww_points_copy (
      (WwPoint[]){ ww_point_step (bailey.centre, ww_point_direction (bailey.centre, best.at),
                                  0.45f * bailey.radius),
                   best.at },
      2);
}

static void
build_castle (WwTown *town, GArray *approach)
{
  g_autoptr (GArray) ring = trace_bailey (
      town, ww_point_direction (ww_points_at (approach, 0), ww_points_at (approach, 1)));
  g_autoptr (GArray) slope =
      ww_line_offset (WW_POINTS (ring), TRUE, -0.5f * SLOPE - 1.6f * get_thickness (town));
  g_autoptr (GArray) foot = ww_line_offset (WW_POINTS (slope), TRUE, -0.5f * SLOPE);
  WwShape *hill = ww_plan_add_shape (town->map, WW_SHAPE_HILL, WW_POINTS (slope)), *wall;

  if (hill != NULL) {
    hill->smooth = TRUE;
    hill->breadth = SLOPE;
  }
  ww_plan_add_shape (town->map, WW_SHAPE_SQUARE, WW_POINTS (ring));
  wall = ww_plan_add_shape (town->map, WW_SHAPE_WALL, WW_POINTS (ring));
  if (wall != NULL) {
    wall->closed = TRUE;
    wall->breadth = get_thickness (town);
  }
  fill_bailey (town, ring, approach);
  ww_plots_add_area (town->plots, WW_POINTS (foot), 2);
  ww_town_add_street (town, approach, WW_STREET_WIDTH + 1, WW_STREET_MAIN);
}

/* The castle stands on the town's wall if it can, and is made smaller until there is room. */
void
ww_town_raise_castle (WwTown *town)
{
  static const float shares[] = { 0.97f, 0.62f, 1.35f };
  float radius = ww_clamp (24 + 0.075f * town->radius, 30, 85);

  for (int tries = 0; tries < 9; tries++) {
    WwDisc bailey = { .radius = ww_max (radius * (1 - 0.15f * (float) (tries % 3)), 28) };
    GArray *approach = find_castle_site (town, bailey.radius, shares[tries / 3], &bailey.centre)
                           ? trace_approach (town, bailey)
                           : NULL;

    if (approach != NULL) {
      town->bailey = bailey;
      build_castle (town, approach);
      return;
    }
  }
}

/* A wall stops at the water, at the castle, and at any building that was kept. */
static WwRings *
gather_stops (const WwTown *town)
{
  WwRings *stops = ww_rings_new ();

  for (int row = 0; row < ww_table_count (town->map->shapes); row++) {
    const WwShape *shape = ww_table_at (town->map->shapes, row);
    g_autoptr (GArray) ring = ww_shape_trace_corners (shape);

    if (!shape->closed || ring->len < 3)
      continue;
    if (ww_polygon_area (WW_POINTS (ring)) < 0)
      ww_points_reverse ((WwPoint *) ring->data, (int) ring->len);
    if (shape->kind == WW_SHAPE_WALL)
      ww_rings_take (stops, g_steal_pointer (&ring));
    else if (shape->kind == WW_SHAPE_WATER || shape->kind == WW_SHAPE_BUILDING)
      ww_rings_take (stops,
                     ww_line_offset (WW_POINTS (ring), TRUE,
                                     shape->kind == WW_SHAPE_WATER ? -1 : -get_thickness (town)));
  }
  return stops;
}

/* Each straight stretch gets towers at even steps. */
static void
add_wall (WwTown *town, const WwPoint *points, int count, gboolean closed)
{
  g_autoptr (GArray) line = ww_points_copy (points, 1);
  float spacing = ww_clamp (38 + 0.055f * town->radius, 40, 85);

  for (int i = 1; i < count; i++) {
    int pieces = MAX ((int) rintf (ww_point_distance (points[i - 1], points[i]) / spacing), 1);

    for (int k = 1; k <= pieces; k++)
      ww_points_add (line, ww_point_lerp (points[i - 1], points[i], (float) k / (float) pieces));
  }

  WwShape *wall = ww_plan_add_shape (town->map, WW_SHAPE_WALL, (const WwPoint *) line->data,
                                     (int) line->len - closed);

  if (wall == NULL)
    return;
  wall->closed = closed;
  wall->breadth = get_thickness (town);
  ww_plots_add_shape (town->plots, wall);
}

void
ww_town_raise_walls (WwTown *town)
{
  g_autoptr (WwRings) stops = gather_stops (town);
  g_autoptr (WwPath) runs = ww_path_new ();
  g_autoptr (GArray) ring = g_array_copy (town->outline);

  ww_points_add (ring, ww_points_at (ring, 0));
  ww_rings_cut_line (stops, WW_POINTS (ring), FALSE, runs);
  for (int i = 0, count; i < ww_path_count_figures (runs); i++) {
    const WwPoint *points = ww_path_get_figure (runs, i, &count);
    WwPoint inner = ww_point_lerp (points[(count - 1) / 2], points[(count + 1) / 2], 0.5f);

    if (ww_line_length (points, count) >= SHORTEST_WALL &&
        (town->has_far_bank || ww_town_measure_river (town, inner) > 0))
      add_wall (town, points, count, ww_point_distance (points[0], points[count - 1]) == 0);
  }
}
