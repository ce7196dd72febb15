/* The roads, from the middle of the town to the edge of the map. Each begins as a wavering line,
 * which is then pushed out of the water like an elastic band. */
#include "generate/town/ww-town-private.h"

#include <string.h>

#define OVERHANG 25.f  /* beyond the frame */
#define CLEARANCE 17.f /* from the water, which leaves room for a row of houses */
#define ABUTMENT 11.f  /* from the water to the end of a bridge */
#define ROUNDS 14
#define SAME_WAY 0.992f /* the cosine within which two roads are one */
#define MOST_NAMED 2    /* places on one sign */

static float
get_step (const WwTown *town)
{
  return ww_clamp (town->radius / 18, 7, 24);
}

static WwPoint
push_from_line (const GArray *line, WwPoint p, float side, float clearance)
{
  if (side * ww_line_signed_distance (WW_POINTS (line), p) >= clearance)
    return p;

  WwPoint away, foot = ww_town_find_foot (line, p, &away);

  return ww_point_step (foot, away, side * clearance);
}

/* Moves @p out of the water and off what the user has built, which is all that stands yet. @bank is
 * 1 for the near bank of the river, and −1 for the far one. */
static WwPoint
push_aside (const WwTown *town, WwPoint p, float bank)
{
  float clearance = WW_ROAD_WIDTH + 0.4f * get_step (town);
  WwContact kept;

  if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_BARRIER, p, clearance, &kept))
    p = ww_point_step (kept.at, ww_point_direction (kept.at, p),
                       (ww_plots_is_open (town->plots, p) ? 1.f : -1.f) *
                           (clearance + kept.margin));
  if (town->shore != NULL)
    p = push_from_line (town->shore, p, 1, CLEARANCE);
  return town->river != NULL
             ? push_from_line (town->river, p, bank, ww_town_get_bank (town) + CLEARANCE)
             : p;
}

/* Appends the way from the last of @road to @to, which keeps to one bank. */
static void
add_leg (WwTown *town, GArray *road, WwPoint to, float bank)
{
  WwPoint from = ww_points_at (road, road->len - 1),
          right = ww_vector_right (ww_point_direction (from, to));
  float length = ww_point_distance (from, to), size = 0.75f * town->radius + 50;
  int count = 2 + (int) (length / get_step (town));
  guint32 stream = ww_random_next (&town->random);
  g_autofree WwPoint *points = g_new (WwPoint, count);

  for (int i = 0; i < count; i++) {
    float share = (float) i / (float) (count - 1), along = share * length;
    float waver = ww_town_noise (town, stream, (WwPoint){ along, 0 }, 1.6f * size) +
                  0.22f * ww_town_noise (town, stream + 1, (WwPoint){ along, 0 }, 0.45f * size);

    points[i] =
        ww_point_step (ww_point_lerp (from, to, share), right,
                       0.15f * size * waver *
                           ww_smoothstep (0, size, ww_min (along + 0.2f * size, length - along)) *
                           (i > 0 ? 1.f : 0));
  }
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 1; i + 1 < count; i++)
      points[i] =
          push_aside (town,
                      ww_point_lerp (points[i], ww_point_lerp (points[i - 1], points[i + 1], 0.5f),
                                     round < ROUNDS / 2 ? 0.15f : 0.4f),
                      bank);
  g_array_append_vals (road, points + 1, count - 1);
}

gboolean
ww_town_find_bridge (const WwTown *town, WwPoint p, WwPoint heads[2])
{
  WwPoint right, middle = ww_town_find_foot (town->river, p, &right);

  for (int i = 0; i < 2; i++) {
    heads[i] =
        ww_point_step (middle, right, (i == 0 ? 1.f : -1.f) * (ww_town_get_bank (town) + ABUTMENT));
    if (ww_town_measure_sea (town, heads[i]) < CLEARANCE ||
        !ww_rect_contains (town->frame, heads[i]))
      return FALSE;
  }
  return ww_town_measure_sea (town, middle) > CLEARANCE;
}

