#include "generate/plans/ww-houses.h"

/* These are in metres. */
#define STEP 1.5f /* along a street, between the places that a house can begin at */
#define PARTY_WALL 0.22f
#define DOORSTEP 0.45f
#define NARROWEST 3.8f
#define SMALLEST 26.f /* square metres */
#define NARROWEST_WING 3.2f

#define SHARPEST 0.55f /* the cosine of a corner */
#define LEAST_DENSITY 0.03f

/* What is asked of the next house. */
typedef struct {
  float width, depth;
  float gap, setback;
  float skew; /* radians */
} Wish;

/* In a town a house turns its gable to the street, and shares its side walls. In the open it lies
 * along the street, and stands apart. */
static Wish
make_wish (WwRandom *random, float density)
{
  Wish wish = { .gap = PARTY_WALL, .setback = DOORSTEP };
  float grandeur = ww_random_range (random, 0, 1), openness = 1 - density;

  if (density >= WW_CLOSE_BUILT) {
    wish.width = 6 + 8 * grandeur * grandeur;
    wish.depth = ww_random_range (random, 9, 14.5f);
    if (ww_random_chance (random, 0.1f))
      wish.gap = 1.8f;
    if (ww_random_chance (random, 0.3f))
      wish.setback += ww_random_range (random, 0, 1);
    return wish;
  }
  wish.width = 8.5f + 7 * grandeur * grandeur;
  wish.depth = ww_random_range (random, 6, 8);
  if (ww_random_chance (random, 0.2f + 0.5f * density * density)) {
    float length = wish.width;

    wish.width = wish.depth;
    wish.depth = length;
  }
  wish.gap = ww_random_range (random, 1, 2 + 9 * openness);
  wish.setback = ww_random_range (random, 0.6f, 1.5f + 4.5f * openness);
  wish.skew = ww_random_range (random, -0.16f, 0.16f) * openness;
  return wish;
}

static gboolean
is_habitable (const WwConvex *body, WwPoint along, float wanted_area)
{
  float area = ww_convex_area (body);
  float length =
      ww_max (ww_convex_extent (body, along), ww_convex_extent (body, ww_vector_right (along)));

  return area >= ww_max (SMALLEST, 0.3f * wanted_area) && area / length >= NARROWEST &&
         ww_convex_sharpness (body) <= SHARPEST;
}

/* Builds one of that size, or smaller, whose front runs from @a to @b and which stands to the right
 * of that. FALSE if there is no room. */
static gboolean
build_house (const WwHousing *housing, WwPoint a, WwPoint b, float depth, int street)
{
  g_return_val_if_fail (housing != NULL, FALSE);

  WwPoint along = ww_point_direction (a, b);
  WwHouse house = { .body = ww_convex_beside (a, b, depth),
                    .front = ww_point_lerp (a, b, 0.5f),
                    .inward = ww_vector_right (along),
                    .street = street };
  float wanted = depth * ww_point_distance (a, b);

  house.density = housing->get_density (house.front, housing->data);
  if (!ww_rect_encloses (housing->frame, ww_line_get_bounds (WW_CORNERS (&house.body))) ||
      !ww_plots_fit (housing->plots, &house.body, ww_point_step (house.front, house.inward, 2.2f)))
    return FALSE;
  ww_convex_simplify (&house.body, 0.5f);
  if (!is_habitable (&house.body, along, house.density >= WW_CLOSE_BUILT ? wanted : 2.7f * wanted))
    return FALSE;
  house.owner =
      ww_plots_add_house (housing->plots, &house.body, house.density >= WW_CLOSE_BUILT ? 0 : 0.9f);
  g_array_append_val (housing->houses, house);
  return TRUE;
}

/* The point so far along a line whose points are STEP apart. */
static WwPoint
follow (const GArray *line, float distance)
{
  float steps = ww_clamp (distance / STEP, 0, (float) line->len - 1.001f);
  guint index = (guint) steps;

  return ww_point_lerp (ww_points_at (line, index), ww_points_at (line, index + 1),
                        steps - (float) index);
}

