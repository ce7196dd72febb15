#include "generate/charts/ww-chart-plan.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "geometry/ww-search.h"
#include "model/ww-region-grid.h"

/* Lengths are in sides of a square. */
#define BENDING 0.5f /* how far the squares are bent, at most */
#define BEND_WAVELENGTH 1.7f
#define FRAYING 0.16f /* likewise, for the finer bends */
#define FRAY_WAVELENGTH 0.45f
#define COAST_SPREAD 0.56f  /* how far a square's being land or sea is felt */
#define GROUND_SPREAD 0.27f /* likewise for its landform and biome */
#define HEART_RADIUS 0.24f  /* around a region's centre, which is always land */
#define LOCATION_ROOM 0.06f /* of land around a location */
#define ANCHOR_REACH 0.2f   /* from a centre or a location, to where the squares bend freely */
#define LAKE_RADIUS 0.34f

#define LAKE_SHORE 0.4f   /* how far inland a lake begins, at least */
#define RAGGEDNESS 0.85f  /* of the coast */
#define LAKE_BENDING 0.4f /* of that of the squares, so that a lake stays in its region */
/* How much a square of sea counts against one of land. On the chart that is less, or a region on
 * its own would all but drown. Beyond the chart it is more, so that the sea shows on the map. */
#define INNER_SEA_WEIGHT 0.55f
#define OUTER_SEA_WEIGHT 1.7f
#define ISLAND_SHARE 0.42f    /* of land, in a region of islands */
#define OUTER_SEA_CHANCE 0.6f /* beside a region that says nothing of its ground */
#define GRAIN 2048

typedef enum {
  NOISE_BENDS = 0,
  NOISE_FRAYS = 16,
  NOISE_COAST = 32,
  NOISE_ISLANDS = 48,
  NOISE_OUTER_SEA = 64,
} Noise;

/* A place that has to be on dry ground of its own region. */
typedef struct {
  WwPoint at;   /* in squares from the map's corner */
  float radius; /* of the land around it; 0 for the middle of a sea */
  gboolean is_location;
} Anchor;

struct WwChartPlan {
  const WwMap *chart;
  guint32 seed;
  int columns, rows;
  GHashTable *squares; /* the WwRegionGround of each that has a region, by its gint64 number */
  GArray *anchors;
};

typedef struct {
  const WwChartPlan *plan;
  const WwMesh *mesh;
  const int *anchors; /* by cell, the nearest; or WW_NONE */
  WwChartWishFunc func;
  gpointer data;
} Visit;

static WwPoint
to_squares (const WwChartPlan *plan, WwPoint p)
{
  return (WwPoint){ p.x / (float) plan->chart->region_grid->width,
                    p.y / (float) plan->chart->region_grid->height };
}

static gint64
number_square (const WwChartPlan *plan, int column, int row)
{
  return (gint64) CLAMP (row, 0, plan->rows - 1) * plan->columns +
         CLAMP (column, 0, plan->columns - 1);
}

/* Where regions share a square, the first that says anything decides. */
static void
add_region (WwChartPlan *plan, const WwRegion *region)
{
  WwPoint centre = to_squares (plan, ww_rect_centre (ww_region_get_rect (plan->chart, region)));
  gint64 number = number_square (plan, ww_floor (centre.x), ww_floor (centre.y));
  WwRegionGround ground = ww_region_get_ground (region),
                 *first = g_hash_table_lookup (plan->squares, &number);

  if (first != NULL) {
    if (first->landform == WW_REGION_AUTOMATIC)
      first->landform = ground.landform;
    if (first->biome == WW_BIOME_UNKNOWN)
      first->biome = ground.biome;
    first->is_by_sea |= ground.is_by_sea;
    return;
  }

  Anchor anchor = { .at = centre };

  if (ground.landform != WW_REGION_SEA)
    anchor.radius = ground.landform == WW_REGION_ISLANDS ? LOCATION_ROOM : HEART_RADIUS;
  g_array_append_val (plan->anchors, anchor);
  g_hash_table_insert (plan->squares, g_memdup2 (&number, sizeof number),
                       g_memdup2 (&ground, sizeof ground));
}

static void
add_location (WwChartPlan *plan, const WwLocation *location)
{
  float radius = (float) (location->radius / plan->chart->region_grid->width);
  Anchor anchor = { .at = to_squares (plan, ww_location_point (location)),
                    .radius = LOCATION_ROOM + ww_min (radius, LOCATION_ROOM) / 2,
                    .is_location = TRUE };

  g_array_append_val (plan->anchors, anchor);
}

