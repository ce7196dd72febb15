/* Land is about as rough within a cell of the parent as it is from one cell to the next. That sets
 * the height of the hills, which rise from the channels and are then eroded as a world is. */
#include "generate/detail/ww-uplift.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "geometry/ww-raster.h"
#include "geometry/ww-search.h"
#include "simulate/ww-erosion.h"
#include "simulate/ww-travel.h"

#define SELF_SIMILARITY 1.5f
#define WAVELENGTH 3.2f    /* cells of the parent */
#define HILL_COUNTRY 7.f   /* likewise, across a patch of hills in a plain */
#define HILL_HEIGHT 230.f  /* m, of those */
#define SLOPE_SHARE 0.58f  /* of the way between two channels, from one up to the full height */
#define FLOODPLAIN 0.22f   /* km to each side of a river of 1 m³/s */
#define WIDEST_PLAIN 0.55f /* cells of the parent */
#define CROSS_FALL 1.6f    /* times the fall along a channel */
#define LAKE_DEPTH 0.012f  /* elevation */
#define HIGHEST 0.998f     /* elevation */
#define GRAIN 4096

/* Metres of relief, from one cell of a usual world to the next. */
static const float least_relief[WW_N_LANDFORMS] = {
  [WW_LANDFORM_COAST] = 55,           [WW_LANDFORM_PLAIN] = 75,      [WW_LANDFORM_VALLEY] = 110,
  [WW_LANDFORM_HILLS] = 270,          [WW_LANDFORM_MOUNTAIN] = 1000, [WW_LANDFORM_PLATEAU] = 130,
  [WW_LANDFORM_VOLCANIC_FIELD] = 420,
};

typedef struct {
  const WwEnlargement *enlargement;
  const WwTerrain *terrain;
  const float *channels;
  float sea_level;
  float slope_width;         /* map units */
  WwRaster *height, *relief; /* the parent's, in metres */
  WwSearch *banks;           /* from the channels and the shores; the owner is the source */
  float *floors;             /* by cell: the height in metres of the nearest of those */
  float *plains;             /* likewise: half the width of its floodplain */
  float *elevation, *erodibility, *hills;
} Lifting;

static float
measure_relief (const Lifting *ctx, const float *heights, int cell)
{
  const WwTerrain *coarse = ctx->enlargement->coarse;
  float sum = 0, count = 0;

  WW_FOR_EACH_SIDE (side, coarse->mesh, cell) {
    sum += fabsf (heights[side->cell] - heights[cell]);
    count++;
  }
  /* A local map has its hills already. */
  return ww_max (SELF_SIMILARITY * sum / ww_max (count, 1),
                 (ctx->enlargement->parent->detail->is_local ? 0.4f : 1) *
                     ctx->enlargement->proportion * least_relief[coarse->cells.landform[cell]]);
}

static void
sample_parent (Lifting *ctx, const WwValleys *valleys)
{
  const WwEnlargement *enlargement = ctx->enlargement;
  const WwMesh *coarse = enlargement->coarse->mesh;
  g_autofree float *heights = g_new (float, coarse->n_cells);
  g_autofree float *reliefs = g_new0 (float, coarse->n_cells);
  WwMeshSample sample = { .triangle = WW_NONE };

  for (int cell = 0; cell < coarse->n_cells; cell++)
    heights[cell] = ww_elevation_to_metres (
        ww_terrain_is_land (enlargement->coarse, cell)
            ? ww_max (enlargement->coarse->cells.elevation[cell], ctx->sea_level)
            : valleys->levels[cell],
        ctx->sea_level);
  ctx->height = ww_raster_new (enlargement->mesh);
  ctx->relief = ww_raster_new_like (ctx->height);
  for (int i = 0; i < ww_raster_count (ctx->height); i++) {
    WwPoint p = ww_raster_position (ctx->height, i);

    ww_mesh_sample (coarse,
                    (WwPoint){ enlargement->area.x0 + p.x / enlargement->zoom,
                               enlargement->area.y0 + p.y / enlargement->zoom },
                    &sample);
    for (int k = 0; k < 3; k++)
      if (reliefs[sample.cells[k]] == 0)
        reliefs[sample.cells[k]] = measure_relief (ctx, heights, sample.cells[k]);
    ctx->height->values[i] = ww_mesh_sample_field (&sample, heights);
    ctx->relief->values[i] = ww_mesh_sample_field (&sample, reliefs);
  }

  /* This rounds off the parent's triangles. */
  int radius = (int) ww_min (0.14f * enlargement->span / ctx->height->step, 12);

  ww_raster_blur (ctx->height, radius);
  ww_raster_blur (ctx->relief, 2 * radius + 1);
}

/* Half the width of the flat ground along a channel, in map units. */
static float
get_floodplain (const Lifting *ctx, int cell)
{
  const WwMap *map = ctx->enlargement->map;
  float discharge = ctx->channels[cell] * (float) map->thresholds->flow_unit;
  float relief = ww_raster_sample (ctx->relief, ctx->terrain->mesh->sites[cell]) /
                 ctx->enlargement->proportion;

  return ww_min (FLOODPLAIN * ww_pow (discharge, 0.45f) / (float) map->info->scale,
                 WIDEST_PLAIN * ctx->enlargement->span) *
         (1 - 0.85f * ww_smoothstep (100, 600, relief));
}

