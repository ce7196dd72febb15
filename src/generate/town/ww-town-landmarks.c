/* What is public in a town: its market, piers, temples, halls and parks; and which of its houses
 * are inns and shops. */
#include "generate/town/ww-town-private.h"

#define LANDMARK_ROOM 14.f        /* between two, at least */
#define MOST_TRIES 40             /* for a site */
#define SMALLEST_WITH_MINSTER 900 /* houses */
#define PIER_WIDTH 3.5f
#define MOST_FOR_SIZE 50.f /* by which a large house may lie further off than a small one */

/* Outlines, clockwise, in a frame that runs from −0.5 to 0.5 along x. */
static const WwPoint temple_outline[] = {
  { -0.5f, -0.12f },  { -0.36f, -0.12f }, { -0.36f, -0.16f }, { 0.08f, -0.16f },   { 0.08f, -0.3f },
  { 0.28f, -0.3f },   { 0.28f, -0.12f },  { 0.41f, -0.12f },  { 0.475f, -0.085f }, { 0.5f, 0 },
  { 0.475f, 0.085f }, { 0.41f, 0.12f },   { 0.28f, 0.12f },   { 0.28f, 0.3f },     { 0.08f, 0.3f },
  { 0.08f, 0.16f },   { -0.36f, 0.16f },  { -0.36f, 0.12f },  { -0.5f, 0.12f },
};
static const WwPoint hall_outline[] = {
  { -0.5f, -0.3f }, { 0.5f, -0.3f },   { 0.5f, 0.3f },   { 0.24f, 0.3f },
  { 0.24f, 0.02f }, { -0.24f, 0.02f }, { -0.24f, 0.3f }, { -0.5f, 0.3f },
};

static void
add_well (WwTown *town, WwPoint at, float radius)
{
  WwPoint ring[8];

  for (int i = 0; i < 8; i++)
    ring[i] =
        ww_point_step (at, ww_vector_turn ((WwPoint){ 1, 0 }, WW_TAU * (float) i / 8), radius);
  ww_plan_add_shape (town->map, WW_SHAPE_FIXTURE, ring, 8);
}

/* The outline of the market, which has four or five corners around the centre. */
static GArray *
trace_market (WwTown *town, float radius)
{
  GArray *ring = ww_points_new ();
  WwPoint axis = ww_town_random_way (town);
  int count = 4 + ww_random_index (&town->random, 2);

  for (int i = 0; i < count; i++) {
    WwPoint way = ww_vector_turn (
        axis, WW_TAU * ((float) i + 0.5f + ww_town_random (town, -0.14f, 0.14f)) / (float) count);
    float reach = radius * ww_town_random (town, 1, 1.25f) *
                  (0.85f + 0.45f * ww_square (ww_vector_dot (way, axis)));

    ww_points_add (ring, ww_point_step (town->centre, way, reach));
  }
  return ring;
}

/* A village has a green instead, and a small hamlet has neither. A street runs around the edge, so
 * that houses face inwards. */
void
ww_town_lay_market (WwTown *town)
{
  float radius =
      town->is_village ? 13 + 0.06f * town->radius : ww_min (19 + 0.05f * town->radius, 58);
  WwContact nearest;

  if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_BARRIER, town->centre, 1.65f * radius + 3,
                             &nearest))
    radius = (ww_point_distance (town->centre, nearest.at) - nearest.margin - 3) / 1.65f;
  if (town->n_houses < 25 || radius < 8 || !ww_plots_is_open (town->plots, town->centre))
    return;

  g_autoptr (GArray) ring = trace_market (town, radius);
  g_autoptr (GArray) inner = ww_line_offset (WW_POINTS (ring), TRUE, 3.2f);
  WwPoint aside = town->centre;

  ww_plan_add_shape (town->map, town->is_village ? WW_SHAPE_GREEN : WW_SHAPE_SQUARE,
                     WW_POINTS (ring));
  for (guint i = 0; i < ring->len && town->is_village; i++) {
    WwPoint p = ww_point_lerp (town->centre, ww_points_at (ring, i), 0.45f);

    if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, 2.5f, NULL))
      continue;
    if (ww_point_distance (aside, town->centre) == 0)
      aside = p;
    else
      ww_points_add (town->trees, p);
  }
  if (!town->is_village || ww_point_distance (aside, town->centre) > 0)
    add_well (town, aside, town->is_village ? 1.5f : 2.6f);
  ww_town_add_landmark (
      town, town->is_village ? "town green" : "town market",
      ww_point_lerp (town->centre, ww_points_at (ring, 2), town->is_village ? 0 : 0.42f));
  ww_plots_add_area (town->plots, WW_POINTS (inner), 0);
  ww_points_add (ring, ww_points_at (ring, 0));
  ww_town_add_street (town, g_steal_pointer (&ring), town->is_village ? 3 : WW_STREET_WIDTH,
                      WW_STREET_PLAIN);
}

