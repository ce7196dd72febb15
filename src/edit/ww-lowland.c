#include "edit/ww-lowland.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "edit/ww-coarse-relief.h"
#include "edit/ww-lake-basins.h"
#include "generate/ww-lakes.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-erosion.h"

#define HILLINESS 1.f
#define PLAIN_HILLINESS 0.22f
#define SHOULDER 0.53f /* of the range above the sea */
#define HIGHEST 0.6f
#define COASTAL_PLAIN 85.f /* km over which land rises from the sea */
#define SEAM 55.f          /* km over which new land takes over from old */
#define SHELF_WIDTH 115.f  /* km */
#define SHORE 0.002f       /* elevation by which the lowest land is above the sea */
#define FILL_GRAIN 95.f    /* km */
#define FILL_RELIEF 0.06f  /* elevation */
#define DEEPEST_LAKE 0.06f /* elevation */
#define OLD_RIDGES 0.46f   /* their uplift, where a range has 1 */
#define GRAIN 1024
#define CREEP 0.4f /* of the way to the mean of a cell's neighbours */

typedef struct {
  float height; /* a share of the range above the sea */
  float ruggedness;
} Ground;

static float
fbm (guint32 seed, WwPoint p, float wavelength, int octaves)
{
  return ww_noise_fbm (seed, p.x / wavelength, p.y / wavelength, octaves, 0.55f);
}

/* The worn remains of old ranges run across the land in long, broken lines. */
static float
measure_old_ridges (guint32 seed, WwPoint p)
{
  return OLD_RIDGES * ww_saturate (1 - fabsf (fbm (seed + 96, p, 1100, 2)) / 0.3f) *
         ww_smoothstep (-0.2f, 0.3f, fbm (seed + 112, p, 560, 2));
}

/* This follows land_height() of the generator, with the distance from the coast for its plates. */
static Ground
find_ground (guint32 seed, WwPoint p, float inland, float hilliness)
{
  ww_noise_warp (seed + 16, 330, 55, 3, &p.x, &p.y);

  float swell = 0.9f * fbm (seed + 176, p, 900, 2) + 0.6f * fbm (seed + 192, p, 330, 2);
  float risen = 0.5f * ww_exp (1.5f * swell) * inland / (inland + COASTAL_PLAIN);
  float hilly = hilliness * ww_smoothstep (0.45f, -0.3f, fbm (seed + 32, p, 620, 2));
  float billows = ww_noise_billow (seed + 48, p.x / 210, p.y / 210, 3);
  float ridges = ww_noise_ridged (seed + 64, p.x / 260, p.y / 260, 3);
  float uplift = ww_square (hilliness) * measure_old_ridges (seed, p);
  float height = 0.26f * risen / (risen + 0.3f) + hilly * (0.06f + 0.36f * billows + 0.1f * ridges);

  height +=
      (1 - height) * sqrtf (uplift) * ww_smoothstep (0, 0.55f, uplift) * (0.7f + 0.42f * ridges);
  return (Ground){ .height = height * ww_saturate (risen / (0.2f - 0.3f * uplift)),
                   .ruggedness = uplift + 0.35f * hilly };
}

/* The tops stay below the mountains. */
static float
wear_top (float height)
{
  float over = ww_max (height - SHOULDER, 0);

  return height - over * over / (over + HIGHEST - SHOULDER);
}

float
ww_lowland_get_height (guint32 seed, WwPoint p, float inland, float hilliness)
{
  return wear_top (find_ground (seed, p, inland, hilliness).height);
}

float
ww_shelf_get_elevation (guint32 seed, WwPoint p, float offshore, float sea_level, float floor)
{
  float narrowing =
      ww_smoothstep (-0.6f, 0.6f, ww_noise_fbm (seed + 80, p.x / 480, p.y / 480, 2, 0.4f));
  float out = offshore * ww_lerp (0.7f, 3, ww_square (narrowing));
  float shelf = sea_level * (0.998f - 0.26f * out / (out + 55));

  return ww_max (floor, ww_lerp (shelf, floor,
                                 ww_smoothstep (25, SHELF_WIDTH, ww_max (offshore, 0.6f * out))));
}

/* A hollow that has been filled is dead level, and its streams would run straight to its outlet. */
static void
roughen_fills (const WwTerrain *terrain, const guint8 *marked, const float *before,
               float *elevation, guint32 seed)
{
  const WwMesh *mesh = terrain->mesh;
  float scale = ww_reference_km (mesh) / FILL_GRAIN;

  WW_FOR_EACH_MARKED (cell, mesh, marked) {
    if (elevation[cell] <= before[cell] || ww_terrain_is_lake (terrain, cell))
      continue;

    float swell =
        ww_noise_billow (seed, mesh->sites[cell].x * scale, mesh->sites[cell].y * scale, 3);

    elevation[cell] = ww_min (
        elevation[cell] + swell * ww_min (2 * (elevation[cell] - before[cell]), FILL_RELIEF), 1);
  }
}

