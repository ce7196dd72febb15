#include "edit/ww-sculpt.h"

#include "base/ww-noise.h"
#include "edit/ww-lowland.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-erosion.h"

#define EDGE_BLEND 0.12f          /* of the way towards the stroke, for the cells just outside it */
#define LIFT 0.07f                /* elevation, at the middle of a stroke */
#define LAKE_BED 0.012f           /* elevation below the lowest shore */
#define SHELF_LEVEL 0.93f         /* of the sea level, just off a natural shore */
#define MOUNTAIN_BASE 0.5f        /* elevation; a lower sea does not make mountains lower */
#define LEAST_SLOPE_CHANGE 0.004f /* elevation by which a slope must alter paint to take it off */

/* Heights on land are shares of the range above the sea. Heights under the sea are shares of the
 * sea level. */
static const struct {
  float lowest, highest;
  float wavelength; /* km */
  float core;       /* of a natural stroke's radius */
} shapes[WW_N_LANDFORMS] = {
  [WW_LANDFORM_MARINE_DEEP] = { 0.25f, 0.5f, 300, 0.6f },
  [WW_LANDFORM_MARINE_SHALLOW] = { 0.86f, 0.96f, 140, 0.75f },
  [WW_LANDFORM_LAKE] = { 0, 0, 100, 0.95f },
  [WW_LANDFORM_COAST] = { 0.012f, 0.02f, 120, 0.8f },
  [WW_LANDFORM_PLAIN] = { 0.17f, 0.23f, 260, 0.62f },
  [WW_LANDFORM_VALLEY] = { 0.105f, 0.135f, 160, 0.5f },
  [WW_LANDFORM_HILLS] = { 0.35f, 0.53f, 75, 0.58f },
  [WW_LANDFORM_MOUNTAIN] = { 0.808f, 0.99f, 85, 0.3f },
  [WW_LANDFORM_PLATEAU] = { 0.742f, 0.758f, 130, 0.62f },
  [WW_LANDFORM_VOLCANIC_FIELD] = { 0.36f, 0.86f, 70, 0.55f },
};

typedef struct {
  WwMap *map;
  const WwFootprint *footprint;
  WwLandform landform;
  float sea_level;
  float *elevation;
  guint8 *painted;
  guint8 *inside;  /* by cell: this stroke paints it */
  float *relative; /* by index in the footprint */
} Painting;

static float
to_elevation (const Painting *ctx, float share)
{
  if (ww_landform_is_sea (ctx->landform))
    return share * ctx->sea_level;
  if (ctx->landform == WW_LANDFORM_MOUNTAIN)
    return ww_lerp (ww_max (ctx->sea_level, MOUNTAIN_BASE), 1, share);
  return ww_lerp (ctx->sea_level, 1, share);
}

/* From 0 to 1. The noise is fixed to the map, so strokes that overlap join without a seam. */
static float
relief_at (const Painting *ctx, int cell, float from_spine)
{
  const WwMesh *mesh = ctx->footprint->mesh;
  float scale =
      1 / ww_max (shapes[ctx->landform].wavelength / ww_reference_km (mesh), 4 * mesh->spacing);
  float x = mesh->sites[cell].x * scale, y = mesh->sites[cell].y * scale;
  guint32 seed = ctx->footprint->seed + 16 * (ctx->landform + 1);

  switch (ctx->landform) {
  case WW_LANDFORM_MOUNTAIN:
    return ww_saturate ((1 - 0.75f * from_spine) *
                        (0.15f + 1.1f * ww_noise_ridged (seed, x, y, 3)));
  case WW_LANDFORM_VOLCANIC_FIELD:
    return ww_saturate ((1 - 0.6f * from_spine) *
                        ww_square (0.55f + 0.65f * ww_noise_fbm (seed, x, y, 2, 0.3f)));
  default:
    return ww_saturate (0.5f + 0.8f * ww_noise_fbm (seed, x, y, 3, 0.5f));
  }
}

static float
target_at (const Painting *ctx, int cell, float from_spine)
{
  return to_elevation (ctx, ww_lerp (shapes[ctx->landform].lowest, shapes[ctx->landform].highest,
                                     relief_at (ctx, cell, from_spine)));
}

