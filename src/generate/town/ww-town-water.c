/* The river and the sea. They have a random stream of their own, so they stay as they are when the
 * town is rolled again. Where they would turn a road aside, each further attempt lays them a little
 * more freely. */
#include "generate/town/ww-town-private.h"

#include "base/ww-noise.h"

#define FAR_AWAY 1e6f
#define CLOSE_BUILT_GROUND 182.f /* square metres for each house, with its share of the streets */
#define VILLAGE_GROUND 950.f
#define WIDTH_VARIETY 0.12f
#define DRY_MARGIN 0.3f    /* the tangent of the angle between a road and the shore, at least */
#define NARROWEST_SEA 2.6f /* the cotangent of half the angle that it fills, at most */
#define LEEWAY 0.025f      /* radians by which each further attempt may turn the river */
#define OVERHANG 40.f      /* of the water, beyond the frame */

/* The lines reach further than any frame does. */
static float
get_extent (const WwTown *town)
{
  return 7 * town->radius + 5 * town->site->river_width + 400;
}

static float
get_step (const WwTown *town)
{
  return ww_clamp (town->radius / 16, 5, 26);
}

static gboolean
meets_sea (const WwPlanSite *site)
{
  return site->sea_share > 0 && site->river_width > 0 &&
         ww_vector_dot (site->downstream, site->seaward) > 0.25f;
}

/* The ways that must stay on land. */
static GArray *
list_dry_ways (const WwPlanSite *site)
{
  GArray *ways = ww_points_new ();

  for (guint i = 0; i < site->roads->len; i++)
    ww_points_add (ways, g_array_index (site->roads, WwSiteRoad, i).way);
  if (site->river_width > 0)
    ww_points_add (ways, site->upstream);
  return ways;
}

/* The way nearest to the site's own that no road leads along. */
static WwPoint
choose_seaward (const WwPlanSite *site, const GArray *dry)
{
  for (int step = 0; step < 48; step++) {
    int turns = step % 2 ? -(step + 1) / 2 : step / 2;
    WwPoint way = ww_vector_turn (site->seaward, WW_TAU * (float) turns / 48);
    gboolean is_free = TRUE;

    for (guint i = 0; i < dry->len; i++)
      is_free &= ww_vector_dot (way, ww_points_at (dry, i)) < 0.88f;
    if (is_free)
      return way;
  }
  return site->seaward;
}

/* How far the shore draws away to sea for each metre to one @side. */
static float
find_flare (const WwPlanSite *site, const GArray *dry, WwPoint seaward, WwPoint side)
{
  float flare = ww_clamp (2.2f * (0.44f - site->sea_share), -0.35f, 0.55f);

  for (guint i = 0; i < dry->len; i++) {
    float aside = ww_vector_dot (side, ww_points_at (dry, i)),
          ahead = ww_vector_dot (seaward, ww_points_at (dry, i));

    if (aside > 0.01f)
      flare = ww_max (flare, ahead / aside + DRY_MARGIN);
  }
  return ww_min (flare, NARROWEST_SEA);
}

/* The shore is a hyperbola around the way to the sea, with a bay for the harbour. */
static void
lay_shore (WwTown *town, WwRandom *random)
{
  g_autoptr (GArray) dry = list_dry_ways (town->site);
  WwPoint seaward = choose_seaward (town->site, dry), right = ww_vector_right (seaward);
  float flares[] = { find_flare (town->site, dry, seaward, ww_vector_scale (right, -1)),
                     find_flare (town->site, dry, seaward, right) };
  float radius = town->radius, extent = get_extent (town), step = 0.6f * get_step (town),
        size = 1.1f * radius + 70;
  float bay = ww_random_range (random, 0.2f, 0.45f) * radius,
        nearest = (town->is_village ? 0.55f : 0.28f) * radius + 32;
  guint32 seed = ww_random_next (random);

  town->shore = ww_points_new ();
  for (float aside = -extent; aside < extent;) {
    float beyond = ww_length (aside, 0.4f * radius) - 0.4f * radius;
    float depth = nearest + bay * (1 - ww_bell (aside, 0, 0.36f * radius)) +
                  flares[aside > 0] * beyond +
                  0.3f * size * ww_length (1, flares[aside > 0]) *
                      ww_smoothstep (-0.4f * size, size, fabsf (aside)) *
                      ww_noise_fbm (seed, aside / size / 1.4f, 0.5f, 5, 0.45f);

    ww_points_add (town->shore, ww_point_step (ww_vector_scale (seaward, depth), right, aside));
    aside += step * (1 + 4 * ww_smoothstep (0.55f * extent, 0.8f * extent, fabsf (aside)));
  }
}

