#include "edit/ww-mountains.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "edit/ww-coarse-relief.h"
#include "edit/ww-lake-basins.h"
#include "edit/ww-lowland.h"
#include "edit/ww-ridges.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

/* Heights are shares of the range above the sea. */
#define FOOT 0.45f        /* the height that a range stands on, at most */
#define SEA_FOOT (-0.1f)  /* and at least */
#define TREELESS 0.6f     /* the height from which a cell is painted as mountain */
#define FULL_SIZE 60.f    /* km of radius; a narrower range is lower */
#define MASSIF_SIZE 260.f /* km */
#define SHORE_WIDTH 35.f  /* km over which a range rises from ground that stays low */
#define FULL_UPLIFT 0.2f  /* from which the range has wholly replaced the old ground */
#define GRAIN 512

typedef struct {
  WwMap *map;
  const WwFootprint *footprint;
  WwRidges *ridges;
  guint8 *low;        /* marks the ground that stays low */
  WwSearch *from_low; /* the distance from that, up to the shore's width */
  float shore, sea_level;
  WwCoarseRelief *relief;
  float *elevation;
  guint8 *landform, *painted, *raised;
} Range;

static float
cost_within (int from, const WwSide *side, int owner, gpointer data)
{
  const Range *range = data;

  return range->footprint->distance[side->cell] < G_MAXFLOAT && !range->low[side->cell]
             ? side->distance
             : WW_IMPASSABLE;
}

/* The sea keeps its shore. Lakes and the user's other work give way only to the brush itself. */
static gboolean
stays_low (const Range *range, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (range->map);
  int painted = terrain->cells.painted_landform[cell];

  if (ww_terrain_is_sea (terrain, cell))
    return range->footprint->distance[cell] > 2 * range->footprint->radius ||
           ww_ridges_get_uplift (range->ridges, cell) <= 0;
  return range->footprint->distance[cell] > 0.7f * range->footprint->radius &&
         ((ww_terrain_is_lake (terrain, cell) && !ww_is_chance_lake (range->map, cell)) ||
          ww_terrain_has_drawn_river (terrain, cell) ||
          (painted != WW_UNPAINTED && painted != WW_LANDFORM_MOUNTAIN));
}

static void
mark_low_ground (int begin, int end, gpointer data)
{
  const Range *range = data;

  for (int i = begin; i < end; i++)
    range->low[range->footprint->cells[i]] = stays_low (range, range->footprint->cells[i]);
}

static void
spread_from_low_ground (Range *range)
{
  const WwMesh *mesh = range->footprint->mesh;

  ww_parallel_for (range->footprint->count, GRAIN, mark_low_ground, range);
  WW_FOR_EACH_MARKED (cell, mesh, range->low) {
    gboolean at_edge = FALSE;

    WW_FOR_EACH_SIDE (side, mesh, cell)
      at_edge |= !range->low[side->cell];
    if (at_edge)
      ww_search_add_source (range->from_low, cell, 0, 0);
  }
  ww_search_spread (range->from_low, range->shore, cost_within, range);
}

/* The share of the way to the summits that @uplift raises @cell, as for a generated chain. */
static float
measure_rise (const Range *range, int cell, float uplift)
{
  const WwMesh *mesh = range->footprint->mesh;
  float km = ww_reference_km (mesh);
  float massifs =
      ww_noise_ridged (range->footprint->seed + 144, mesh->sites[cell].x * km / MASSIF_SIZE,
                       mesh->sites[cell].y * km / MASSIF_SIZE, 3);

  return sqrtf (uplift) * ww_smoothstep (0, 0.55f, uplift) * (0.85f + 0.28f * massifs) *
         ww_lerp (0.9f, 1, ww_saturate (range->footprint->radius * km / FULL_SIZE)) *
         ww_min (range->from_low->cost[cell], range->shore) / range->shore;
}

static void
lift (int begin, int end, gpointer data)
{
  const Range *range = data;
  WwCoarseRelief *relief = range->relief;

  for (int site = begin; site < end; site++) {
    int cell = relief->cells[site];
    float uplift = ww_ridges_get_uplift (range->ridges, cell);

    if (uplift <= 0 || range->low[cell])
      continue;

    float foot = ww_clamp ((relief->elevation[site] - range->sea_level) / (1 - range->sea_level),
                           SEA_FOOT, FOOT);
    float height = ww_min (ww_lerp (foot, 1.02f, measure_rise (range, cell, uplift)), 1);

    relief->elevation[site] =
        ww_max (relief->elevation[site], ww_lerp (range->sea_level, 1, height));
    relief->ruggedness[site] = ww_saturate (uplift);
    relief->erodibility[site] = ww_saturate (uplift / FULL_UPLIFT);
  }
}

static gboolean
is_on_line (const WwFootprint *footprint, int cell)
{
  return footprint->depth == NULL &&
         footprint->distance[cell] <= ww_min (0.8f * footprint->mesh->spacing, footprint->radius);
}

