/* The country around the town. It is divided into large blocks, each with its own grain, and those
 * are halved until they are the size of a field. Fields lie nearest, and woods furthest out. */
#include "generate/town/ww-town-private.h"

#include <string.h>

#include "geometry/ww-search.h"

#define HEDGE 1.3f     /* that a field leaves free on each side */
#define GROUP_SIDE 160 /* of the squares whose single trees are one shape */
#define MOST_HALVINGS 12

typedef enum {
  USE_NONE,
  USE_CROPS,
  USE_PASTURE,
  USE_ORCHARD,
} Use;

typedef struct {
  WwTown *town;
  float side;     /* of a usual field */
  float crown;    /* the diameter of a tree */
  WwPoint grain;  /* of the block */
  float slimness; /* of its fields: their length over their width */
} Country;

static float
get_crown (const WwTown *town)
{
  return ww_clamp (6 + town->frame.x1 / 380, 7, 14);
}

/* How far @p is from the town. It is about 1 in the corners of the frame. */
static float
measure_remoteness (const WwTown *town, WwPoint p)
{
  return ww_max (ww_town_measure_outline (town, p), 0) / (0.34f * town->frame.x1);
}

/* From −1 where the soil is best to 1 where it is worst. */
static float
measure_wildness (const WwTown *town, WwPoint p)
{
  return 0.78f * ww_town_noise (town, 6, p, 0.27f * town->frame.x1) +
         0.22f * ww_town_noise (town, 7, p, 0.07f * town->frame.x1);
}

static WwCrossing
cross_wood (int inner, int outer, gconstpointer data)
{
  return (WwCrossing){ .at = 0.5f, .freedom = 0.5f };
}

void
ww_town_plant_woods (WwTown *town)
{
  const WwMesh *mesh = town->mesh;
  g_autofree int *labels = ww_mesh_new_labels (mesh);
  float crown = 1.25f * get_crown (town), clearance = 0.85f * mesh->spacing + 0.3f * crown;

  for (int cell = 0; cell < mesh->n_cells && town->site->woods > 0; cell++) {
    WwPoint p = mesh->sites[cell];

    if (ww_town_get_density (p, town) < 0.3f &&
        0.7f * measure_wildness (town, p) + 0.7f * town->site->woods +
                0.8f * measure_remoteness (town, p) >
            0.85f &&
        ww_plots_is_open (town->plots, p) &&
        !ww_plots_find_nearest (town->plots, WW_OBSTACLES_SOLID, p, clearance, NULL))
      labels[cell] = 0;
  }

  g_autoptr (WwPieces) woods = ww_pieces_find (mesh, labels);
  g_autoptr (WwOutlines) outlines =
      ww_outlines_trace (mesh, woods->of_cell, cross_wood, NULL, NULL);

  for (int i = 0; i < woods->count; i++) {
    g_autoptr (GArray) ring =
        woods->pieces[i].n_cells > 3 ? ww_town_trace_patch (town, outlines, i) : NULL;
    WwShape *wood = ring != NULL ? ww_town_add (town, WW_SHAPE_WOOD, WW_POINTS (ring)) : NULL;

    if (wood != NULL)
      wood->breadth = ww_round_to (crown, 2);
  }
}

static Use
choose_use (const Country *ctx, WwPoint p)
{
  WwTown *town = ctx->town;
  float out = measure_remoteness (town, p), luck = ww_town_random (town, 0, 1);

  if (town->site->fields * 1.05f - 0.8f * out - 0.3f * measure_wildness (town, p) +
          0.3f * ww_town_noise (town, 8, p, 0.16f * town->frame.x1) <
      0.2f + 0.15f * luck)
    return USE_NONE;
  if (luck < 0.2f - 0.4f * out)
    return USE_ORCHARD;
  return luck > 0.82f || ww_town_measure_water (town, p) < 0.55f * ctx->side ? USE_PASTURE
                                                                             : USE_CROPS;
}

static void
plant_hedge (const Country *ctx, const WwConvex *field)
{
  WwTown *town = ctx->town;

  for (int i = 0; i < field->count; i++) {
    WwPoint from = field->corners[i], to = field->corners[(i + 1) % field->count];
    float length = ww_point_distance (from, to), along = ww_town_random (town, 0, length);

    if (!ww_random_chance (&town->random, 0.04f + 0.22f * town->site->woods))
      continue;
    for (int count = 1 + ww_random_index (&town->random, 5); count > 0 && along < length; count--) {
      WwPoint p = ww_point_lerp (from, to, along / length);

      if (!ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET, p, 0.3f * ctx->crown, NULL))
        ww_points_add (town->trees, p);
      along += ctx->crown * ww_town_random (town, 0.6f, 1.1f);
    }
  }
}

static void
put_to_use (const Country *ctx, WwConvex *plot, Use use)
{
  static const WwShapeKind kinds[] = {
    [USE_CROPS] = WW_SHAPE_FIELD, [USE_PASTURE] = WW_SHAPE_GREEN, [USE_ORCHARD] = WW_SHAPE_ORCHARD
  };
  WwTown *town = ctx->town;

  if (use == USE_NONE) {
    if (ww_random_chance (&town->random, 0.8f * town->site->woods))
      ww_points_add (town->trees, ww_point_lerp (ww_polygon_centroid (WW_CORNERS (plot)),
                                                 plot->corners[0], 0.5f));
    return;
  }

  WwShape *shape = ww_plan_add_shape (town->map, kinds[use], WW_CORNERS (plot));

  if (shape != NULL && shape->breadth > 0)
    shape->breadth = ww_round_to (0.72f * ctx->crown, 2);
  plant_hedge (ctx, plot);
}