/* The floor of a valley falls towards its channel more steeply than along it. Otherwise streams
 * would run beside the channel without joining it. */
static float
get_floor (const Lifting *ctx, int cell)
{
  const WwPoint *sites = ctx->terrain->mesh->sites;
  int bank = ctx->banks->owner[cell], below = bank;

  if (bank == WW_NONE)
    return ww_raster_sample (ctx->height, sites[cell]);
  for (int step = 0;
       step < 3 && ctx->channels[below] > 0 && ctx->terrain->cells.downstream[below] != WW_NONE;
       step++)
    below = ctx->terrain->cells.downstream[below];

  float bed = ww_elevation_to_metres (ctx->elevation[bank], ctx->sea_level);
  float grade = ww_max (bed - ww_elevation_to_metres (ctx->elevation[below], ctx->sea_level), 0) /
                ww_max (ww_point_distance (sites[bank], sites[below]), 1e-3f);

  return bed + CROSS_FALL * grade *
                   ww_min (ww_point_distance (sites[cell], sites[bank]),
                           0.25f * ctx->enlargement->span + ctx->terrain->mesh->spacing);
}

/* Two valleys' floors differ, and would leave a cliff along the watershed between them. */
static void
blend_floors (const Lifting *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  const WwMeshSample *samples = ww_raster_get_samples (mesh);
  g_autoptr (WwRaster) blurred = ww_raster_new (mesh);
  float span = ctx->enlargement->span;

  for (int i = 0; i < ww_raster_count (blurred); i++)
    blurred->values[i] = ww_mesh_sample_field (&samples[i], ctx->floors);
  ww_raster_blur (blurred, (int) ww_clamp (0.16f * span / blurred->step, 1, 12));
  for (int cell = 0; cell < mesh->n_cells; cell++)
    ctx->floors[cell] =
        ww_lerp (ctx->floors[cell], ww_raster_sample (blurred, mesh->sites[cell]),
                 ww_smoothstep (0.08f, 0.4f, ww_min (ctx->banks->cost[cell], span) / span));
}

static void
find_banks (Lifting *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;

  ctx->banks = ww_search_new (mesh);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    gboolean is_bank = ctx->channels[cell] > 0;

    if (!ww_terrain_is_land (ctx->terrain, cell))
      WW_FOR_EACH_SIDE (side, mesh, cell)
        is_bank |= ww_terrain_is_land (ctx->terrain, side->cell);
    ctx->plains[cell] = ctx->channels[cell] > 0 ? get_floodplain (ctx, cell) : 0;
    if (is_bank)
      ww_search_add_source (ctx->banks, cell, cell, 0);
  }
  ww_search_spread (ctx->banks, WIDEST_PLAIN * ctx->enlargement->span + ctx->slope_width,
                    ww_cost_over_land, (gpointer) ctx->terrain);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    ctx->floors[cell] = get_floor (ctx, cell);
    if (ctx->banks->owner[cell] != WW_NONE)
      ctx->plains[cell] = ctx->plains[ctx->banks->owner[cell]];
  }
  blend_floors (ctx);
  ww_mesh_smooth (mesh, ctx->plains, NULL, 3);
}

static float
get_hill_height (const Lifting *ctx, int cell)
{
  const WwEnlargement *enlargement = ctx->enlargement;
  WwPoint p = enlargement->places[cell];
  float relief = ww_raster_sample (ctx->relief, enlargement->mesh->sites[cell]);
  int origin = enlargement->origins[cell];

  /* A world's plains hide hills that are too small for it. Plains that were painted stay plains. */
  if (enlargement->parent->detail->is_local)
    return relief;

  float patch =
      ww_noise_fbm (enlargement->seed + 200, p.x / HILL_COUNTRY, p.y / HILL_COUNTRY, 2, 0.5f);

  if (enlargement->coarse->cells.biome[origin] == WW_BIOME_WETLAND)
    return relief;
  return ww_length (relief,
                    ctx->enlargement->proportion * HILL_HEIGHT * ww_smoothstep (0, 0.5f, patch));
}

/* Mountains have sharp crests, and lower hills are round. From about 0 to 1. */
static float
get_shape (const Lifting *ctx, int cell, float sharpness, int octaves)
{
  guint32 seed = ctx->enlargement->seed + 220;
  WwPoint p = ctx->enlargement->places[cell];
  float x = p.x / WAVELENGTH, y = p.y / WAVELENGTH;
  float round = 0.5f + 0.8f * ww_noise_fbm (seed, x, y, octaves, 0.45f);

  if (sharpness == 0)
    return round;
  return ww_lerp (round, 1.25f * ww_noise_ridged (seed + 20, x, y, octaves), sharpness);
}