/* A pier needs open water ahead, room on both sides, and a street near its foot. */
static gboolean
try_pier (WwTown *town, WwPoint shore, WwPoint out, float length)
{
  WwPoint ends[] = { ww_point_step (shore, out, -3), ww_point_step (shore, out, length) };

  for (int i = 1; i <= 4; i++)
    if (ww_rings_find (town->waters, ww_point_step (shore, out, 0.75f * (float) i * length)) ==
        WW_NONE)
      return FALSE;
  if (ww_rings_find (town->waters, ends[0]) != WW_NONE ||
      ww_plots_find_nearest (town->plots, WW_OBSTACLES_SOLID, ends[1],
                             ww_min (0.75f * length - 3, 14), NULL) ||
      !ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, ends[0], town->is_village ? 30 : 4,
                              NULL))
    return FALSE;

  WwShape *pier = ww_plan_add_shape (town->map, WW_SHAPE_PIER, ends, 2);

  if (pier != NULL) {
    pier->breadth = town->is_village ? 2.5 : PIER_WIDTH + (town->n_houses > 3000 ? 1.f : 0);
    ww_plots_add_shape (town->plots, pier);
  }
  return pier != NULL;
}

/* Piers stand in a row along the shore that is nearest to the market. */
static void
build_piers_on (WwTown *town, const GArray *water, int wanted, float length)
{
  g_autoptr (GArray) ring = g_array_append_vals (g_array_copy ((GArray *) water), water->data, 1);
  g_autoptr (GArray) shore = ww_line_resample (WW_POINTS (ring), 19 + 0.012f * town->radius);
  int nearest, count = (int) shore->len, built = 0;

  ww_line_find_nearest (WW_POINTS (shore), town->centre, &nearest);
  for (int step = 0; step < MIN (6 * wanted + 6, count) && built < wanted; step++) {
    int i = (nearest + count + (step % 2 ? -(step + 1) / 2 : step / 2)) % count;
    WwPoint p = ww_points_at (shore, i);
    WwPoint out = ww_vector_right (ww_point_direction (
        ww_points_at (shore, (i + count - 1) % count), ww_points_at (shore, (i + 1) % count)));

    if (ww_town_get_density (p, town) < 0.3f || ww_random_chance (&town->random, 0.22f) ||
        !try_pier (town, p, out, length * ww_town_random (town, 0.75f, 1.15f)))
      continue;
    if (built++ == 0 &&
        (town->shore == NULL) == (water == ww_rings_get (town->waters, 0) && town->river != NULL))
      ww_town_add_landmark (town, "town harbour", ww_point_step (p, out, -16));
  }
}

void
ww_town_build_piers (WwTown *town)
{
  int wanted = (int) ((town->site->has_harbor ? 0.24f : 0.1f) * sqrtf ((float) town->n_houses)) + 1;
  float length = ww_clamp (13 + 0.055f * town->radius, 14, 48);

  for (int i = 0; i < ww_rings_count (town->waters); i++) {
    if (i > 0 || town->river == NULL)
      build_piers_on (town, ww_rings_get (town->waters, i), wanted, length);
    else if (town->site->river_width > 38)
      build_piers_on (town, ww_rings_get (town->waters, i), (wanted + 1) / 2,
                      ww_min (length, 0.22f * town->site->river_width));
  }
}

/* Open ground beside a street, which is as much of a block as the size asks for. */
typedef struct {
  WwConvex ground;
  WwPoint inward; /* from the street */
  int street;     /* its owner */
} Claim;

