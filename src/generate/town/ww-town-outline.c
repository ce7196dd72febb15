/* How far the town reaches: the outline of its close-built part, the frame of its map, and how
 * thickly the ground between the two is built on. */
#include "generate/town/ww-town-private.h"

#define N_RAYS 48
#define N_SAMPLES 30         /* along a ray */
#define FURTHEST 2.1f        /* radii that a ray is followed for */
#define ASPECT 1.5f          /* of the frame */
#define WIDEST_CROSSED 0.62f /* in radii, of a river that the town spreads across */
#define LEAST_FAR_BANK 0.1f  /* of the close-built ground */

/* What a ray from the centre passes over. */
typedef struct {
  WwPoint way;
  gint8 banks[N_SAMPLES]; /* 1 for the near one, −1 for the far one, and 0 for water */
} Ray;

static float
get_sample_distance (const WwTown *town, int sample)
{
  return FURTHEST * town->radius * ((float) sample + 0.5f) / N_SAMPLES;
}

static void
cast_rays (const WwTown *town, Ray rays[N_RAYS])
{
  for (int i = 0; i < N_RAYS; i++) {
    rays[i].way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / N_RAYS);
    for (int k = 0; k < N_SAMPLES; k++) {
      WwPoint p = ww_vector_scale (rays[i].way, get_sample_distance (town, k));
      float river = ww_town_measure_river (town, p);

      rays[i].banks[k] =
          (gint8) (fabsf (river) < ww_town_get_bank (town) || ww_town_measure_sea (town, p) < 0
                       ? 0
                       : WW_COMPARE (river, 0));
    }
  }
}

/* The dry ground on one bank within the outline, when that is @scale times as large. */
static float
measure_bank (const WwTown *town, const Ray rays[N_RAYS], float scale, int bank)
{
  float area = 0;

  for (int i = 0; i < N_RAYS; i++) {
    float reach = scale * ww_town_get_reach (town, rays[i].way);

    for (int k = 0; k < N_SAMPLES && get_sample_distance (town, k) < reach; k++)
      if (rays[i].banks[k] == bank)
        area += get_sample_distance (town, k);
  }
  return area * (WW_TAU / N_RAYS) * (FURTHEST * town->radius / N_SAMPLES);
}

static float
find_scale (const WwTown *town, const Ray rays[N_RAYS])
{
  float wanted = WW_TAU / 2 * ww_square (town->radius), low = 0.6f, high = 1.9f;

  for (int round = 0; round < 9; round++) {
    float scale = (low + high) / 2;

    if (measure_bank (town, rays, scale, 1) +
            (town->has_far_bank ? measure_bank (town, rays, scale, -1) : 0) <
        wanted)
      low = scale;
    else
      high = scale;
  }
  return high;
}

/* The town is longer along its water, or else along its first road. */
static WwPoint
choose_axis (WwTown *town)
{
  const WwPlanSite *site = town->site;
  WwPoint any = ww_town_random_way (town);

  if (site->sea_share > 0)
    return ww_vector_right (site->seaward);
  if (site->river_width > 0)
    return site->downstream;
  return site->roads->len > 0 ? g_array_index (site->roads, WwSiteRoad, 0).way : any;
}

/* A corner just across the river would leave only a strip between the wall and the water. */
static WwPoint
widen_far_bank (const WwTown *town, WwPoint corner)
{
  float least = ww_town_get_bank (town) + 0.16f * town->radius + 35,
        across = -ww_town_measure_river (town, corner);

  if (!town->has_far_bank || across <= 0 || across >= least)
    return corner;

  WwPoint middle = ww_line_find_nearest (WW_POINTS (town->river), corner, NULL);

  return ww_point_step (middle, ww_point_direction (middle, corner), least);
}

void
ww_town_lay_outline (WwTown *town)
{
  int count = (int) ww_clamp (7 + town->radius / 55, 8, 20);
  WwPoint axis = choose_axis (town), first = ww_town_random_way (town);
  float stretch = ww_town_random (town, 0.1f, 0.36f);
  Ray rays[N_RAYS];

  town->outline = ww_points_new ();
  for (int i = 0; i < count; i++) {
    WwPoint way = ww_vector_turn (
        first, WW_TAU * ((float) i + ww_town_random (town, -0.28f, 0.28f)) / (float) count);
    float reach = 1 + stretch * (ww_square (ww_vector_dot (way, axis)) - 0.5f) +
                  0.17f * ww_town_noise (town, 1, way, 1.25f);

    ww_points_add (town->outline, ww_vector_scale (way, town->radius * reach *
                                                            ww_town_random (town, 0.95f, 1.05f)));
  }
  cast_rays (town, rays);
  town->has_far_bank =
      town->river != NULL && town->site->river_width < WIDEST_CROSSED * town->radius;

  float scale = find_scale (town, rays);

  if (town->has_far_bank && measure_bank (town, rays, scale, -1) <
                                LEAST_FAR_BANK * WW_TAU / 2 * ww_square (town->radius)) {
    town->has_far_bank = FALSE;
    scale = find_scale (town, rays);
  }
  for (int i = 0; i < count; i++)
    g_array_index (town->outline, WwPoint, i) =
        widen_far_bank (town, ww_vector_scale (ww_points_at (town->outline, i), scale));
}