static void
lift (int begin, int end, gpointer data)
{
  const Lifting *ctx = data;
  float span = ctx->enlargement->span;
  int octaves = ww_enlargement_count_octaves (ctx->enlargement, WAVELENGTH);

  for (int cell = begin; cell < end; cell++) {
    if (!ww_terrain_is_land (ctx->terrain, cell))
      continue;
    ctx->hills[cell] = get_hill_height (ctx, cell);
    if (ctx->channels[cell] > 0)
      continue;

    float hills = ctx->hills[cell], floor = ctx->floors[cell];
    float sharpness = 0.75f * ww_smoothstep (200, 600, hills / ctx->enlargement->proportion);
    float shape = get_shape (ctx, cell, sharpness, octaves);
    float base = ww_raster_sample (ctx->height, ctx->terrain->mesh->sites[cell]);
    float top = ww_max (base - 0.2f * hills, floor) + hills * ww_max (shape, 0.04f);
    float way = ww_saturate ((ww_min (ctx->banks->cost[cell], 4 * span) - ctx->plains[cell]) /
                             ctx->slope_width);
    /* The sides of a valley are straight in mountains, and ease into its floor elsewhere. */
    float rise =
        ww_lerp (way * (0.7f + way * (1.6f - 1.3f * way)), way * (1.6f - 0.6f * way), sharpness);

    ctx->elevation[cell] =
        ww_min (ww_metres_to_elevation (ww_lerp (floor, top, 0.01f + 0.99f * rise), ctx->sea_level),
                HIGHEST);
    ctx->erodibility[cell] = 1;
  }
}

float *
ww_enlarge_relief (const WwEnlargement *enlargement, const WwValleys *valleys,
                   const float *channels)
{
  g_return_val_if_fail (enlargement != NULL && valleys != NULL && channels != NULL, NULL);

  WwMap *map = enlargement->map;
  int count = enlargement->mesh->n_cells;
  g_autofree float *floors = g_new0 (float, count), *plains = g_new (float, count),
                   *erodibility = g_new0 (float, count);
  Lifting ctx = { .enlargement = enlargement,
                  .terrain = ww_map_edit_terrain (map),
                  .channels = channels,
                  .sea_level = (float) map->thresholds->sea_level,
                  .slope_width = SLOPE_SHARE * ww_min (valleys->spacing, 2 * enlargement->span),
                  .floors = floors,
                  .plains = plains,
                  .erodibility = erodibility,
                  .hills = g_new0 (float, count) };

  ctx.elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  for (int cell = 0; cell < count; cell++)
    if (!ww_terrain_is_land (ctx.terrain, cell))
      ctx.elevation[cell] = ww_terrain_is_lake (ctx.terrain, cell)
                                ? valleys->levels[enlargement->origins[cell]]
                                : ctx.sea_level;
  sample_parent (&ctx, valleys);
  find_banks (&ctx);
  ww_parallel_for (count, GRAIN, lift, &ctx);
  ww_erode (enlargement->mesh, ctx.elevation,
            &(WwErosion){ .base_level = ctx.sea_level,
                          .strength = 0.34f,
                          .largest_catchment = 30000,
                          .rounds = 4,
                          .erodibility = erodibility,
                          .seed = enlargement->seed });
  g_free (ctx.height);
  g_free (ctx.relief);
  ww_search_free (ctx.banks);
  return ctx.hills;
}

static float
cost_over_water (int from, const WwSide *side, int owner, gpointer terrain)
{
  return ww_terrain_is_land (terrain, side->cell) ? WW_IMPASSABLE : side->distance;
}

void
ww_enlarge_depths (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (enlargement->map), *coarse = enlargement->coarse;
  const WwMesh *mesh = terrain->mesh;
  g_autoptr (WwSearch) shore = ww_search_new (mesh);
  g_autofree int *sea = ww_mesh_new_labels (mesh);
  float *elevation = ww_map_edit_column (enlargement->map, WW_COLUMN_ELEVATION);
  float sea_level = (float) enlargement->map->thresholds->sea_level, reach = enlargement->span;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (!ww_terrain_is_land (terrain, cell))
      WW_FOR_EACH_SIDE (side, mesh, cell)
        if (ww_terrain_is_land (terrain, side->cell))
          ww_search_add_source (shore, cell, 0, side->distance / 2);
  ww_search_spread (shore, reach, cost_over_water, (gpointer) terrain);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    const WwMeshSample *sample = &enlargement->samples[cell];
    float away = ww_min (shore->cost[cell] / reach, 1), depth = LAKE_DEPTH;

    if (ww_terrain_is_land (terrain, cell))
      continue;
    for (int k = 0; k < 3 && ww_terrain_is_sea (terrain, cell); k++) {
      sea[cell] = 0;
      depth += sample->weights[k] *
               ww_max (sea_level - coarse->cells.elevation[sample->cells[k]] - LAKE_DEPTH, 0);
    }
    elevation[cell] = ww_max (elevation[cell] - depth * (0.02f + 0.98f * away * (2 - away)), 0);
  }
  ww_mesh_smooth (mesh, elevation, sea, 4);
}