/* A road goes some way round to use a bridge that is there already. */
static gboolean
choose_bridge (WwTown *town, WwPoint end, WwPoint heads[2])
{
  float least = G_MAXFLOAT, saving = 0.3f * town->radius + 2.5f * town->site->river_width +
                                     (town->is_village ? 200.f : 30.f);
  guint n_built = town->bridges->len / 2, chosen = 0;

  for (guint i = 0; i < n_built + town->river->len; i++) {
    WwPoint tried[2];

    if (i < n_built)
      memcpy (tried, &g_array_index (town->bridges, WwPoint, 2 * (gsize) i), sizeof tried);
    else if (!ww_rect_contains (town->frame, ww_points_at (town->river, i - n_built)) ||
             !ww_town_find_bridge (town, ww_points_at (town->river, i - n_built), tried))
      continue;

    /* Near the market it is worth more. */
    float cost = 1.9f * ww_point_distance (town->centre, tried[0]) +
                 ww_point_distance (tried[1], end) - (i < n_built ? saving : 0);

    if (cost < least) {
      least = cost;
      chosen = i;
      memcpy (heads, tried, sizeof tried);
    }
  }
  if (least < G_MAXFLOAT && chosen >= n_built)
    g_array_append_vals (town->bridges, heads, 2);
  return least < G_MAXFLOAT;
}

static gboolean
is_same_bank (const WwTown *town, WwPoint a, WwPoint b)
{
  return (ww_town_measure_river (town, a) > 0) == (ww_town_measure_river (town, b) > 0);
}

/* A road that runs beside an earlier one begins where it leaves that. */
static void
fork_off (const WwTown *town, GArray *road)
{
  float reach = town->is_village ? 9 : 12 + 0.025f * town->radius;
  WwContact other;

  for (guint i = road->len - 2; i > 0; i--) {
    WwPoint p = ww_points_at (road, i);

    if (ww_point_distance (p, town->centre) < 3.2f * reach)
      return;
    if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, reach, &other) &&
        is_same_bank (town, p, other.at) && ww_town_measure_water (town, other.at) > 0 &&
        ww_town_measure_water (town, ww_point_lerp (other.at, ww_points_at (road, i + 1), 0.5f)) >
            0) {
      g_array_remove_range (road, 0, i);
      g_array_index (road, WwPoint, 0) = other.at;
      return;
    }
  }
}

static GArray *
trace_road (WwTown *town, WwPoint end)
{
  GArray *road = ww_points_copy (&town->centre, 1);
  float bank = ww_town_measure_river (town, end) > 0 ? 1 : -1;
  WwPoint heads[2] = { end, end }, dry_end = push_aside (town, end, bank);

  if (bank < 0 && choose_bridge (town, dry_end, heads)) {
    add_leg (town, road, heads[0], 1);
    ww_points_add (road, heads[1]);
  } else if (bank < 0) {
    bank = 1;
    dry_end = push_aside (town, end, bank);
  }
  add_leg (town, road, dry_end, bank);
  fork_off (town, road);
  return road;
}

static float
measure_to_frame (const WwTown *town, WwPoint way)
{
  float across = (way.x > 0 ? town->frame.x1 - town->centre.x : town->centre.x) /
                 ww_max (fabsf (way.x), 1e-3f);
  float down = (way.y > 0 ? town->frame.y1 - town->centre.y : town->centre.y) /
               ww_max (fabsf (way.y), 1e-3f);

  return ww_min (across, down);
}

/* Being pushed out of the water may have left its end inside the frame. */
static void
leave_frame (const WwTown *town, GArray *road)
{
  WwRect outer = ww_rect_grow (town->frame, OVERHANG / 2);
  float bank = ww_town_measure_river (town, ww_points_at (road, road->len - 1)) > 0 ? 1 : -1;

  for (int i = 0; i < 100 && ww_rect_contains (outer, ww_points_at (road, road->len - 1)); i++) {
    WwPoint last = ww_points_at (road, road->len - 1);

    ww_points_add (road, push_aside (town,
                                     ww_point_step (last, ww_point_direction (town->centre, last),
                                                    get_step (town)),
                                     bank));
  }
}

/* Like names, it is English in every locale. */
static char *
write_sign (const GPtrArray *names)
{
  if (names->len == 0)
    return NULL;
  return names->len == 1 ? g_strconcat ("To ", names->pdata[0], NULL)
                         : g_strconcat ("To ", names->pdata[0], " and ", names->pdata[1], NULL);
}

/* The cosine of the angle between @way and the way to where @road leaves the frame. */
static float
measure_trueness (const WwTown *town, const GArray *road, WwPoint way)
{
  guint last = road->len - 1;

  while (last > 0 && !ww_rect_contains (town->frame, ww_points_at (road, last)))
    last--;
  return ww_vector_dot (ww_point_direction (town->centre, ww_points_at (road, last)), way);
}