float
ww_town_get_reach (const WwTown *town, WwPoint way)
{
  int sides[2];
  WwPoint ends[2];

  return ww_polygon_find_chord (WW_POINTS (town->outline), town->centre, way, sides, ends)
             ? ww_point_distance (town->centre, ends[1])
             : town->radius;
}

static gboolean
is_on_built_bank (const WwTown *town, WwPoint p)
{
  return town->has_far_bank || ww_town_measure_river (town, p) > 0;
}

static float
measure_ring (const WwTown *town, WwPoint p)
{
  float distance = ww_polygon_distance (WW_POINTS (town->outline), p);

  return ww_polygon_contains (WW_POINTS (town->outline), p) ? -distance : distance;
}

float
ww_town_measure_outline (const WwTown *town, WwPoint p)
{
  float distance = measure_ring (town, p);

  return is_on_built_bank (town, p) ? distance : ww_max (distance, 0) + 0.12f * town->radius;
}

/* The dry part of the outline, the nearest water, and the far bank of a river. */
static WwRect
find_bounds (const WwTown *town)
{
  WwRect bounds = ww_rect_around (town->centre, 0.4f * town->radius);

  for (int i = 0; i < N_RAYS; i++) {
    WwPoint way = ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / N_RAYS),
            p = ww_vector_scale (way, ww_town_get_reach (town, way));

    if (ww_town_measure_sea (town, p) > 0 && is_on_built_bank (town, p))
      bounds = ww_rect_include (bounds, p);
  }
  if (town->shore != NULL)
    bounds = ww_rect_include (bounds,
                              ww_line_find_nearest (WW_POINTS (town->shore), town->centre, NULL));
  if (town->river != NULL) {
    WwPoint middle = ww_line_find_nearest (WW_POINTS (town->river), town->centre, NULL);

    bounds =
        ww_rect_include (bounds, ww_point_step (middle, ww_point_direction (town->centre, middle),
                                                ww_town_get_bank (town)));
  }
  return bounds;
}

static void
move_line (GArray *line, WwPoint shift)
{
  for (guint i = 0; line != NULL && i < line->len; i++)
    g_array_index (line, WwPoint, i) = ww_point_step (ww_points_at (line, i), shift, 1);
}

/* What lies far outside the frame would only slow every search. */
static void
trim_line (GArray **line, WwRect area)
{
  if (*line == NULL)
    return;

  g_autoptr (GArray) whole = *line;

  *line = ww_points_new ();
  for (guint i = 0; i < whole->len; i++)
    if (i % 12 == 0 || i + 1 == whole->len || ww_rect_contains (area, ww_points_at (whole, i)))
      ww_points_add (*line, ww_points_at (whole, i));
}

void
ww_town_set_frame (WwTown *town)
{
  WwRect bounds = ww_rect_grow (find_bounds (town), town->is_village ? 0.22f * town->radius + 36
                                                                     : 0.3f * town->radius + 60);

  bounds = ww_rect_union (bounds, ww_rect_grow (ww_plan_measure_contents (town->map), 10));

  float height =
            10 *
            ceilf (ww_max (bounds.y1 - bounds.y0, (bounds.x1 - bounds.x0) / (0.92f * ASPECT)) / 10),
        width = ASPECT * height;

  town->frame = (WwRect){ 0, 0, width, height };
  town->centre = (WwPoint){ rintf (width / 2 - ww_rect_centre (bounds).x),
                            rintf (height / 2 - ww_rect_centre (bounds).y) };
  move_line (town->river, town->centre);
  move_line (town->shore, town->centre);
  move_line (town->outline, town->centre);
  trim_line (&town->river, ww_rect_grow (town->frame, 150 + town->site->river_width));
  trim_line (&town->shore, ww_rect_grow (town->frame, 150));
  ww_plan_set_frame (town->map, width, height, town->centre);
  town->mesh =
      ww_mesh_new_jittered (town->seed, CLAMP (town->n_houses * 3, 1800, 9000), width, height);
}