static float
lowest_shore (const Painting *ctx)
{
  const WwFootprint *footprint = ctx->footprint;
  float lowest = 1;

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (!ctx->inside[cell])
      continue;
    WW_FOR_EACH_SIDE (side, footprint->mesh, cell)
      if (!ctx->inside[side->cell])
        lowest = ww_min (lowest, ctx->elevation[side->cell] +
                                     (ctx->painted[side->cell] == WW_LANDFORM_LAKE ? LAKE_BED : 0));
  }
  return ww_max (lowest == 1 ? 0 : lowest, ctx->sea_level);
}

static void
paint_core (const Painting *ctx, float core)
{
  const WwFootprint *footprint = ctx->footprint;
  guint8 *landform = ww_map_edit_column (ctx->map, WW_COLUMN_LANDFORM);
  float bed = ctx->landform == WW_LANDFORM_LAKE ? ww_max (lowest_shore (ctx) - LAKE_BED, 0) : 0;

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (!ctx->inside[cell])
      continue;

    float target = ctx->landform == WW_LANDFORM_LAKE
                       ? bed
                       : target_at (ctx, cell, ww_saturate (ctx->relative[i] / core));

    /* Widening a range does not wear down its crest. */
    ctx->elevation[cell] =
        ctx->painted[cell] == WW_LANDFORM_MOUNTAIN && ctx->landform == WW_LANDFORM_MOUNTAIN
            ? ww_max (target, ctx->elevation[cell])
            : target;
    landform[cell] = ctx->painted[cell] = (guint8) ctx->landform;
  }
}

static void
blend_edge (const Painting *ctx)
{
  const WwFootprint *footprint = ctx->footprint;

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    float sum = 0, count = 0;

    if (ctx->painted[cell] != WW_UNPAINTED)
      continue;
    WW_FOR_EACH_SIDE (side, footprint->mesh, cell) {
      if (ctx->inside[side->cell]) {
        sum += ctx->elevation[side->cell];
        count++;
      }
    }
    if (count > 0)
      ctx->elevation[cell] = ww_lerp (ctx->elevation[cell], sum / count, EDGE_BLEND);
  }
}

/* Between the core and the edge, the ground runs from the landform's height to its own: a slope,
 * a shore, or a shelf. These cells are not painted, so nature gives them their classes. */
static void
lay_slopes (const Painting *ctx, float core)
{
  const WwFootprint *footprint = ctx->footprint;
  gboolean land = !ww_landform_is_water (ctx->landform);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    float ground = ctx->elevation[cell], share = (ctx->relative[i] - core) / (1 - core), sloped;

    if (ctx->painted[cell] == ctx->landform)
      continue;
    if (share < 1) {
      float foot = land ? ww_max (ground, SHELF_LEVEL * ctx->sea_level) : ground;

      sloped = ww_lerp (target_at (ctx, cell, 1), foot, share);
    } else if (land && ctx->painted[cell] == WW_UNPAINTED &&
               ww_terrain_is_sea (ww_map_get_terrain (ctx->map), cell)) {
      float beyond = footprint->distance[cell] * (1 - 1 / ctx->relative[i]);

      sloped = ww_max (ground, ww_lerp (SHELF_LEVEL * ctx->sea_level, ground,
                                        ww_smoothstep (0, footprint->shelf, beyond)));
    } else {
      continue;
    }

    if (ctx->painted[cell] == WW_UNPAINTED || fabsf (sloped - ground) > LEAST_SLOPE_CHANGE) {
      ctx->elevation[cell] = sloped;
      ctx->painted[cell] = WW_UNPAINTED;
    }
  }
}

/* Cuts valleys into the slopes and the core. The core stays within the landform's range of
 * heights. */
static void
erode_stroke (const Painting *ctx)
{
  const WwFootprint *footprint = ctx->footprint;
  const WwMesh *mesh = footprint->mesh;
  g_autofree float *eroded = g_memdup2 (ctx->elevation, mesh->n_cells * sizeof *eroded);
  g_autofree float *erodibility = g_new0 (float, mesh->n_cells);
  float lowest = to_elevation (ctx, shapes[ctx->landform].lowest);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];

    if (ctx->inside[cell] ||
        (ctx->relative[i] < 1 && ctx->painted[cell] == WW_UNPAINTED && footprint->natural))
      erodibility[cell] = ctx->landform == WW_LANDFORM_PLATEAU ? 0.3f : 1;
  }
  ww_erode (mesh, eroded,
            &(WwErosion){ .base_level = ctx->sea_level,
                          .strength = 0.4f,
                          .largest_catchment = 20000,
                          .rounds = 2,
                          .erodibility = erodibility,
                          .seed = footprint->seed });

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    float cut = ctx->elevation[cell] - eroded[cell], room = ctx->elevation[cell] - lowest;

    if (cut > 0)
      ctx->elevation[cell] -= ctx->inside[cell] ? room * cut / (cut + room + 1e-6f) : cut;
  }
}

