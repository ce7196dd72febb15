#include "edit/ww-cell-relief.h"

#include "base/ww-noise.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

#define SHORE 4.f       /* m, the height of new land at the sea */
#define LAKE_BED 0.012f /* elevation below the lowest shore */
#define VALLEY 0.3f     /* of a cell's size, to either side of a river */
#define RIM_PASSES 6

/* The ground is a base, which is that of the country around as far as the limits allow, and relief
 * above it. Heights are in metres. */
static const struct {
  float least_base, most_base, relief;
  float slope; /* of a cell's size: how far in from the edge the ground reaches that height */
} shapes[WW_N_LANDFORMS] = {
  [WW_LANDFORM_MARINE_DEEP] = { -1500, -700, 300, 0.8f },
  [WW_LANDFORM_MARINE_SHALLOW] = { -120, -60, 45, 0.4f },
  [WW_LANDFORM_COAST] = { 5, 25, 15, 0.4f },
  [WW_LANDFORM_PLAIN] = { 25, 400, 40, 0.4f },
  [WW_LANDFORM_VALLEY] = { 10, 150, 25, 0.4f },
  [WW_LANDFORM_HILLS] = { 130, 600, 450, 0.38f },
  [WW_LANDFORM_MOUNTAIN] = { 750, 2000, 1900, 0.5f },
  [WW_LANDFORM_PLATEAU] = { 750, 1300, 50, 0.22f },
  [WW_LANDFORM_VOLCANIC_FIELD] = { 200, 1200, 2000, 0.2f },
};

typedef struct {
  const WwCellCover *cover;
  const WwTerrain *terrain;
  const guint8 *reshaped;
  WwLandform landform;
  const float *before; /* elevations */
  float *elevation;
  float sea_level, size;
  guint32 seed;
} Shaping;

/* The height at which the new ground meets @outside. */
static float
get_edge_height (const Shaping *ctx, int outside)
{
  float shore =
      ww_metres_to_elevation (ww_landform_is_sea (ctx->landform) ? -SHORE : SHORE, ctx->sea_level);

  if (ww_landform_is_sea (ctx->landform))
    return ww_min (ctx->before[outside], shore);
  return ww_max (ctx->before[outside] + (ww_terrain_is_lake (ctx->terrain, outside) ? LAKE_BED : 0),
                 shore);
}

/* From 0 to 1. The noise is fixed to the map, so that cells painted one by one fit together. */
static float
get_relief (const Shaping *ctx, int cell)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  float wavelength = ww_max (0.8f * ctx->size, 5 * mesh->spacing);
  float x = mesh->sites[cell].x / wavelength, y = mesh->sites[cell].y / wavelength;
  WwGridCell volcano;

  switch (ctx->landform) {
  case WW_LANDFORM_MOUNTAIN:
    return ww_noise_ridged (ctx->seed, 0.8f * x, 0.8f * y, 3);
  case WW_LANDFORM_HILLS:
    return ww_noise_billow (ctx->seed, x, y, 2);
  case WW_LANDFORM_VOLCANIC_FIELD:
    ww_grid_get_cell (ctx->cover->grid, ctx->cover->number_of[cell], &volcano);
    return ww_square (ww_saturate (1 - ww_point_distance (mesh->sites[cell], volcano.centre) /
                                           (0.65f * ctx->size)));
  default:
    return ww_saturate (0.5f + 0.7f * ww_noise_fbm (ctx->seed, 0.6f * x, 0.6f * y, 3, 0.5f));
  }
}

static float
get_height (const Shaping *ctx, int cell, float edge, float depth)
{
  float around = ww_elevation_to_metres (edge, ctx->sea_level);
  float own = ww_clamp (around, shapes[ctx->landform].least_base, shapes[ctx->landform].most_base) +
              shapes[ctx->landform].relief * get_relief (ctx, cell);
  float share = ww_saturate (depth / (shapes[ctx->landform].slope * ctx->size));

  return ww_lerp (edge, ww_metres_to_elevation (own, ctx->sea_level), share);
}

