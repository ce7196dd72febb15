/* A town grows as real ones did. The water and the roads come first, then the market and the walls.
 * Lanes split the ground between them until no block is too deep, houses line the streets, and the
 * fields take what is left. Each step builds around all that the ones before have put in the plots,
 * so nothing overlaps, and every street begins on another. */
#include "generate/town/ww-town-private.h"

#include "base/ww-noise.h"

#define LARGEST_VILLAGE 170 /* houses */
#define SMALLEST_WALLED 450
#define SMALLEST_WITH_CASTLE 900
#define TRUE_ENOUGH 0.956f /* the cosine of 17°, by which a road may be off its bearing */
#define MOST_ATTEMPTS 24

float
ww_town_random (WwTown *town, float low, float high)
{
  return ww_random_range (&town->random, low, high);
}

WwPoint
ww_town_random_way (WwTown *town)
{
  return ww_vector_turn ((WwPoint){ 1, 0 }, ww_town_random (town, 0, WW_TAU));
}

float
ww_town_noise (const WwTown *town, guint32 stream, WwPoint p, float size)
{
  return ww_noise (ww_hash (town->seed, stream), p.x / size, p.y / size);
}

WwShape *
ww_town_add (WwTown *town, WwShapeKind kind, const WwPoint *points, int count)
{
  WwShape *shape = ww_plan_add_shape (town->map, kind, points, count);

  if (shape != NULL)
    ww_plots_add_shape (town->plots, shape);
  return shape;
}

GArray *
ww_town_trace_patch (const WwTown *town, const WwOutlines *outlines, int label)
{
  g_autoptr (WwPath) path = ww_path_new ();
  const WwPoint *largest = NULL;
  int n_points = 0;

  ww_outlines_add_area (
      outlines, label, &(WwVisibleArea){ ww_rect_grow (town->frame, 100), town->mesh->spacing / 2 },
      path);
  for (int i = 0, count; i < ww_path_count_figures (path); i++) {
    const WwPoint *points = ww_path_get_figure (path, i, &count);

    if (fabs (ww_polygon_area (points, count)) > fabs (ww_polygon_area (largest, n_points))) {
      largest = points;
      n_points = count;
    }
  }

  g_autoptr (GArray) ring =
      largest != NULL ? ww_line_simplify (largest, n_points, 0.06f * town->mesh->spacing) : NULL;

  if (ring == NULL || ring->len < 4)
    return NULL;
  g_array_set_size (ring, ring->len - 1);
  return g_steal_pointer (&ring);
}

void
ww_town_add_landmark (WwTown *town, const char *table, WwPoint at)
{
  g_array_append_val (town->landmarks, ((WwLandmark){ table, at }));
}

static void
street_clear (gpointer data)
{
  WwStreet *street = data;

  g_array_unref (street->points);
  g_free (street->sign);
}

static WwTraits
find_rank (const WwTown *town)
{
  if (town->is_village)
    return town->n_houses < 30 ? WW_TRAIT (A_HAMLET) : WW_TRAIT (A_VILLAGE);
  return town->n_houses < 2000 ? WW_TRAIT (A_TOWN) : WW_TRAIT (A_CITY);
}

static void
town_init (WwTown *town, WwMap *map, const WwPlanSite *site, WwPlanWriter *writer)
{
  const WwPlan *plan = map->plan;
  g_autofree char *stream = g_strdup_printf ("town %d", plan->roll);

  *town =
      (WwTown){ .map = map,
                .site = site,
                .writer = writer,
                .random = ww_random_new (plan->seed, stream),
                .n_houses = plan->houses > 0 ? MAX (plan->houses, WW_FEWEST_HOUSES) : site->houses,
                .waters = ww_rings_new (),
                .plots = ww_plots_new (),
                .streets = g_array_new (FALSE, FALSE, sizeof (WwStreet)),
                .bridges = ww_points_new (),
                .houses = g_array_new (FALSE, FALSE, sizeof (WwHouse)),
                .landmarks = g_array_new (FALSE, FALSE, sizeof (WwLandmark)),
                .trees = ww_points_new () };
  g_array_set_clear_func (town->streets, street_clear);
  town->seed = ww_random_next (&town->random);
  town->is_village = town->n_houses <= LARGEST_VILLAGE;
  town->has_walls = ww_wish_grant (plan->walls, town->n_houses >= SMALLEST_WALLED);
  town->has_castle = ww_wish_grant (plan->castle, town->n_houses >= SMALLEST_WITH_CASTLE ||
                                                      (site->is_seat && !town->is_village));
  ww_plan_writer_set_traits (
      writer, WW_TRAIT (A_HAMLET) | WW_TRAIT (A_VILLAGE) | WW_TRAIT (A_TOWN) | WW_TRAIT (A_CITY),
      find_rank (town));
}

static void
town_clear (WwTown *town)
{
  GArray **arrays[] = { &town->river,   &town->shore,  &town->outline,   &town->streets,
                        &town->bridges, &town->houses, &town->landmarks, &town->trees };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_clear_pointer (arrays[i], g_array_unref);
  ww_rings_free (town->waters);
  ww_plots_free (town->plots);
  ww_mesh_unref (town->mesh);
  g_free (town->density);
}

/* The streets among them are taken up once there are roads to join them to. */
static void
respect_kept (WwTown *town)
{
  for (int row = 0; row < ww_table_count (town->map->shapes); row++)
    if (((const WwShape *) ww_table_at (town->map->shapes, row))->kind != WW_SHAPE_STREET)
      ww_plots_add_shape (town->plots, ww_table_at (town->map->shapes, row));
}

static void
lay_site (WwTown *town, int attempt)
{
  town->attempt = attempt;
  ww_town_lay_water (town);
  ww_town_lay_outline (town);
  ww_town_set_frame (town);
  respect_kept (town);
  ww_town_lay_roads (town);
}

/* Begins @town with the first water that leaves its roads true, or else with the best. */
static void
found (WwTown *town, WwMap *map, const WwPlanSite *site, WwPlanWriter *writer)
{
  float truest = -1;
  int best = 0;

  for (int attempt = 0; attempt <= MOST_ATTEMPTS; attempt++) {
    town_init (town, map, site, writer);
    lay_site (town, attempt < MOST_ATTEMPTS ? attempt : best);
    if (town->trueness >= TRUE_ENOUGH || attempt == MOST_ATTEMPTS)
      return;
    if (town->trueness > truest) {
      truest = town->trueness;
      best = attempt;
    }
    town_clear (town);
  }
}

void
ww_town_build (WwMap *map, const WwPlanSite *site, WwPlanWriter *writer)
{
  g_return_if_fail (map != NULL && map->plan->seed != NULL && site != NULL && writer != NULL);

  WwTown town;

  found (&town, map, site, writer);
  ww_town_face_roads (&town);
  ww_town_spread_density (&town);
  ww_town_add_water (&town);
  ww_town_adopt_streets (&town);
  ww_town_lay_market (&town);
  if (town.has_castle)
    ww_town_raise_castle (&town);
  if (town.has_walls)
    ww_town_raise_walls (&town);
  ww_town_lay_rings (&town);
  ww_town_build_minster (&town);
  ww_town_lay_lanes (&town);
  ww_town_build_piers (&town);
  ww_town_build_public (&town);
  ww_town_build_houses (&town);
  ww_town_add_streets (&town);
  ww_town_name_districts (&town);
  ww_town_plant_woods (&town);
  ww_town_lay_country (&town);
  ww_town_number_landmarks (&town);
  town_clear (&town);
}