/* A river that meets the sea here is turned as far towards it as that takes. */
static WwPoint
find_downstream (const WwTown *town)
{
  WwPoint way = town->site->downstream;

  for (int i = 0; i < 8 && meets_sea (town->site) &&
                  ww_town_measure_sea (town, ww_vector_scale (way, 1.2f * town->radius + 80)) > 0;
       i++)
    way = ww_vector_normalize (ww_point_step (way, town->site->seaward, 0.25f));
  return way;
}

/* The middle line of the river, which runs through the origin until it is moved aside. */
static GArray *
trace_course (const WwTown *town, WwRandom *random)
{
  float leeway = LEEWAY * (float) town->attempt;
  WwPoint up = ww_vector_turn (town->site->upstream, ww_random_range (random, -leeway, leeway));
  WwPoint down = ww_vector_turn (find_downstream (town), ww_random_range (random, -leeway, leeway));
  float extent = get_extent (town),
        wave = ww_max (10 * town->site->river_width, 1.7f * town->radius + 60),
        step = ww_max (get_step (town), wave / 60);
  float phase = ww_random_range (random, 0, WW_TAU);
  guint32 seed = ww_random_next (random);
  GArray *course = ww_points_new ();

  for (int i = -(int) (extent / step); (float) i * step < extent; i++) {
    float along = (float) i * step, turn = ww_smoothstep (-0.4f * wave, 0.4f * wave, along);
    WwPoint way = ww_vector_normalize (ww_point_lerp (ww_vector_scale (up, -1), down, turn));
    float wander = ww_noise (seed, along / wave, 0.5f);
    float swing = 0.085f * ww_sin (WW_TAU * along / wave + phase + 1.6f * wander) *
                  (0.85f + 0.5f * ww_noise (seed, 0.6f * along / wave, 7.5f));

    ww_points_add (
        course, ww_point_step (ww_vector_scale (way, along), ww_vector_right (way), wave * swing));
  }
  return course;
}

WwPoint
ww_town_find_foot (const GArray *line, WwPoint p, WwPoint *right)
{
  int segment;
  WwPoint foot = ww_line_find_nearest (WW_POINTS (line), p, &segment);

  *right = ww_vector_right (
      ww_point_direction (ww_points_at (line, segment), ww_points_at (line, segment + 1)));
  return foot;
}

/* Moves the course aside, until the origin lies so far to its right. */
static void
move_aside (GArray *course, float distance)
{
  for (int round = 0; round < 6; round++) {
    WwPoint right;

    ww_town_find_foot (course, (WwPoint){ 0, 0 }, &right);

    float excess = ww_line_signed_distance (WW_POINTS (course), (WwPoint){ 0, 0 }) - distance;

    for (guint i = 0; i < course->len; i++)
      g_array_index (course, WwPoint, i) = ww_point_step (ww_points_at (course, i), right, excess);
  }
}

/* The town takes the bank that most of its roads are on. Where the river only passes near the sea,
 * it lies between the two. */
static gboolean
lies_on_right_bank (const WwTown *town, WwRandom *random)
{
  const WwPlanSite *site = town->site;
  WwPoint course = ww_point_between (site->upstream, site->downstream);
  float votes = ww_random_range (random, -0.3f, 0.3f);

  if (site->sea_share > 0 && !meets_sea (site))
    return ww_vector_cross (course, site->seaward) > 0;
  for (guint i = 0; i < site->roads->len; i++)
    votes += ww_vector_cross (course, g_array_index (site->roads, WwSiteRoad, i).way);
  return votes > 0;
}

static void
end_in_sea (const WwTown *town, GArray *course, gboolean is_reversed)
{
  if (is_reversed)
    ww_points_reverse ((WwPoint *) course->data, (int) course->len);
  for (guint i = course->len / 3; i < course->len; i++)
    if (ww_town_measure_sea (town, ww_points_at (course, i)) < -1.1f * town->site->river_width - 15)
      g_array_set_size (course, i + 1);
  if (is_reversed)
    ww_points_reverse ((WwPoint *) course->data, (int) course->len);
}