WwChartPlan *
ww_chart_plan_new (const WwMap *chart, const char *seed)
{
  g_return_val_if_fail (chart != NULL && seed != NULL, NULL);

  WwChartPlan *plan = g_new (WwChartPlan, 1);
  WwRandom random = ww_random_new (seed, "chart ground");

  plan->chart = chart;
  plan->seed = ww_random_next (&random);
  plan->columns = MAX ((int) rint (chart->info->width / chart->region_grid->width), 1);
  plan->rows = MAX ((int) rint (chart->info->height / chart->region_grid->height), 1);
  plan->squares = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  plan->anchors = g_array_new (FALSE, FALSE, sizeof (Anchor));
  for (int row = 0; row < ww_table_count (chart->regions); row++)
    if (!((const WwRegion *) ww_table_at (chart->regions, row))->unplaced)
      add_region (plan, ww_table_at (chart->regions, row));
  for (int row = 0; row < ww_table_count (chart->locations); row++)
    if (!((const WwLocation *) ww_table_at (chart->locations, row))->unplaced)
      add_location (plan, ww_table_at (chart->locations, row));
  return plan;
}

void
ww_chart_plan_free (WwChartPlan *plan)
{
  g_hash_table_unref (plan->squares);
  g_array_unref (plan->anchors);
  g_free (plan);
}

const WwMap *
ww_chart_plan_get_chart (const WwChartPlan *plan)
{
  g_return_val_if_fail (plan != NULL, NULL);

  return plan->chart;
}

static gboolean
is_outside (const WwChartPlan *plan, int column, int row)
{
  return column < 0 || row < 0 || column >= plan->columns || row >= plan->rows;
}

/* NULL for a square that has no region, which is sea. A region at the edge of the chart goes on
 * beyond it, unless it is by the sea. A chart with no regions at all is one land. */
static const WwRegionGround *
find_ground (const WwChartPlan *plan, int column, int row)
{
  static const WwRegionGround any = { 0 };
  gint64 number = number_square (plan, column, row);
  const WwRegionGround *ground =
      g_hash_table_size (plan->squares) > 0 ? g_hash_table_lookup (plan->squares, &number) : &any;

  if (ground == NULL || !is_outside (plan, column, row))
    return ground;
  if (ground->is_by_sea)
    return NULL;
  if (ground->landform != WW_REGION_AUTOMATIC || ground->biome != WW_BIOME_UNKNOWN)
    return ground;
  return ww_hash_unit (ww_hash (plan->seed + NOISE_OUTER_SEA, column), row) < OUTER_SEA_CHANCE
             ? NULL
             : ground;
}

static float
get_land_share (const WwRegionGround *ground)
{
  if (ground == NULL || ground->landform == WW_REGION_SEA)
    return 0;
  return ground->landform == WW_REGION_ISLANDS ? ISLAND_SHARE : 1;
}

static float
measure_to_centre (WwPoint p, int column, int row)
{
  return ww_point_distance (p, (WwPoint){ (float) column + 0.5f, (float) row + 0.5f });
}

/* The mean over the squares around @p of how much of each is land. */
static float
blend_land (const WwChartPlan *plan, WwPoint p)
{
  float land = 0, total = 0;

  for (int row = ww_floor (p.y - 1.5f); row <= ww_floor (p.y + 1.5f); row++) {
    for (int column = ww_floor (p.x - 1.5f); column <= ww_floor (p.x + 1.5f); column++) {
      const WwRegionGround *ground = find_ground (plan, column, row);
      float weight = ww_bell (measure_to_centre (p, column, row), 0, COAST_SPREAD);

      if (ground == NULL)
        weight *= is_outside (plan, column, row) ? OUTER_SEA_WEIGHT : INNER_SEA_WEIGHT;
      land += weight * get_land_share (ground);
      total += weight;
    }
  }
  return land / total;
}

static void
blend_grounds (const WwChartPlan *plan, WwPoint p, WwChartWish *wish)
{
  /* Far from every region, nothing is asked. */
  float total = wish->landforms[WW_REGION_AUTOMATIC] = wish->biomes[WW_BIOME_UNKNOWN] = 1e-5f;

  for (int row = ww_floor (p.y) - 1; row <= ww_floor (p.y) + 1; row++) {
    for (int column = ww_floor (p.x) - 1; column <= ww_floor (p.x) + 1; column++) {
      const WwRegionGround *ground = find_ground (plan, column, row);
      float weight = ww_bell (measure_to_centre (p, column, row), 0, GROUND_SPREAD);

      if (ground == NULL)
        continue;
      wish->landforms[ground->landform] += weight;
      wish->biomes[ground->biome] += weight;
      total += weight;
    }
  }
  for (int landform = 0; landform < WW_N_REGION_LANDFORMS; landform++)
    wish->landforms[landform] /= total;
  for (int biome = 0; biome < WW_N_BIOMES; biome++)
    wish->biomes[biome] /= total;
}