/* Lays the road at @first, which also stands for the later ones that leave the same way. For each,
 * @laid is 0 or one more than the road that stands for it. */
static void
lay_road (WwTown *town, guint first, guint *laid)
{
  const WwSiteRoad *roads = (const WwSiteRoad *) town->site->roads->data;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  gboolean is_highway = FALSE;
  WwPoint way = roads[first].way;

  for (guint i = first; i < town->site->roads->len; i++) {
    if (laid[i] || ww_vector_dot (roads[i].way, way) < SAME_WAY)
      continue;
    laid[i] = first + 1;
    is_highway |= roads[i].is_highway;
    if (roads[i].neighbor != NULL && names->len < MOST_NAMED &&
        !g_ptr_array_find (names, roads[i].neighbor->entity.name, NULL))
      g_ptr_array_add (names, roads[i].neighbor->entity.name);
  }

  GArray *points =
      trace_road (town, ww_point_step (town->centre, way, measure_to_frame (town, way) + OVERHANG));
  float width = town->is_village ? (is_highway ? 6.f : 4.5f)
                                 : WW_ROAD_WIDTH + (town->n_houses > 3000 ? 2.f : 0);

  leave_frame (town, points);
  for (guint i = first; i < town->site->roads->len; i++)
    if (laid[i] == first + 1)
      town->trueness = ww_min (town->trueness, measure_trueness (town, points, roads[i].way));
  ww_town_add_street (town, points, width, WW_STREET_ROAD)->sign = write_sign (names);
}

/* The way over dry land that is furthest from every street's end. Returns the cosine to the
 * nearest. */
static float
find_widest_gap (const WwTown *town, const GArray *taken, WwPoint *best)
{
  float least = 1;

  for (int i = 0; i < 60; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 },
                                  WW_TAU * ((float) i + ww_hash_unit (town->seed, 0)) / 60);
    WwPoint edge = ww_point_step (town->centre, way, ww_town_get_reach (town, way)),
            beyond = ww_point_step (edge, way, 0.3f * town->radius);
    float nearest = -0.99f;

    for (guint k = 0; k < taken->len; k++)
      nearest = ww_max (nearest, ww_vector_dot (way, ww_points_at (taken, k)));
    if (nearest < least && ww_town_measure_water (town, edge) > 0.15f * town->radius + CLEARANCE &&
        ww_town_measure_water (town, beyond) > CLEARANCE && is_same_bank (town, edge, beyond) &&
        (ww_town_measure_river (town, edge) > 0 ||
         (town->has_far_bank && (!town->is_village || town->bridges->len > 0)))) {
      least = nearest;
      *best = way;
    }
  }
  return least;
}

/* Where the roads leave a wide gap, a street leads out to the fields. That of a town goes on as a
 * cart track, unless there is water in its way. */
static void
lay_tracks (WwTown *town)
{
  g_autoptr (GArray) taken = ww_points_new ();
  float widest =
      town->n_houses > 2500 ? 0.74f : (town->n_houses > 40 ? 0.35f : -0.3f); /* a cosine */
  WwPoint way = { 1, 0 };

  for (guint i = 0; i < town->site->roads->len; i++)
    ww_points_add (taken, g_array_index (town->site->roads, WwSiteRoad, i).way);
  while (find_widest_gap (town, taken, &way) < widest || town->streets->len == 0) {
    float length =
        ww_min (ww_town_get_reach (town, way) + ww_town_random (town, 0.6f, 1.1f) * town->radius,
                measure_to_frame (town, way) - 35);

    WwPoint edge = ww_point_step (town->centre, way, measure_to_frame (town, way) + OVERHANG),
            end = ww_point_step (town->centre, way, length);

    if (!town->is_village && ww_town_measure_water (town, edge) > CLEARANCE &&
        is_same_bank (town, edge, end))
      end = edge;
    ww_points_add (taken, way);
    ww_town_add_street (town, trace_road (town, end),
                        town->is_village ? WW_LANE_WIDTH : WW_ROAD_WIDTH - 1, WW_STREET_TRACK);
  }
}

void
ww_town_lay_roads (WwTown *town)
{
  g_autofree guint *laid = g_new0 (guint, town->site->roads->len + 1);

  town->trueness = 1;
  for (guint i = 0; i < town->site->roads->len; i++)
    if (!laid[i])
      lay_road (town, i, laid);
  lay_tracks (town);
}