/* Puts a short side across the road, in place of any corners near to it. */
static void
square_up (WwTown *town, WwPoint at, WwPoint outward)
{
  float half = 20 + 0.02f * town->radius;
  WwPoint along = ww_vector_right (
      ww_vector_normalize (ww_point_step (outward, ww_point_direction (town->centre, at), 0.3f)));
  WwPoint ends[] = { ww_point_step (at, along, -half), ww_point_step (at, along, half) };

  for (guint i = town->outline->len; i > 0 && town->outline->len > 5; i--)
    if (ww_point_distance (ww_points_at (town->outline, i - 1), at) < 2 * half)
      g_array_remove_index (town->outline, i - 1);

  int sides[2];
  WwPoint crossings[2];

  if (ww_polygon_find_chord (WW_POINTS (town->outline), town->centre,
                             ww_point_direction (town->centre, at), sides, crossings))
    g_array_insert_vals (town->outline, sides[1] + 1, ends, 2);
}

static gboolean
find_exit (const WwTown *town, const GArray *road, WwPoint *at, WwPoint *way)
{
  float share;

  for (guint i = road->len - 1; i > 0; i--) {
    WwPoint from = ww_points_at (road, i - 1), to = ww_points_at (road, i);

    for (guint k = 0; k < town->outline->len; k++) {
      if (ww_segments_cross (from, to, ww_points_at (town->outline, k),
                             ww_points_at (town->outline, (k + 1) % town->outline->len), &share)) {
        *at = ww_point_lerp (from, to, share);
        *way = ww_point_direction (from, to);
        return TRUE;
      }
    }
  }
  return FALSE;
}

void
ww_town_face_roads (WwTown *town)
{
  g_autoptr (GArray) gates = ww_points_new ();
  WwPoint at, way;

  WW_FOR_EACH_STREET (street, town) {
    if (!find_exit (town, street->points, &at, &way) ||
        ww_vector_dot (way, ww_point_direction (town->centre, at)) < 0.5f)
      continue;

    gboolean has_room = ww_point_distance (at, town->centre) > 70;

    for (guint i = 0; i < gates->len; i++)
      has_room &= ww_point_distance (ww_points_at (gates, i), at) > 65 + 0.06f * town->radius;
    if (has_room)
      square_up (town, at, way);
    ww_points_add (gates, at);
  }
}

static float
measure_roads (const GPtrArray *roads, WwPoint p)
{
  float least = G_MAXFLOAT;

  for (guint i = 0; i < roads->len; i++)
    least = ww_min (
        least,
        ww_point_distance (
            ww_line_find_nearest (WW_POINTS ((const GArray *) roads->pdata[i]), p, NULL), p));
  return least;
}

/* Suburbs hug the outline, and follow the roads a long way further. */
static float
find_density (const WwTown *town, WwPoint p, float outside, float to_road)
{
  float radius = town->radius, luck = 1 + 0.45f * ww_town_noise (town, 2, p, 0.7f * radius);

  if (town->is_village && !town->has_walls)
    return 0.8f * ww_exp (-1.1f * ww_max (outside / radius + 0.55f, 0) / luck) *
           (0.45f + 0.55f * ww_exp (-to_road / 45));
  if (outside < 0)
    return town->has_walls ? 1
                           : ww_lerp (0.8f, 1, ww_smoothstep (0, -0.35f * radius, outside * luck));

  float out = outside / radius / luck;
  float ribbon =
      ww_exp (-out / 0.62f - ww_square (to_road / (26 + 0.26f * radius * ww_exp (-2.2f * out))));
  float halo = (town->has_walls ? 0.42f : 0.85f) * luck * ww_exp (-out / 0.15f);

  return (town->has_walls ? 0.95f : 0.8f) * ww_min (ww_max (ribbon, halo), 1);
}

void
ww_town_spread_density (WwTown *town)
{
  g_autoptr (GPtrArray) roads = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) river =
      town->river != NULL && !town->has_far_bank
          ? ww_line_simplify (WW_POINTS (town->river), 0.2f * town->site->river_width)
          : NULL;

  WW_FOR_EACH_STREET (street, town)
    g_ptr_array_add (roads,
                     ww_line_simplify (WW_POINTS (street->points), 0.015f * town->radius + 2));
  town->density = ww_raster_new (town->mesh);
  for (int i = 0; i < ww_raster_count (town->density); i++) {
    WwPoint p = ww_raster_position (town->density, i);
    float outside = measure_ring (town, p),
          edge = ww_min (ww_min (p.x, town->frame.x1 - p.x), ww_min (p.y, town->frame.y1 - p.y));

    if (river != NULL && ww_line_signed_distance (WW_POINTS (river), p) < 0)
      outside = ww_max (outside, 0) + 0.12f * town->radius;
    town->density->values[i] =
        ww_smoothstep (10, 25 + 0.2f * town->radius, edge) *
        find_density (town, p, outside,
                      outside < 0 && !town->is_village ? 0 : measure_roads (roads, p));
  }
}

float
ww_town_get_density (WwPoint p, gconstpointer town)
{
  return ww_raster_sample (((const WwTown *) town)->density, p);
}