static void
shape_ground (const Shaping *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  g_autofree float *edge = g_new0 (float, mesh->n_cells);
  g_autofree int *within = ww_mesh_new_labels (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ctx->reshaped[cell])
      WW_FOR_EACH_SIDE (side, mesh, cell)
        if (!ctx->reshaped[side->cell])
          ww_search_add_source (search, cell, side->cell, 0.7f * side->distance);
  ww_search_spread (search, WW_IMPASSABLE, ww_cost_within_mask, (gpointer) ctx->reshaped);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (!ctx->reshaped[cell])
      continue;
    within[cell] = 0;
    edge[cell] = get_edge_height (ctx, search->owner[cell] != WW_NONE ? search->owner[cell] : cell);
  }
  ww_mesh_smooth (mesh, edge, within, RIM_PASSES);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ctx->reshaped[cell])
      ctx->elevation[cell] = get_height (ctx, cell, edge[cell], search->cost[cell]);
}

/* A river sinks with the ground, but not below any point further down, and it never rises. */
static float
find_river_level (const Shaping *ctx, int cell)
{
  const int *downstream = ctx->terrain->cells.downstream;
  float level = 0;
  int below = cell;

  for (; below != WW_NONE && ctx->reshaped[below]; below = downstream[below])
    level = ww_max (level, ww_min (ctx->elevation[below], ctx->before[below]));
  if (below != WW_NONE)
    level = ww_max (level, ctx->before[below]);
  return ww_min (level, ctx->before[cell]);
}

static void
keep_valleys (const Shaping *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  g_autofree float *levels = g_new (float, mesh->n_cells);
  float width = ww_max (VALLEY * ctx->size, mesh->spacing);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (ctx->reshaped[cell] && ctx->terrain->cells.river[cell] != WW_NONE) {
      levels[cell] = find_river_level (ctx, cell);
      ww_search_add_source (search, cell, cell, 0);
    }
  }
  ww_search_spread (search, width, ww_cost_within_mask, (gpointer) ctx->reshaped);
  for (int i = 0; i < search->n_reached; i++) {
    int cell = search->reached[i], river = search->owner[cell];

    ctx->elevation[cell] = cell == river
                               ? levels[cell]
                               : ww_lerp (levels[river], ctx->elevation[cell],
                                          sqrtf (ww_saturate (search->cost[cell] / width)));
  }
}

/* Each lake is level, and lies below all its shores. */
static void
sink_lakes (const Shaping *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = ctx->reshaped[cell] ? 0 : WW_NONE;

  g_autoptr (WwPieces) lakes = ww_pieces_find (mesh, labels);
  g_autofree float *levels = g_new0 (float, lakes->count + 1);

  for (int lake = 0; lake < lakes->count; lake++)
    levels[lake] = 1;
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ctx->reshaped[cell])
      WW_FOR_EACH_SIDE (side, mesh, cell)
        levels[lakes->of_cell[cell]] =
            ww_min (levels[lakes->of_cell[cell]], get_edge_height (ctx, side->cell));
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ctx->reshaped[cell])
      ctx->elevation[cell] = ww_saturate (levels[lakes->of_cell[cell]] - LAKE_BED);
}

void
ww_shape_cell_relief (WwMap *map, const WwCellCover *cover, const guint8 *reshaped,
                      WwLandform landform)
{
  g_return_if_fail (map != NULL && cover != NULL && reshaped != NULL);

  Shaping ctx = { .cover = cover,
                  .terrain = ww_map_edit_terrain (map),
                  .reshaped = reshaped,
                  .landform = landform,
                  .before = ww_map_get_terrain (cover->map)->cells.elevation,
                  .sea_level = (float) map->thresholds->sea_level,
                  .size = (float) ww_grid_get_plan (cover->grid)->size,
                  .seed = ww_map_noise_seed (map, "brush") + landform };

  ctx.elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  if (landform == WW_LANDFORM_LAKE) {
    sink_lakes (&ctx);
    return;
  }
  shape_ground (&ctx);
  if (!ww_landform_is_sea (landform))
    keep_valleys (&ctx);
}