static void
take_relief (int begin, int end, gpointer data)
{
  const Range *range = data;
  const WwCoarseRelief *relief = range->relief;
  const WwFootprint *footprint = range->footprint;
  float *elevation = range->elevation;
  guint8 *landform = range->landform, *painted = range->painted;
  WwMeshSample sample = { .triangle = WW_NONE };

  for (int cell = begin; cell < end; cell++) {
    if (footprint->distance[cell] >= footprint->radius + footprint->shelf ||
        (range->low[cell] && !is_on_line (footprint, cell)))
      continue;
    ww_coarse_relief_locate (relief, cell, &sample);

    float share = ww_mesh_sample_field (&sample, relief->erodibility), target = elevation[cell];

    if (share > 0)
      target = ww_lerp (target, ww_coarse_relief_refine (relief, cell, &sample), share);
    if (is_on_line (footprint, cell))
      target = ww_max (target, ww_lerp (range->sea_level, 1, FOOT));
    if (target == elevation[cell] || target <= range->sea_level)
      continue;
    range->raised[cell] = TRUE;
    elevation[cell] = target;
    painted[cell] = WW_UNPAINTED;
    if (ww_landform_is_water (landform[cell]))
      landform[cell] = WW_LANDFORM_HILLS;
  }
}

static void
raise_shelf (int begin, int end, gpointer data)
{
  const Range *range = data;
  const WwFootprint *footprint = range->footprint;
  const WwTerrain *terrain = ww_map_get_terrain (range->map);
  float *elevation = range->elevation;
  float km = ww_reference_km (footprint->mesh);

  for (int i = begin; i < end; i++) {
    int cell = footprint->cells[i];
    WwPoint site = footprint->mesh->sites[cell];

    if (ww_terrain_is_sea (terrain, cell) && terrain->cells.painted_landform[cell] == WW_UNPAINTED)
      elevation[cell] = ww_shelf_get_elevation (
          footprint->seed, (WwPoint){ site.x * km, site.y * km },
          ww_max (footprint->distance[cell] - 0.9f * footprint->radius, 0) * km, range->sea_level,
          elevation[cell]);
  }
}

/* Mountains that were there @before are not worn down again. */
static void
restore_old_peaks (const Range *range, const WwTerrain *before)
{
  float *elevation = range->elevation;

  for (int i = 0; i < range->footprint->count; i++) {
    int cell = range->footprint->cells[i];

    if (before->cells.landform[cell] == WW_LANDFORM_MOUNTAIN ||
        before->cells.elevation[cell] > ww_lerp (range->sea_level, 1, TREELESS))
      elevation[cell] = ww_max (elevation[cell], before->cells.elevation[cell]);
  }
}

static void
paint_peaks (const Range *range)
{
  const WwFootprint *footprint = range->footprint;
  const float *elevation = range->elevation;
  guint8 *landform = range->landform, *painted = range->painted;

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (is_on_line (footprint, cell) ||
        (range->raised[cell] && elevation[cell] > ww_lerp (range->sea_level, 1, TREELESS)))
      landform[cell] = painted[cell] = WW_LANDFORM_MOUNTAIN;
  }
}

void
ww_raise_range (WwMap *map, const WwFootprint *footprint, const WwPoint *points, int count)
{
  g_return_if_fail (map != NULL && footprint != NULL);

  float km = ww_reference_km (footprint->mesh);
  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwRidges) ridges = ww_ridges_new (before, footprint, points, count);
  g_autoptr (WwSearch) from_low = ww_search_new (footprint->mesh);
  g_autoptr (WwCoarseRelief) relief =
      ww_coarse_relief_new (map, footprint, ww_min (WW_COARSE_SPACING, footprint->radius * km / 3));
  g_autofree guint8 *raised = g_new0 (guint8, footprint->mesh->n_cells);
  g_autofree guint8 *low = g_new0 (guint8, footprint->mesh->n_cells);
  Range range = { .map = map,
                  .footprint = footprint,
                  .ridges = ridges,
                  .low = low,
                  .from_low = from_low,
                  .shore = ww_min (SHORE_WIDTH / km, footprint->radius / 2),
                  .sea_level = (float) map->thresholds->sea_level,
                  .relief = relief,
                  .elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
                  .landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM),
                  .painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM),
                  .raised = raised };

  spread_from_low_ground (&range);
  ww_parallel_for (relief->mesh->n_cells, GRAIN, lift, &range);
  ww_coarse_relief_cut_valleys (relief);
  ww_parallel_for (footprint->mesh->n_cells, GRAIN, take_relief, &range);
  ww_parallel_for (footprint->count, GRAIN, raise_shelf, &range);
  ww_cut_gullies (map, raised);
  restore_old_peaks (&range, ww_map_get_terrain (before));
  ww_fill_dammed_valleys (map, raised);
  paint_peaks (&range);
}