static gboolean
try_claim (const WwTown *town, WwPoint near, float size, Claim *claim)
{
  WwContact street;

  if (!ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, near, 40, &street) ||
      ww_point_distance (near, street.at) <= street.margin)
    return FALSE;

  WwPoint inward = ww_point_direction (street.at, near),
          along = ww_vector_scale (ww_vector_right (inward), -1);
  WwPoint front = ww_point_step (street.at, inward, street.margin);

  *claim = (Claim){ ww_convex_beside (ww_point_step (front, along, -size / 2),
                                      ww_point_step (front, along, size / 2), 0.75f * size),
                    inward, street.owner };
  if (!ww_plots_fit (town->plots, &claim->ground,
                     ww_point_step (front, inward, ww_min (0.35f * size, 16))))
    return FALSE;
  ww_convex_simplify (&claim->ground, 0.4f);
  return ww_convex_area (&claim->ground) >= 0.42f * size * size &&
         ww_convex_sharpness (&claim->ground) < 0.5f &&
         ww_polygon_distance (WW_CORNERS (&claim->ground), street.at) < street.margin + 1 &&
         ww_rect_encloses (town->frame, ww_line_get_bounds (WW_CORNERS (&claim->ground)));
}

static gboolean
is_apart (const WwTown *town, WwPoint p, float distance)
{
  for (guint i = 0; i < town->landmarks->len; i++)
    if (ww_point_distance (g_array_index (town->landmarks, WwLandmark, i).at, p) < distance)
      return FALSE;
  return TRUE;
}

/* Landmarks keep far enough apart for their numbers to fit on the whole map. */
static float
get_landmark_room (const WwTown *town)
{
  return ww_max (LANDMARK_ROOM, town->frame.x1 / 42);
}

/* @share is of the way from the centre to the outline. Each try strays further from that. */
static gboolean
claim_ground (WwTown *town, float share, float size, Claim *claim)
{
  for (int tries = 0; tries < MOST_TRIES; tries++) {
    WwPoint way = ww_town_random_way (town);
    WwPoint p = ww_point_step (town->centre, way,
                               (share + ww_town_random (town, 0, 0.016f * (float) tries)) *
                                   ww_town_get_reach (town, way));

    if (!is_apart (town, p, get_landmark_room (town) + size / 4) ||
        !try_claim (town, p, size * (1 - 0.008f * (float) tries), claim))
      continue;
    WW_FOR_EACH_STREET (street, town)
      street->is_used |= street->owner == claim->street;
    return TRUE;
  }
  return FALSE;
}

/* The largest copy of @outline that fits on @ground. Returns its middle. */
static WwPoint
build_within (WwTown *town, const WwConvex *ground, WwPoint along, const WwPoint *outline,
              int count)
{
  WwPoint middle = ww_polygon_centroid (WW_CORNERS (ground)), across = ww_vector_right (along);
  g_autofree WwPoint *ring = g_new (WwPoint, count);
  float size = G_MAXFLOAT;

  for (int i = 0; i < count; i++) {
    ring[i] = ww_point_step (ww_vector_scale (along, outline[i].x), across, outline[i].y);
    for (int k = 0; k < ground->count; k++) {
      WwPoint outward = ww_vector_right (
          ww_point_direction (ground->corners[(k + 1) % ground->count], ground->corners[k]));

      if (ww_vector_dot (outward, ring[i]) > 1e-3f)
        size = ww_min (
            size, (ww_vector_dot (outward, ww_point_between (middle, ground->corners[k])) - 1.2f) /
                      ww_vector_dot (outward, ring[i]));
    }
  }
  for (int i = 0; i < count; i++)
    ring[i] = ww_point_step (middle, ring[i], size);

  WwShape *building = ww_plan_add_shape (town->map, WW_SHAPE_BUILDING, ring, count);

  if (building != NULL)
    building->prominent = TRUE;
  return ww_point_step (middle, across, outline == hall_outline ? -0.14f * size : 0);
}