static void
lay_river (WwTown *town, WwRandom *random)
{
  g_autoptr (GArray) course = trace_course (town, random);
  gboolean is_reversed = lies_on_right_bank (town, random) == (town->attempt % 3 == 2);
  float gap = town->is_village ? 0.5f * town->radius + 18
                               : ww_random_range (random, 0.2f, 0.36f) * town->radius + 38;

  if (is_reversed)
    ww_points_reverse ((WwPoint *) course->data, (int) course->len);
  move_aside (course, town->site->river_width / 2 + gap);
  end_in_sea (town, course, is_reversed);
  town->river = g_steal_pointer (&course);
}

void
ww_town_lay_water (WwTown *town)
{
  g_autofree char *stream = g_strdup_printf ("water %d", town->attempt);
  WwRandom random = ww_random_new (town->map->plan->seed, stream);
  float ground = town->is_village && !town->has_walls
                     ? VILLAGE_GROUND
                     : CLOSE_BUILT_GROUND * (town->has_walls ? 0.76f : 0.95f);

  /* The market and the castle take their room however few the houses are. */
  town->radius = sqrtf (
      ((float) town->n_houses * ground + (town->is_village && !town->has_walls ? 2500.f : 9000.f)) /
      (WW_TAU / 2));
  if (town->site->sea_share > 0)
    lay_shore (town, &random);
  if (town->site->river_width > 0)
    lay_river (town, &random);
}

float
ww_town_measure_river (const WwTown *town, WwPoint p)
{
  return town->river != NULL ? ww_line_signed_distance (WW_POINTS (town->river), p) : FAR_AWAY;
}

float
ww_town_measure_sea (const WwTown *town, WwPoint p)
{
  return town->shore != NULL ? ww_line_signed_distance (WW_POINTS (town->shore), p) : FAR_AWAY;
}

float
ww_town_get_bank (const WwTown *town)
{
  return (1 + WIDTH_VARIETY) * town->site->river_width / 2;
}

float
ww_town_measure_water (const WwTown *town, WwPoint p)
{
  return ww_min (fabsf (ww_town_measure_river (town, p)) - ww_town_get_bank (town),
                 ww_town_measure_sea (town, p));
}

/* Adds the ring @taken as a water with that name, and frees it. */
static void
add_water (WwTown *town, GArray *taken, const char *name)
{
  g_autoptr (GArray) ring = taken;

  ww_polygon_clip (ring, ww_rect_grow (town->frame, OVERHANG));
  if (ring->len < 3)
    return;

  g_autoptr (GArray) simple = ww_line_simplify (WW_POINTS (ring), get_step (town) / 90);
  WwShape *shape = simple->len > 2 ? ww_town_add (town, WW_SHAPE_WATER, WW_POINTS (simple)) : NULL;

  if (shape == NULL)
    return;
  ww_set_text (&shape->entity.name, name);
  ww_rings_take (town->waters, ww_shape_trace_corners (shape));
}

/* Each bank wanders a little. */
static GArray *
trace_banks (const WwTown *town)
{
  float width = town->site->river_width;
  GArray *ring = ww_line_widen (WW_POINTS (town->river), width / 2);
  guint count = town->river->len;

  for (guint i = 0; i < ring->len; i++) {
    WwPoint middle = ww_points_at (town->river, i < count ? i : 2 * count - 1 - i),
            bank = ww_points_at (ring, i);
    WwPoint from_centre = ww_point_between (town->centre, bank);
    float size = 2.5f * width + 50;

    g_array_index (ring, WwPoint, i) = ww_point_lerp (
        middle, bank,
        1 + WIDTH_VARIETY * ww_noise (i < count, from_centre.x / size, from_centre.y / size));
  }
  return ring;
}

static GArray *
trace_sea (const WwTown *town)
{
  GArray *ring = g_array_copy (town->shore);
  WwPoint first = ww_points_at (ring, 0), last = ww_points_at (ring, ring->len - 1);
  WwPoint seaward = ww_point_direction (
      town->centre, ww_line_find_nearest (WW_POINTS (ring), town->centre, NULL));

  seaward = ww_vector_normalize (
      ww_point_step (seaward, ww_vector_right (ww_point_direction (last, first)), 1));
  ww_points_add (ring, ww_point_step (last, seaward, 4 * get_extent (town)));
  ww_points_add (ring, ww_point_step (first, seaward, 4 * get_extent (town)));
  return ring;
}

void
ww_town_add_water (WwTown *town)
{
  if (town->river != NULL)
    add_water (town, trace_banks (town), town->site->river_name);
  if (town->shore != NULL)
    add_water (town, trace_sea (town), town->site->sea_name);
}
