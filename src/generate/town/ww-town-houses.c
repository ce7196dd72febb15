/* Houses are built wherever one could stand. Only as many as the town needs are then kept: all of
 * the close-built part, and fewer and fewer further out. */
#include "generate/town/ww-town-private.h"

#define CROFT_DENSITY 0.9f /* below which a house may have a garden behind it */

typedef struct {
  float rank;
  int index;
} Ranked;

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Ranked *left = a, *right = b;

  return left->rank != right->rank ? WW_COMPARE (left->rank, right->rank)
                                   : WW_COMPARE (left->index, right->index);
}

static float
rank_house (WwTown *town, const WwHouse *house)
{
  if (house->density >= WW_CLOSE_BUILT)
    return 0.02f * ww_point_distance (house->front, town->centre) / town->radius;
  return ww_town_random (town, 0.1f, 1) / ww_max (house->density, 0.001f);
}

static int
count_buildings (const WwMap *map)
{
  int count = 0;

  for (int row = 0; row < ww_table_count (map->shapes); row++)
    count += ((const WwShape *) ww_table_at (map->shapes, row))->kind == WW_SHAPE_BUILDING;
  return count;
}

static void
thin_out (WwTown *town)
{
  g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (Ranked)), all = town->houses;
  guint wanted = MAX (town->n_houses - count_buildings (town->map), town->n_houses / 2);

  for (guint i = 0; i < all->len; i++)
    g_array_append_val (ranked,
                        ((Ranked){ rank_house (town, &g_array_index (all, WwHouse, i)), (int) i }));
  g_array_sort (ranked, compare_ranks);
  town->houses = g_array_new (FALSE, FALSE, sizeof (WwHouse));
  for (guint i = 0; i < ranked->len; i++) {
    const WwHouse *house = &g_array_index (all, WwHouse, g_array_index (ranked, Ranked, i).index);

    if (i < wanted) {
      g_array_append_val (town->houses, *house);
      g_array_index (town->streets, WwStreet, house->street).is_used = TRUE;
    } else {
      ww_plots_remove (town->plots, house->owner);
    }
  }
}

static void
plant_in (WwTown *town, const WwConvex *garden)
{
  WwPoint middle = ww_polygon_centroid (WW_CORNERS (garden));

  for (int i = 0; i < garden->count; i++)
    if (ww_random_chance (&town->random, 0.08f + 0.3f * town->site->woods))
      ww_points_add (town->trees,
                     ww_point_lerp (middle, garden->corners[i], ww_town_random (town, 0.3f, 0.7f)));
}

/* A croft lies behind its house, and is either a small field or a garden with trees. */
static void
add_croft (WwTown *town, const WwHouse *house)
{
  WwPoint along = ww_vector_scale (ww_vector_right (house->inward), -1);
  float behind = ww_convex_reach (&house->body, house->inward) -
                 ww_vector_dot (house->inward, house->front) + 1.2f;
  float half = ww_convex_extent (&house->body, along) / 2 + ww_town_random (town, 1, 5),
        depth = ww_town_random (town, 13, town->is_village ? 34 : 22);
  WwPoint middle = ww_point_step (house->front, house->inward, behind);
  WwConvex croft = ww_convex_beside (ww_point_step (middle, along, -half),
                                     ww_point_step (middle, along, half), depth);

  if (!ww_plots_fit (town->plots, &croft, ww_point_step (middle, house->inward, 0.55f * depth)) ||
      ww_convex_area (&croft) < ww_max (0.7f * half * depth, 90) ||
      ww_convex_sharpness (&croft) > 0.6f)
    return;
  ww_plots_add_house (town->plots, &croft, 0.7f);
  if (ww_random_chance (&town->random, 0.35f)) {
    ww_plan_add_shape (town->map, WW_SHAPE_FIELD, WW_CORNERS (&croft));
    return;
  }
  ww_plan_add_shape (town->map, WW_SHAPE_GREEN, WW_CORNERS (&croft));
  plant_in (town, &croft);
}

/* A tree may stand in the yard, if that has room. */
static void
plant_behind (WwTown *town, const WwHouse *house)
{
  WwPoint p = ww_point_step (house->front, house->inward, ww_town_random (town, 17, 24));

  if (!ww_plots_find_nearest (town->plots, WW_OBSTACLES_SOLID, p, 3.2f, NULL) &&
      ww_plots_is_open (town->plots, p))
    ww_points_add (town->trees, p);
}

void
ww_town_build_houses (WwTown *town)
{
  WwHousing housing = { .plots = town->plots,
                        .random = &town->random,
                        .frame = ww_rect_grow (town->frame, -5),
                        .get_density = ww_town_get_density,
                        .data = town,
                        .houses = town->houses };

  for (guint i = 0; i < town->streets->len; i++) {
    const WwStreet *street = &g_array_index (town->streets, WwStreet, i);

    ww_housing_line_street (&housing, WW_POINTS (street->points), street->width, (int) i);
  }
  thin_out (town);
  ww_town_prune_lanes (town);
  for (guint i = 0; i < town->houses->len; i++) {
    g_autoptr (GArray) ring =
        ww_housing_finish (&housing, &g_array_index (town->houses, WwHouse, i));

    ww_plan_add_shape (town->map, WW_SHAPE_BUILDING, WW_POINTS (ring));
  }
  for (guint i = 0; i < town->houses->len; i++) {
    const WwHouse *house = &g_array_index (town->houses, WwHouse, i);

    if (house->density < CROFT_DENSITY &&
        ww_random_chance (&town->random, 0.85f * ww_min (town->site->fields + 0.3f, 1)))
      add_croft (town, house);
    else if (ww_random_chance (&town->random, 0.08f + 0.25f * town->site->fields))
      plant_behind (town, house);
  }
}