/* With @has_street, one runs around its close for the lanes to end on. */
static void
build_temple (WwTown *town, float share, float size, gboolean has_street)
{
  Claim claim;

  if (!claim_ground (town, share, size, &claim))
    return;
  if (has_street) {
    ww_convex_inset (&claim.ground, WW_STREET_WIDTH / 2);

    GArray *around = ww_points_copy (WW_CORNERS (&claim.ground));

    ww_points_add (around, claim.ground.corners[0]);
    ww_town_connect (town, around, WW_STREET_WIDTH);
    ww_town_add_street (town, around, WW_STREET_WIDTH, WW_STREET_PLAIN);
    ww_convex_inset (&claim.ground, WW_STREET_WIDTH / 2 - 0.3f);
  }

  WwPoint along = ww_polygon_find_axis (WW_CORNERS (&claim.ground));

  ww_town_add (town, town->is_village || has_street ? WW_SHAPE_GREEN : WW_SHAPE_SQUARE,
               WW_CORNERS (&claim.ground));
  ww_convex_inset (&claim.ground, 0.04f * size);
  /* Its apse is at the eastern end. */
  ww_town_add_landmark (town, "town temple",
                        build_within (town, &claim.ground,
                                      ww_vector_scale (along, along.x < 0 ? -1 : 1), temple_outline,
                                      G_N_ELEMENTS (temple_outline)));
}

/* A hall has a court that opens onto the street. */
static void
build_hall (WwTown *town, const char *table, float share, float size)
{
  Claim claim;

  if (!claim_ground (town, share, size, &claim))
    return;
  ww_town_add (town, WW_SHAPE_SQUARE, WW_CORNERS (&claim.ground));
  ww_town_add_landmark (town, table,
                        build_within (town, &claim.ground, ww_vector_right (claim.inward),
                                      hall_outline, G_N_ELEMENTS (hall_outline)));
}

static void
lay_open_space (WwTown *town, gboolean is_park)
{
  Claim claim;
  float share = ww_town_random (town, 0.35f, 0.8f);

  if (!claim_ground (town, share, is_park ? 78 : 48, &claim))
    return;

  WwPoint middle = ww_polygon_centroid (WW_CORNERS (&claim.ground));

  ww_town_add (town, is_park ? WW_SHAPE_GREEN : WW_SHAPE_SQUARE, WW_CORNERS (&claim.ground));
  if (!is_park)
    add_well (town, middle, 2);
  for (int i = 0; i < 3 * claim.ground.count && is_park; i++) {
    WwPoint edge =
        ww_point_lerp (claim.ground.corners[i / 3],
                       claim.ground.corners[(i / 3 + 1) % claim.ground.count], (float) (i % 3) / 3);

    ww_points_add (town->trees, ww_point_lerp (middle, edge, ww_town_random (town, 0.3f, 0.82f)));
  }
}

/* How many of a thing a town has that has one for so many @houses, and more with the root of its
 * size. */
static int
count_for (const WwTown *town, int houses)
{
  return (int) sqrtf ((float) town->n_houses / (float) houses);
}

void
ww_town_build_minster (WwTown *town)
{
  if (town->n_houses >= SMALLEST_WITH_MINSTER)
    build_temple (town, 0.24f, 62 + 0.125f * town->radius, TRUE);
}

void
ww_town_build_public (WwTown *town)
{
  if (town->n_houses >= 30 && town->n_houses < SMALLEST_WITH_MINSTER)
    build_temple (town, 0.16f, town->is_village ? 29 : 54, FALSE);
  if (town->is_village) {
    if (town->n_houses >= 50)
      build_hall (town, "town manor", 0.6f, 27);
    return;
  }
  build_hall (town, "town hall", 0.1f, ww_min (27 + 0.03f * town->radius, 46));
  for (int i = 0; i < count_for (town, 900); i++)
    build_temple (town, 0.55f, 54, FALSE);
  for (int i = 0; i < count_for (town, 550); i++)
    build_hall (town, "town guild", 0.3f + 0.12f * (float) i, 34);
  for (int i = 0; i < town->n_houses / 550; i++)
    lay_open_space (town, i % 2 == 1);
}