/* About 1 in the middle of a lake, and 0 at its shore. A lake keeps off the edges of its square,
 * because it would drain away at the edge of the map. */
static float
measure_lake (const WwChartPlan *plan, WwPoint p, WwPoint bent, float noise)
{
  int column = ww_floor (p.x), row = ww_floor (p.y);
  const WwRegionGround *ground = find_ground (plan, column, row);

  if (ground == NULL || ground->landform != WW_REGION_LAKE)
    return -1;

  float distance = measure_to_centre (ww_point_lerp (p, bent, LAKE_BENDING), column, row),
        outwards = ww_max (fabsf (p.x - (float) column - 0.5f), fabsf (p.y - (float) row - 0.5f));

  return 1 - distance / LAKE_RADIUS + noise / 2 - 1.5f * ww_smoothstep (0.32f, 0.5f, outwards);
}

static WwPoint
bend (const WwChartPlan *plan, WwPoint p)
{
  ww_noise_warp (plan->seed + NOISE_BENDS, BEND_WAVELENGTH, BENDING, 2, &p.x, &p.y);
  ww_noise_warp (plan->seed + NOISE_FRAYS, FRAY_WAVELENGTH, FRAYING, 3, &p.x, &p.y);
  return p;
}

/* @anchor is the nearest to @p, or NULL. */
static WwChartWish
find_wish (const WwChartPlan *plan, WwPoint p, const Anchor *anchor)
{
  WwChartWish wish = { 0 };
  WwPoint bent = bend (plan, p);
  float land = blend_land (plan, bent);
  float distance = anchor != NULL ? ww_point_distance (p, anchor->at) : G_MAXFLOAT;
  float ragged = ww_noise_fbm (plan->seed + NOISE_COAST, 1.15f * p.x, 1.15f * p.y, 6, 0.6f),
        islands = ww_noise_fbm (plan->seed + NOISE_ISLANDS, 3.6f * p.x, 3.6f * p.y, 4, 0.55f);

  blend_grounds (plan, ww_point_lerp (p, bent, ww_smoothstep (0, ANCHOR_REACH, distance)), &wish);
  wish.inland = 2 * land - 1 + RAGGEDNESS * ragged;
  wish.inland =
      ww_lerp (wish.inland, islands - 0.08f,
               wish.landforms[WW_REGION_ISLANDS] * ww_smoothstep (0, ISLAND_SHARE / 2, land));
  wish.inland = ww_lerp (wish.inland, -0.7f, ww_square (wish.landforms[WW_REGION_SEA]));
  wish.lake = measure_lake (plan, p, bent, islands);
  wish.inland = ww_max (wish.inland, wish.lake + LAKE_SHORE);
  if (anchor != NULL && anchor->radius > 0) {
    float room = 1 - distance / (anchor->radius * (1 + 0.9f * islands));

    wish.inland = ww_max (wish.inland, 3 * anchor->radius * room);
    if (anchor->is_location)
      wish.lake = ww_min (wish.lake, -0.3f - room);
  }
  return wish;
}

static void
visit_cells (int begin, int end, gpointer data)
{
  const Visit *ctx = data;

  for (int cell = begin; cell < end; cell++) {
    int nearest = ctx->anchors[cell];
    WwChartWish wish = find_wish (
        ctx->plan, to_squares (ctx->plan, ctx->mesh->sites[cell]),
        nearest != WW_NONE ? &g_array_index (ctx->plan->anchors, Anchor, nearest) : NULL);

    ctx->func (cell, &wish, ctx->data);
  }
}

void
ww_chart_plan_visit (const WwChartPlan *plan, const WwMesh *mesh, WwChartWishFunc func,
                     gpointer data)
{
  g_return_if_fail (plan != NULL && mesh != NULL && func != NULL);

  const WwRegionGrid *grid = plan->chart->region_grid;
  g_autoptr (WwSearch) search = ww_search_new (mesh);

  /* The locations come last in the array. They go first here, to win a cell that has both. */
  for (int i = (int) plan->anchors->len - 1; i >= 0; i--) {
    WwPoint at = g_array_index (plan->anchors, Anchor, i).at;

    ww_search_add_source (search,
                          ww_mesh_find_cell (mesh, (WwPoint){ at.x * (float) grid->width,
                                                              at.y * (float) grid->height }),
                          i, 0);
  }
  ww_search_spread (search, (float) grid->width, NULL, NULL);
  ww_parallel_for (
      mesh->n_cells, GRAIN, visit_cells,
      &(Visit){ .plan = plan, .mesh = mesh, .anchors = search->owner, .func = func, .data = data });
}