static void
fill_valleys_behind (const Painting *ctx)
{
  const WwFootprint *footprint = ctx->footprint;
  g_autofree guint8 *moved = g_new0 (guint8, footprint->mesh->n_cells);

  for (int i = 0; i < footprint->count; i++)
    moved[footprint->cells[i]] = ctx->inside[footprint->cells[i]] || ctx->relative[i] < 1;
  ww_fill_dammed_valleys (ctx->map, moved);
}

void
ww_sculpt_landform (WwMap *map, const WwFootprint *footprint, WwLandform landform)
{
  g_return_if_fail (map != NULL);

  g_autofree guint8 *inside = g_new0 (guint8, footprint->mesh->n_cells);
  g_autofree float *relative = g_new (float, footprint->count);
  Painting ctx = { .map = map,
                   .footprint = footprint,
                   .landform = landform,
                   .sea_level = (float) map->thresholds->sea_level,
                   .inside = inside,
                   .relative = relative };
  /* However small the brush, its line is painted without gaps. */
  float line = ww_min (0.8f * footprint->mesh->spacing, footprint->radius);
  float core = footprint->natural ? shapes[landform].core : 1;

  ctx.elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  ctx.painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM);
  for (int i = 0; i < footprint->count; i++) {
    relative[i] = ww_footprint_get_relative_distance (footprint, footprint->cells[i]);
    inside[footprint->cells[i]] =
        relative[i] <= core || footprint->distance[footprint->cells[i]] <= line;
  }

  paint_core (&ctx, core);
  if (footprint->natural && landform != WW_LANDFORM_LAKE)
    lay_slopes (&ctx, core);
  if (!ww_landform_is_water (landform))
    erode_stroke (&ctx);
  if (!footprint->natural || landform == WW_LANDFORM_LAKE)
    blend_edge (&ctx);
  if (footprint->natural && !ww_landform_is_water (landform))
    fill_valleys_behind (&ctx);
}

static float
falloff (const WwFootprint *footprint, int cell)
{
  return ww_smoothstep (1.02f, 0.1f, footprint->distance[cell] / footprint->radius) *
         (float) (footprint->distance[cell] <= footprint->radius);
}

/* Ground that is moved by hand is no longer the landform that it was painted as. */
static void
move_ground (WwMap *map, int cell, float elevation)
{
  ((float *) ww_map_edit_column (map, WW_COLUMN_ELEVATION))[cell] = ww_clamp (elevation, 0, 0.995f);
  ((guint8 *) ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM))[cell] = WW_UNPAINTED;
}

void
ww_sculpt_lift (WwMap *map, const WwFootprint *footprint, float direction)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  float scale = 1 / ww_max (90 / ww_reference_km (footprint->mesh), 4 * footprint->mesh->spacing);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    WwPoint site = footprint->mesh->sites[cell];
    float weight = falloff (footprint, cell);

    if (weight > 0)
      move_ground (map, cell,
                   terrain->cells.elevation[cell] +
                       direction * LIFT * weight *
                           (1 + 0.4f * ww_noise_fbm (footprint->seed, site.x * scale,
                                                     site.y * scale, 3, 0.6f)));
  }
}

void
ww_sculpt_smooth (WwMap *map, const WwFootprint *footprint)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = footprint->mesh;
  g_autofree float *smooth = g_memdup2 (terrain->cells.elevation, mesh->n_cells * sizeof *smooth);
  g_autofree int *within = ww_mesh_new_labels (mesh);

  for (int i = 0; i < footprint->count; i++)
    within[footprint->cells[i]] = 0;
  ww_mesh_smooth (mesh, smooth, within,
                  CLAMP ((int) (footprint->radius / mesh->spacing / 2), 2, 10));

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    float weight = falloff (footprint, cell);

    if (weight > 0)
      move_ground (map, cell, ww_lerp (terrain->cells.elevation[cell], smooth[cell], weight));
  }
}