/* A large house near @p, which if possible is on a street at least so wide. */
static void
choose_house (WwTown *town, const char *table, WwPoint p, float width)
{
  float least = G_MAXFLOAT;
  WwPoint best = p;

  for (guint i = 0; i < town->houses->len; i++) {
    const WwHouse *house = &g_array_index (town->houses, WwHouse, i);
    float cost = ww_point_distance (house->front, p) +
                 (g_array_index (town->streets, WwStreet, house->street).width < width ? 60.f : 0);

    if (cost - MOST_FOR_SIZE >= least)
      continue;
    cost -= ww_min (ww_convex_area (&house->body) / 4, MOST_FOR_SIZE);
    if (cost < least && is_apart (town, house->front, get_landmark_room (town))) {
      least = cost;
      best = ww_polygon_centroid (WW_CORNERS (&house->body));
    }
  }
  if (least < G_MAXFLOAT)
    ww_town_add_landmark (town, table, best);
}

/* The place on one of the roads, by turns, that is nearest to lying @share of the way to the
 * outline. */
static WwPoint
find_on_road (const WwTown *town, int turn, float share)
{
  int count = 0;

  while (count < (int) town->streets->len &&
         g_array_index (town->streets, WwStreet, count).rank <= WW_STREET_TRACK)
    count++;

  const GArray *points = g_array_index (town->streets, WwStreet, turn % MAX (count, 1)).points;
  WwPoint way = ww_point_direction (town->centre, ww_points_at (points, points->len - 1));

  return ww_line_find_nearest (
      WW_POINTS (points), ww_point_step (town->centre, way, share * ww_town_get_reach (town, way)),
      NULL);
}

static void
choose_mill (WwTown *town)
{
  WwPoint upstream = ww_point_step (town->centre, town->site->upstream, 0.7f * town->radius);
  guint before = town->landmarks->len;

  choose_house (town, "town mill", ww_line_find_nearest (WW_POINTS (town->river), upstream, NULL),
                0);
  if (town->landmarks->len > before &&
      fabsf (ww_town_measure_river (town, g_array_index (town->landmarks, WwLandmark, before).at)) >
          ww_town_get_bank (town) + 30)
    g_array_set_size (town->landmarks, before);
}

/* The harbour was noted with the piers, before there were houses. It now moves into the nearest. */
static void
choose_houses (WwTown *town)
{
  for (guint i = 0; i < town->landmarks->len; i++) {
    WwLandmark landmark = g_array_index (town->landmarks, WwLandmark, i);

    if (g_str_equal (landmark.table, "town harbour")) {
      g_array_remove_index (town->landmarks, i);
      choose_house (town, landmark.table, landmark.at, 0);
      break;
    }
  }
  if (town->n_houses < 50)
    choose_house (town, "town manor", find_on_road (town, 1, 0.5f), 0);
  if (town->river != NULL)
    choose_mill (town);
  for (int i = 0; i <= count_for (town, 380); i++)
    choose_house (town, "town inn", find_on_road (town, i, i % 3 == 0 ? 0.25f : 0.85f), 4);
  for (int i = 0; i <= count_for (town, 2500); i++)
    choose_house (town, "town smith", find_on_road (town, i + 1, 0.65f), 4);
  for (int i = 0; i < MIN (count_for (town, 60), town->n_houses < 2000 ? 3 : 4); i++) {
    WwPoint way = ww_town_random_way (town);

    choose_house (town, "town shop",
                  ww_point_step (town->centre, way,
                                 ww_town_random (town, 0.3f, 0.8f) * ww_town_get_reach (town, way)),
                  0);
  }
}

static gboolean
is_kept_near (const WwTable *kept, WwPoint p)
{
  for (int row = 0; row < ww_table_count (kept); row++)
    if (ww_point_distance (ww_location_point (ww_table_at (kept, row)), p) < 2 * LANDMARK_ROOM)
      return TRUE;
  return FALSE;
}

void
ww_town_number_landmarks (WwTown *town)
{
  g_autoptr (WwTable) kept = ww_table_copy (town->map->locations);

  choose_houses (town);
  for (guint i = 0; i < town->landmarks->len; i++) {
    const WwLandmark *landmark = &g_array_index (town->landmarks, WwLandmark, i);
    WwLocation *location =
        is_kept_near (kept, landmark->at) ? NULL : ww_plan_add_numbered (town->map, landmark->at);

    if (location != NULL)
      ww_plan_writer_describe (town->writer, location, landmark->table,
                               ww_point_between (town->centre, landmark->at));
  }
}