void
ww_weather_land (WwMap *map, const guint8 *marked, float strength)
{
  g_return_if_fail (map != NULL && marked != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  g_autofree int *within = ww_mesh_new_labels (mesh);
  WwErosion erosion = { .base_level = (float) map->thresholds->sea_level,
                        .strength = strength,
                        .largest_catchment = 80000,
                        .rounds = 3,
                        .within = marked,
                        .seed = ww_map_noise_seed (map, "brush") };

  WW_FOR_EACH_MARKED (cell, mesh, marked)
    within[cell] = 0;

  g_autofree float *raw = g_memdup2 (elevation, mesh->n_cells * sizeof *raw);

  ww_erode (mesh, elevation, &erosion);
  if (map->info->origin != WW_ORIGIN_IMPORTED)
    roughen_fills (ww_map_get_terrain (map), marked, raw, elevation, erosion.seed);

  /* Hillslopes creep, and gullies then cut into them. */
  g_autofree float *crept = g_memdup2 (elevation, mesh->n_cells * sizeof *crept);

  ww_mesh_smooth (mesh, crept, within, 1);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    elevation[cell] = ww_lerp (elevation[cell], crept[cell], CREEP);
  erosion.strength = 0.5f * strength;
  erosion.largest_catchment = 4000;
  erosion.rounds = 1;
  ww_erode (mesh, elevation, &erosion);
}

/* Fills the hollows among the @open cells, and returns whether there were any. */
static gboolean
fill_hollows (WwMap *map, const guint8 *open)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  g_autoptr (WwFlood) flood =
      ww_flood_new (terrain->mesh, elevation, open, ww_map_noise_seed (map, "flats"));
  gboolean filled = FALSE;

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];
    float floor = flood->level[cell] - (ww_terrain_is_lake (terrain, cell) ? DEEPEST_LAKE : 0);

    if (floor > elevation[cell] + WW_LAKE_DEPTH / 8 &&
        !ww_terrain_is_painted_land (terrain, cell)) {
      elevation[cell] = ww_min (floor, 1);
      filled = TRUE;
    }
  }
  return filled;
}

void
ww_fill_dammed_valleys (WwMap *map, const guint8 *raised)
{
  g_return_if_fail (map != NULL && raised != NULL);

  /* Imported land has dry hollows that are facts. A local map has none. */
  if (map->info->origin == WW_ORIGIN_IMPORTED && !map->detail->is_local)
    return;

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  g_autofree float *unfilled = g_new (float, mesh->n_cells);
  g_autofree guint8 *open = g_memdup2 (raised, mesh->n_cells);

  /* Water leaves by the outlet of a lake, and not by its bed. */
  WW_FOR_EACH_MARKED (cell, mesh, raised)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      open[side->cell] |= ww_terrain_is_lake (terrain, side->cell);
  ww_mark_upstream (terrain, open);
  WW_FOR_EACH_MARKED (cell, mesh, open) {
    open[cell] &= !ww_terrain_is_sea (terrain, cell);
    unfilled[cell] = elevation[cell];
  }
  if (!fill_hollows (map, open))
    return;
  roughen_fills (terrain, open, unfilled, elevation, ww_map_noise_seed (map, "brush"));
  fill_hollows (map, open);
}

static void
silt_lakes (WwMap *map, const WwFootprint *footprint)
{
  g_autofree guint8 *lakes = g_new0 (guint8, footprint->mesh->n_cells);

  for (int i = 0; i < footprint->count; i++)
    lakes[footprint->cells[i]] =
        ww_terrain_is_lake (ww_map_get_terrain (map), footprint->cells[i]) &&
        ww_footprint_covers (footprint, footprint->cells[i]);
  ww_silt_lakes (map, lakes);
}

typedef struct {
  WwMap *map;
  const WwFootprint *footprint;
  gboolean as_plain;
  float km, sea_level, steepness;
  WwCoarseRelief *relief;
  float *elevation;
  guint8 *landform, *painted, *raised;
} Lowland;

/* The share of new ground at @cell, which takes over from old land gradually. */
static float
get_new_share (const Lowland *ctx, int cell)
{
  if (ww_terrain_is_sea (ww_map_get_terrain (ctx->map), cell))
    return 1;
  return ww_smoothstep (0, SEAM / ctx->steepness, ctx->footprint->depth[cell] * ctx->km);
}

static void
shape_relief (int begin, int end, gpointer data)
{
  const Lowland *ctx = data;
  WwCoarseRelief *relief = ctx->relief;

  for (int site = begin; site < end; site++) {
    int cell = relief->cells[site];
    WwPoint p = { relief->mesh->sites[site].x * ctx->km, relief->mesh->sites[site].y * ctx->km };
    float inland = ctx->footprint->depth[cell] * ctx->km;

    relief->elevation[site] = ww_max (relief->elevation[site], ctx->sea_level);
    if (inland <= 0)
      continue;

    Ground ground = find_ground (ctx->footprint->seed, p, ctx->steepness * inland,
                                 ctx->as_plain ? PLAIN_HILLINESS : HILLINESS);

    relief->elevation[site] =
        ww_lerp (relief->elevation[site], ww_lerp (ctx->sea_level + SHORE, 1, ground.height),
                 get_new_share (ctx, cell));
    relief->ruggedness[site] = ground.ruggedness;
    relief->erodibility[site] = 1;
  }
}

