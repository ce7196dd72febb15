/* Lanes form as cracks do in drying mud, which is the pattern of an old town. Wherever a spot is
 * too far from every street, a lane begins there. It grows both ways, towards the nearest street
 * and away from it, and bends to meet the street ahead squarely. The largest blocks crack first. */
#include "generate/town/ww-town-private.h"

#define SHALLOWEST 22.f /* from the middle of a block to its edge, when no lane splits it again */
#define VILLAGE_DEPTH 36.f
#define LEVEL_RATIO 1.55f
#define STEP 9.f
#define MOST_STEPS 70
#define LEAST_GAP 11.f /* from a lane to a street beside it */
#define SNAP 13.f      /* to a junction, which makes a crossroads of it */
#define LEAST_DENSITY 0.36f
#define SHORTEST 22.f

static WwPoint
steer (const WwTown *town, WwPoint p, WwPoint way, float reach)
{
  WwContact near;

  if (!ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, reach, &near))
    return way;

  WwPoint towards = ww_point_direction (p, near.at);
  float facing = ww_vector_dot (towards, way),
        distance = ww_point_distance (p, near.at) - near.margin;

  if (facing > 0.55f || (facing > -0.2f && distance < LEAST_GAP))
    return ww_vector_normalize (ww_point_lerp (way, towards, distance < 2 * STEP ? 0.5f : 0.16f));
  if (facing > -0.55f)
    return ww_vector_normalize (
        ww_point_step (way, near.way, copysignf (0.3f, ww_vector_dot (near.way, way))));
  return way;
}

static gboolean
is_barred (const WwTown *town, WwPoint from, WwPoint to)
{
  return ww_plots_find_crossing (town->plots, WW_OBSTACLE_BARRIER, from, to, NULL) ||
         ww_plots_find_nearest (town->plots, WW_OBSTACLE_BARRIER, ww_point_lerp (from, to, 0.5f),
                                WW_STREET_WIDTH / 2, NULL);
}

static WwPoint
snap (const WwTown *town, WwPoint from, const WwContact *hit)
{
  WwContact junction;

  if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_JUNCTION, hit->at, SNAP, &junction) &&
      fabsf (ww_vector_cross (hit->way, ww_point_between (hit->at, junction.at))) < 1 &&
      ww_vector_dot (ww_point_direction (from, junction.at), ww_point_direction (from, hit->at)) >
          0.8f &&
      !is_barred (town, from, junction.at))
    return junction.at;
  return hit->at;
}

/* Goes on from the last of @points. Returns the owner of the street that it ends on, or WW_NONE. */
static int
grow (const WwTown *town, GArray *points, WwPoint way, float curl, float reach)
{
  for (int step = 0; step < MOST_STEPS; step++) {
    WwPoint p = ww_points_at (points, points->len - 1);
    WwContact hit;

    way =
        ww_vector_turn (steer (town, p, way, reach), curl + 0.09f * ww_town_noise (town, 3, p, 70));
    if (ww_plots_find_crossing (town->plots, WW_OBSTACLE_STREET, p,
                                ww_point_step (p, way, 2.1f * STEP), &hit)) {
      if (is_barred (town, p, hit.at) || !ww_plots_is_open (town->plots, hit.at))
        return WW_NONE;
      ww_points_add (points, snap (town, p, &hit));
      return hit.owner;
    }

    WwPoint next = ww_point_step (p, way, STEP);

    if (is_barred (town, next, ww_point_step (next, way, STEP / 2)) || is_barred (town, p, next) ||
        ww_town_get_density (next, town) < 0.62f * LEAST_DENSITY)
      return WW_NONE;
    ww_points_add (points, next);
  }
  return WW_NONE;
}

static void
crack (WwTown *town, WwPoint start, float depth, float width)
{
  WwContact nearest;

  if (!ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET | WW_OBSTACLE_BARRIER, start,
                              3 * depth, &nearest) ||
      !ww_plots_is_open (town->plots, start))
    return;

  WwPoint way =
      ww_vector_turn (ww_point_direction (start, nearest.at), ww_town_random (town, -0.12f, 0.12f));
  float curl = ww_town_random (town, -0.9f, 0.9f) / depth;
  g_autoptr (GArray) points = ww_points_copy (&start, 1);
  int first = grow (town, points, way, curl, 1.3f * depth);

  ww_points_reverse ((WwPoint *) points->data, (int) points->len);

  int last = grow (town, points, ww_vector_scale (way, -1), -curl, 1.3f * depth);

  if ((first == WW_NONE && last == WW_NONE) || ww_line_length (WW_POINTS (points)) < SHORTEST)
    return;

  WwStreet *lane = ww_town_add_street (town, g_steal_pointer (&points), width, WW_STREET_LANE);

  lane->joined[0] = first;
  lane->joined[1] = last;
  for (int end = 0; end < 2; end++)
    if (lane->joined[end] != WW_NONE)
      ww_plots_add_line (
          town->plots, WW_OBSTACLE_JUNCTION,
          &g_array_index (lane->points, WwPoint, end == 0 ? 0 : lane->points->len - 1), 1, 0);
}

/* The built-up spots of a lattice, in no order. */
static GArray *
list_spots (WwTown *town, float step)
{
  GArray *spots = ww_points_new ();

  for (int row = 0; (float) row * step < town->frame.y1; row++) {
    for (int column = 0; (float) column * step < town->frame.x1; column++) {
      WwPoint p = { step * ((float) column + 0.5f * (float) (row % 2)), step * (float) row };

      if (ww_town_get_density (p, town) < LEAST_DENSITY)
        continue;
      ww_points_add (spots, p);

      WwPoint *other =
          &g_array_index (spots, WwPoint, ww_random_index (&town->random, (int) spots->len));

      g_array_index (spots, WwPoint, spots->len - 1) = *other;
      *other = p;
    }
  }
  return spots;
}

/* Blocks are deeper where the houses are fewer. */
static void
crack_level (WwTown *town, float depth, float width)
{
  g_autoptr (GArray) spots = list_spots (town, 0.4f * depth);

  for (guint i = 0; i < spots->len; i++) {
    WwPoint p = ww_points_at (spots, i);
    float wanted = depth * (1 + 0.55f * (1 - ww_town_get_density (p, town)) +
                            0.14f * ww_town_noise (town, 4, p, 260));

    if (!ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET | WW_OBSTACLE_BARRIER, p, wanted,
                                NULL))
      crack (town, p, wanted, width);
  }
}

void
ww_town_lay_lanes (WwTown *town)
{
  gboolean is_open = town->is_village && !town->has_walls;
  float least = is_open ? VILLAGE_DEPTH : SHALLOWEST;

  for (int level = is_open ? 1 : 4; level >= 0; level--)
    crack_level (town, least * ww_pow (LEVEL_RATIO, (float) level),
                 is_open ? 3
                         : (level >= 3 ? WW_STREET_WIDTH : (level == 2 ? 4.5f : WW_LANE_WIDTH)));
}