static void
line_right_side (const WwHousing *housing, const GArray *line, float width, int street)
{
  float length = ww_line_length (WW_POINTS (line)), start = 0;

  while (start + NARROWEST < length) {
    float density = housing->get_density (follow (line, start), housing->data);

    if (density < LEAST_DENSITY) {
      start += 8 * STEP;
      continue;
    }

    Wish wish = make_wish (housing->random, density);
    WwPoint a = follow (line, start), b = follow (line, start + wish.width);
    WwPoint inward = ww_vector_right (ww_point_direction (a, b)),
            along = ww_vector_turn (ww_point_direction (a, b), wish.skew);
    WwPoint front = ww_point_step (ww_point_lerp (a, b, 0.5f), inward, width / 2 + wish.setback);

    if (build_house (housing, ww_point_step (front, along, -wish.width / 2),
                     ww_point_step (front, along, wish.width / 2), wish.depth, street))
      start += wish.width + wish.gap;
    else
      start += 1.4f * STEP;
  }
}

void
ww_housing_line_street (const WwHousing *housing, const WwPoint *points, int count, float width,
                        int street)
{
  g_return_if_fail (housing != NULL && count > 1);

  g_autoptr (GArray) backwards = ww_points_copy (points, count);

  ww_points_reverse ((WwPoint *) backwards->data, count);
  for (int side = 0; side < 2; side++) {
    g_autoptr (GArray) line =
        ww_line_resample (side == 0 ? points : (const WwPoint *) backwards->data, count, STEP);

    if (line->len > 1)
      line_right_side (housing, line, width, street);
  }
}

/* The index of the corner at which its back wall begins, or WW_NONE if that has been cut away. */
static int
find_back (const WwHouse *house)
{
  for (int i = 0; i < house->body.count; i++) {
    WwPoint a = house->body.corners[i], b = house->body.corners[(i + 1) % house->body.count];

    if (ww_vector_dot (ww_vector_right (ww_point_direction (a, b)), house->inward) < -0.99f &&
        ww_point_distance (a, b) >= 2 * NARROWEST_WING)
      return i;
  }
  return WW_NONE;
}

/* The longest wing that there is room for behind the wall from @a to @b; or one without corners. */
static WwConvex
fit_wing (const WwHousing *housing, const WwHouse *house, WwPoint a, WwPoint b)
{
  gboolean is_close = house->density >= WW_CLOSE_BUILT;
  float length = ww_random_range (housing->random, 4, is_close ? 12 : 8);
  WwPoint clearance = ww_vector_scale (house->inward, is_close ? 0.3f : 1);

  for (int tries = 0; tries < 3 && length >= 2.5f; tries++) {
    WwConvex probe = ww_convex_beside (ww_point_step (a, clearance, 1),
                                       ww_point_step (b, clearance, 1), -length);

    if (ww_plots_is_clear (housing->plots, &probe) &&
        ww_plots_is_open (housing->plots, probe.corners[0]) &&
        ww_rect_encloses (housing->frame, ww_line_get_bounds (WW_CORNERS (&probe))))
      return ww_convex_beside (a, b, -length);
    length *= 0.6f;
  }
  return (WwConvex){ 0 };
}

GArray *
ww_housing_finish (const WwHousing *housing, const WwHouse *house)
{
  g_return_val_if_fail (housing != NULL && house != NULL, NULL);

  GArray *ring = ww_points_copy (WW_CORNERS (&house->body));
  int back = find_back (house);

  if (back == WW_NONE ||
      !ww_random_chance (housing->random, house->density >= WW_CLOSE_BUILT ? 0.72f : 0.4f))
    return ring;

  WwPoint a = house->body.corners[back], b = house->body.corners[(back + 1) % house->body.count],
          along = ww_point_direction (a, b);
  float wall = ww_point_distance (a, b),
        width =
            ww_clamp (wall * ww_random_range (housing->random, 0.4f, 0.62f), NARROWEST_WING, 6.5f);
  int place = ww_random_index (housing->random, wall > width + 6 ? 3 : 2);
  /* It stands at one end of the wall, at the other, or in the middle. */
  float start = (const float[]){ 0, wall - width, (wall - width) / 2 }[place];
  WwConvex wing = fit_wing (housing, house, ww_point_step (a, along, start),
                            ww_point_step (a, along, start + width));

  if (wing.count == 0)
    return ring;
  ww_plots_add_house (housing->plots, &wing, 0);

  WwPoint added[] = { wing.corners[1], wing.corners[2], wing.corners[3], wing.corners[0] };

  g_array_insert_vals (ring, back + 1, added + (place == 0), place == 2 ? 4 : 3);
  return ring;
}