static void
take_relief (int begin, int end, gpointer data)
{
  const Lowland *ctx = data;
  const WwCoarseRelief *relief = ctx->relief;
  float *elevation = ctx->elevation;
  guint8 *landform = ctx->landform, *painted = ctx->painted;
  WwMeshSample sample = { .triangle = WW_NONE };

  for (int cell = begin; cell < end; cell++) {
    if (ctx->footprint->depth[cell] <= 0)
      continue;
    ww_coarse_relief_locate (relief, cell, &sample);

    gboolean was_sea = ww_landform_is_sea (landform[cell]);
    float height = wear_top ((ww_coarse_relief_refine (relief, cell, &sample) - ctx->sea_level) /
                             (1 - ctx->sea_level));
    float target = ww_lerp (elevation[cell],
                            ww_max (ww_lerp (ctx->sea_level, 1, height), ctx->sea_level + SHORE),
                            get_new_share (ctx, cell));

    if (!ctx->as_plain && !was_sea && (target <= elevation[cell] || painted[cell] != WW_UNPAINTED))
      continue;
    ctx->raised[cell] = TRUE;
    elevation[cell] = target;
    painted[cell] = ctx->as_plain ? WW_LANDFORM_PLAIN : WW_UNPAINTED;
    if (ctx->as_plain || was_sea)
      landform[cell] = WW_LANDFORM_PLAIN;
  }
}

/* Off some coasts of a large land the shelf runs far out, in banks. Returns the km from @cell to
 * the coast as the usual shelf would count them. */
static float
measure_offshore (const Lowland *ctx, int cell, WwPoint p)
{
  guint32 seed = ctx->footprint->seed;
  float offshore = -ctx->footprint->depth[cell] * ctx->km;
  float widest = ww_clamp (ctx->footprint->greatest_depth * ctx->km, SHELF_WIDTH, WW_WIDEST_SHELF);

  if (offshore >= widest)
    return SHELF_WIDTH;

  float banks = ww_smoothstep (-0.1f, 0.55f, fbm (seed + 368, p, 900, 1));

  return ww_max (offshore * ww_lerp (1.5f, 0.45f + 0.25f * fbm (seed + 384, p, 150, 2), banks),
                 SHELF_WIDTH * ww_square (offshore / widest));
}

static void
raise_shelf (int begin, int end, gpointer data)
{
  const Lowland *ctx = data;
  const WwFootprint *footprint = ctx->footprint;
  float *elevation = ctx->elevation;

  for (int i = begin; i < end; i++) {
    int cell = footprint->cells[i];
    WwPoint p = { footprint->mesh->sites[cell].x * ctx->km,
                  footprint->mesh->sites[cell].y * ctx->km };
    float offshore = ww_terrain_is_sea (ww_map_get_terrain (ctx->map), cell)
                         ? measure_offshore (ctx, cell, p)
                         : SHELF_WIDTH;

    if (offshore < SHELF_WIDTH) {
      elevation[cell] =
          ww_shelf_get_elevation (footprint->seed, p, offshore, ctx->sea_level, elevation[cell]);
      ctx->painted[cell] = WW_UNPAINTED;
    }
  }
}

void
ww_lay_lowland (WwMap *map, const WwFootprint *footprint, gboolean as_plain)
{
  g_return_if_fail (map != NULL && footprint->depth != NULL);

  silt_lakes (map, footprint);

  float km = ww_reference_km (footprint->mesh), size = footprint->greatest_depth * km;
  g_autofree guint8 *raised = g_new0 (guint8, footprint->mesh->n_cells);
  g_autoptr (WwCoarseRelief) relief = ww_coarse_relief_new (map, footprint, WW_COARSE_SPACING);
  Lowland ctx = { .map = map,
                  .footprint = footprint,
                  .as_plain = as_plain,
                  .km = km,
                  .sea_level = (float) map->thresholds->sea_level,
                  /* A small island rises more steeply, or it would be a sandbank. */
                  .steepness = ww_clamp (1.3f * COASTAL_PLAIN / size, 1, 3),
                  .relief = relief,
                  .elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
                  .landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM),
                  .painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM),
                  .raised = raised };

  ww_parallel_for (relief->mesh->n_cells, GRAIN, shape_relief, &ctx);
  ww_coarse_relief_cut_valleys (relief);
  ww_parallel_for (footprint->mesh->n_cells, GRAIN, take_relief, &ctx);
  ww_parallel_for (footprint->count, GRAIN, raise_shelf, &ctx);
  ww_cut_gullies (map, raised);
  if (!as_plain)
    ww_sink_lake_basins (map, relief, raised);
}