/* Fits the plot among what is built. FALSE if that would cost too much of it. */
static gboolean
try_plot (const Country *ctx, const WwConvex *whole, WwPoint middle)
{
  WwConvex plot = *whole;
  float area = ww_convex_area (whole);

  if (!ww_plots_fit (ctx->town->plots, &plot, middle) || ww_convex_area (&plot) < 0.66f * area)
    return FALSE;
  ww_convex_inset (&plot, HEDGE * sqrtf (ctx->side / 40));
  ww_convex_simplify (&plot, 0.6f);
  if (ww_convex_area (&plot) > 0.1f * ww_square (ctx->side) && ww_convex_sharpness (&plot) < 0.85f)
    put_to_use (ctx, &plot, choose_use (ctx, middle));
  return TRUE;
}

/* A plot is cut along a road or a shore that runs through it, and otherwise with the grain. */
static void
choose_cut (const Country *ctx, const WwConvex *plot, WwPoint *at, WwPoint *normal)
{
  WwTown *town = ctx->town;
  WwPoint across = ww_vector_right (ctx->grain);
  float length = ww_convex_extent (plot, ctx->grain), width = ww_convex_extent (plot, across);
  WwContact contact;

  if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET | WW_OBSTACLE_BARRIER, *at,
                             0.24f * ww_min (length, width), &contact) &&
      ww_polygon_contains (WW_CORNERS (plot), contact.at) &&
      ww_polygon_distance (WW_CORNERS (plot), contact.at) > 0.15f * ctx->side) {
    *at = contact.at;
    *normal = ww_vector_right (contact.way);
    return;
  }
  *normal = ww_vector_turn (length > ctx->slimness * width ? ctx->grain : across,
                            ww_town_random (town, -0.045f, 0.045f));
  *at = ww_point_step (*at, *normal,
                       ww_town_random (town, -0.13f, 0.13f) * ww_convex_extent (plot, *normal));
}

static void
divide (const Country *ctx, const WwConvex *plot, int depth)
{
  float area = ww_convex_area (plot), usual = ww_square (ctx->side);

  if (area < 0.13f * usual || depth > MOST_HALVINGS)
    return;

  WwPoint at = ww_polygon_centroid (WW_CORNERS (plot)), normal;

  if (area < usual * ww_town_random (ctx->town, 1, 2.1f)) {
    if (!ww_plots_is_open (ctx->town->plots, at) &&
        !ww_plots_find_nearest (ctx->town->plots, WW_OBSTACLE_BARRIER, at, ctx->side / 2, NULL))
      return;
    if (ww_town_measure_outline (ctx->town, at) < 0 && !ctx->town->is_village)
      return;
    if (try_plot (ctx, plot, at) || area < 0.3f * usual)
      return;
  }
  choose_cut (ctx, plot, &at, &normal);
  for (int side = -1; side <= 1; side += 2) {
    WwConvex half = *plot;

    ww_convex_clip (&half, ww_vector_scale (normal, (float) side),
                    (float) side * ww_vector_dot (normal, at));
    divide (ctx, &half, depth + 1);
  }
}

static void
divide_block (Country *ctx, const GArray *corners)
{
  WwTown *town = ctx->town;
  WwConvex block = { .count = (int) MIN (corners->len, WW_MOST_CONVEX_CORNERS) };
  WwContact road;

  memcpy (block.corners, corners->data, block.count * sizeof (WwPoint));
  ctx->grain = ww_polygon_find_axis (WW_CORNERS (&block));
  if (ww_plots_find_nearest (town->plots, WW_OBSTACLE_STREET,
                             ww_polygon_centroid (WW_CORNERS (&block)), 2.2f * ctx->side, &road))
    ctx->grain = ww_vector_right (road.way);
  ctx->slimness = ww_town_random (town, 1.2f, 3.6f);
  divide (ctx, &block, 0);
}

static int
find_group (WwPoint p)
{
  return ww_floor (p.y / GROUP_SIDE) * 10000 + ww_floor (p.x / GROUP_SIDE);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return WW_COMPARE (find_group (*(const WwPoint *) a), find_group (*(const WwPoint *) b));
}

static void
add_trees (WwTown *town, float crown)
{
  const WwPoint *trees = (const WwPoint *) town->trees->data;

  g_array_sort (town->trees, compare_groups);
  for (guint first = 0, end = 1; first < town->trees->len; end++) {
    if (end < town->trees->len && find_group (trees[end]) == find_group (trees[first]))
      continue;

    WwShape *shape =
        ww_plan_add_shape (town->map, WW_SHAPE_TREES, trees + first, (int) (end - first));

    if (shape != NULL)
      shape->breadth = ww_round_to (crown, 2);
    first = end;
  }
}

void
ww_town_lay_country (WwTown *town)
{
  Country ctx = { .town = town,
                  .side = ww_clamp (22 + town->frame.x1 / 42, 32, 100),
                  .crown = get_crown (town) };
  int n_blocks = MAX ((int) (town->frame.x1 * town->frame.y1 / (15 * ww_square (ctx.side))), 4);
  g_autoptr (WwMesh) blocks =
      ww_mesh_new_jittered (ww_hash (town->seed, 9), n_blocks, town->frame.x1, town->frame.y1);
  g_autoptr (GArray) corners = ww_points_new ();

  for (int cell = 0; cell < blocks->n_cells; cell++) {
    ww_mesh_get_corners (blocks, cell, corners);
    divide_block (&ctx, corners);
  }
  add_trees (town, ww_min (ctx.crown, 11));
}
