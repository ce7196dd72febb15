#include "generate/detail/ww-cover.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "geometry/ww-search.h"
#include "simulate/ww-climate.h"

#define OROGRAPHY 0.0003f      /* share of more rain for each metre above the parent's ground */
#define PATCH_WAVELENGTH 3.6f  /* cells of the parent */
#define FOREST_WAVELENGTH 13.f /* likewise */
#define GREAT_FORESTS 3.f
#define TREE_LINE (-1.5f) /* °C */
#define SNOW_LINE (-9.f)  /* °C */
#define SHELF_DEPTH 220.f /* m */
#define GRAIN 4096

/* The shares of the ground, and what the rest of it is. */
typedef struct {
  float woods, marsh, moor;
  WwBiome open;
} Mix;

static const Mix mixes[WW_N_BIOMES] = {
  [WW_BIOME_UNKNOWN] = { 0.3f, 0.04f, 0.1f, WW_BIOME_GRASSLAND },
  [WW_BIOME_PLAIN] = { 0.22f, 0.035f, 0.05f, WW_BIOME_GRASSLAND },
  [WW_BIOME_ICE] = { 0, 0, 0, WW_BIOME_ICE },
  [WW_BIOME_TUNDRA] = { 0.05f, 0.1f, 0.04f, WW_BIOME_TUNDRA },
  [WW_BIOME_BOREAL_FOREST] = { 0.64f, 0.1f, 0.16f, WW_BIOME_GRASSLAND },
  [WW_BIOME_TEMPERATE_FOREST] = { 0.5f, 0.05f, 0.09f, WW_BIOME_GRASSLAND },
  [WW_BIOME_TROPICAL_FOREST] = { 0.86f, 0.09f, 0, WW_BIOME_GRASSLAND },
  [WW_BIOME_GRASSLAND] = { 0.2f, 0.04f, 0.07f, WW_BIOME_GRASSLAND },
  [WW_BIOME_SAVANNA] = { 0.14f, 0.04f, 0, WW_BIOME_SAVANNA },
  [WW_BIOME_STEPPE] = { 0.05f, 0.02f, 0, WW_BIOME_STEPPE },
  [WW_BIOME_DESERT_HOT] = { 0, 0, 0, WW_BIOME_DESERT_HOT },
  [WW_BIOME_DESERT_COLD] = { 0, 0, 0, WW_BIOME_DESERT_COLD },
  [WW_BIOME_WETLAND] = { 0.35f, 0.72f, 0, WW_BIOME_GRASSLAND },
  [WW_BIOME_MONTANE_SHRUB] = { 0.26f, 0, 0.1f, WW_BIOME_MONTANE_SHRUB },
  [WW_BIOME_MOOR] = { 0.08f, 0.05f, 0.9f, WW_BIOME_MOOR },
  [WW_BIOME_FRESHWATER] = { 0.3f, 0.1f, 0, WW_BIOME_GRASSLAND },
  [WW_BIOME_MARINE] = { 0.3f, 0.1f, 0, WW_BIOME_GRASSLAND },
};

typedef struct {
  const WwEnlargement *enlargement;
  const WwTerrain *terrain;
  const float *hills;
  float sea_level;
  /* By cell: the height above the water that it drains to, as a share of the hills there, and how
   * much the nearness of a river or shore wets it, from 0 to 1. */
  float *rise, *wetness;
  guint8 *landform, *biome;
} Covering;

static float
get_metres (const WwTerrain *terrain, int cell, float sea_level)
{
  return ww_max (ww_elevation_to_metres (terrain->cells.elevation[cell], sea_level), 0);
}

static void
take_weather (int begin, int end, gpointer data)
{
  const WwEnlargement *ctx = data;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->map);
  const WwCells *from = &ctx->coarse->cells;
  float sea_level = (float) ctx->map->thresholds->sea_level;

  for (int cell = begin; cell < end; cell++) {
    const WwMeshSample *sample = &ctx->samples[cell];
    float above = get_metres (terrain, cell, sea_level);

    for (int k = 0; k < 3; k++)
      above -= sample->weights[k] * get_metres (ctx->coarse, sample->cells[k], sea_level);
    ((float *) terrain->cells.temperature)[cell] = ww_clamp (
        ww_mesh_sample_field (sample, from->temperature) - WW_LAPSE_RATE * above, -200, 200);
    ((float *) terrain->cells.precipitation)[cell] =
        ww_clamp (ww_mesh_sample_field (sample, from->precipitation) *
                      ww_clamp (1 + OROGRAPHY * above, 0.7f, 1.3f),
                  0, (float) ww_columns[WW_COLUMN_PRECIPITATION].max);
    ((float *) terrain->cells.rain_shadow)[cell] =
        ww_saturate (ww_mesh_sample_field (sample, from->rain_shadow));
  }
}

void
ww_enlarge_climate (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  ww_map_edit_column (enlargement->map, WW_COLUMN_TEMPERATURE);
  ww_map_edit_column (enlargement->map, WW_COLUMN_PRECIPITATION);
  ww_map_edit_column (enlargement->map, WW_COLUMN_RAIN_SHADOW);
  ww_parallel_for (enlargement->mesh->n_cells, GRAIN, take_weather, (gpointer) enlargement);
}

static gboolean
is_waterside (const Covering *ctx, int cell)
{
  const WwCells *cells = &ctx->terrain->cells;

  return cells->river[cell] != WW_NONE || !ww_terrain_is_land (ctx->terrain, cell) ||
         cells->downstream[cell] == WW_NONE;
}

/* How much a river or shore at @cell wets the low ground beside it. */
static float
weigh_water (const Covering *ctx, int cell)
{
  float size =
      ctx->terrain->cells.flow[cell] / (float) ctx->enlargement->map->thresholds->river_flow;

  if (ctx->terrain->cells.river[cell] == WW_NONE)
    return ww_terrain_is_land (ctx->terrain, cell) ? 0 : 0.6f;
  return ww_min (0.4f + 0.14f * ww_log (ww_max (size, 1)), 1);
}

/* This is the height above the nearest drainage of Rennó and others. */
static void
measure_rise (const Covering *ctx)
{
  const WwMesh *mesh = ctx->terrain->mesh;
  g_autofree int *water = ww_mesh_new_labels (mesh), *way = g_new (int, mesh->n_cells);

  for (int start = 0; start < mesh->n_cells; start++) {
    int length = 0, cell = start;

    for (; water[cell] == WW_NONE && !is_waterside (ctx, cell);
         cell = ctx->terrain->cells.downstream[cell])
      way[length++] = cell;
    if (water[cell] == WW_NONE)
      water[cell] = cell;
    while (length > 0)
      water[way[--length]] = water[cell];

    float height = get_metres (ctx->terrain, start, ctx->sea_level) -
                   get_metres (ctx->terrain, water[start], ctx->sea_level);

    ctx->rise[start] = ww_saturate (height / (ctx->hills[start] + 1));
    ctx->wetness[start] =
        weigh_water (ctx, water[start]) * ww_smoothstep (0.3f, 0, ctx->rise[start]);
  }
  ww_mesh_smooth (mesh, ctx->rise, NULL, 2);
  ww_mesh_smooth (mesh, ctx->wetness, NULL, 2);
}

/* The height that hills of this roughness would have if they were a world's cell wide. */
static float
get_roughness (const Covering *ctx, int cell)
{
  return ctx->hills[cell] / ctx->enlargement->proportion;
}

static WwLandform
choose_landform (const Covering *ctx, int cell)
{
  const WwEnlargement *enlargement = ctx->enlargement;
  WwLandform inherited = enlargement->coarse->cells.landform[enlargement->origins[cell]];
  float metres = ww_elevation_to_metres (ctx->terrain->cells.elevation[cell], ctx->sea_level);
  float roughness = get_roughness (ctx, cell), rise = ctx->rise[cell];

  if (ww_terrain_is_sea (ctx->terrain, cell))
    return -metres > SHELF_DEPTH ? WW_LANDFORM_MARINE_DEEP : WW_LANDFORM_MARINE_SHALLOW;
  if (ww_terrain_is_lake (ctx->terrain, cell))
    return WW_LANDFORM_LAKE;
  if (ww_terrain_find_sea_beside (ctx->terrain, cell) != WW_NONE && rise < 0.3f)
    return WW_LANDFORM_COAST;
  if (inherited == WW_LANDFORM_MOUNTAIN || (roughness > 560 && metres > 1100))
    return rise > 0.09f ? WW_LANDFORM_MOUNTAIN : WW_LANDFORM_VALLEY;
  if (inherited == WW_LANDFORM_PLATEAU || inherited == WW_LANDFORM_VOLCANIC_FIELD)
    return rise > 0.09f ? inherited : WW_LANDFORM_VALLEY;
  if (roughness > 150 && roughness * rise > 32)
    return WW_LANDFORM_HILLS;
  return roughness > 190 ? WW_LANDFORM_VALLEY : WW_LANDFORM_PLAIN;
}

/* A biome that was painted, or that is on a local map already, is hardly mixed with others. */
static Mix
get_mix (const WwEnlargement *ctx, int origin)
{
  const WwCells *cells = &ctx->coarse->cells;
  WwBiome biome = cells->biome[origin];

  if (!ctx->parent->detail->is_local && cells->painted_biome[origin] == WW_UNPAINTED)
    return mixes[biome];
  return (Mix){ .woods = ww_biome_is_forest (biome) ? 0.94f : 0.15f * mixes[biome].woods,
                .marsh = biome == WW_BIOME_WETLAND ? 1.1f : 0,
                .moor = biome == WW_BIOME_MOOR ? 1 : 0,
                .open = biome == WW_BIOME_PLAIN ? biome : mixes[biome].open };
}

/* The shares are blended between the parent's cells, which then leave no edges. */
static Mix
blend_mixes (const WwEnlargement *ctx, int cell)
{
  const WwMeshSample *sample = &ctx->samples[cell];
  Mix own = get_mix (ctx, ctx->origins[cell]), sum = { .open = own.open };

  for (int k = 0; k < 3; k++) {
    Mix mix =
        ww_terrain_is_land (ctx->coarse, sample->cells[k]) ? get_mix (ctx, sample->cells[k]) : own;

    sum.woods += sample->weights[k] * mix.woods;
    sum.marsh += sample->weights[k] * mix.marsh;
    sum.moor += sample->weights[k] * mix.moor;
  }
  return sum;
}

/* A noise that is spread about evenly from 0 to 1, and shifted by @bias. */
static float
roll_patch (const Covering *ctx, guint32 stream, int cell, float bias, int octaves)
{
  WwPoint p = ctx->enlargement->places[cell];
  float value = ww_noise_fbm (ctx->enlargement->seed + stream, p.x / PATCH_WAVELENGTH,
                              p.y / PATCH_WAVELENGTH, octaves, 0.58f);

  return 1 / (1 + ww_exp (-7.5f * value - bias));
}

static WwBiome
choose_forest (WwBiome inherited, float temperature)
{
  if (ww_biome_is_forest (inherited))
    return inherited == WW_BIOME_TEMPERATE_FOREST && temperature < 4 ? WW_BIOME_BOREAL_FOREST
                                                                     : inherited;
  if (temperature < 7)
    return WW_BIOME_BOREAL_FOREST;
  return temperature < 20 ? WW_BIOME_TEMPERATE_FOREST : WW_BIOME_TROPICAL_FOREST;
}

static WwBiome
choose_open_ground (const Covering *ctx, int cell, WwBiome usual)
{
  gboolean is_steep = ctx->landform[cell] == WW_LANDFORM_MOUNTAIN;

  /* A river waters a strip of the desert. */
  if (ww_biome_is_desert (usual) && ctx->wetness[cell] > 0.5f)
    return usual == WW_BIOME_DESERT_HOT ? WW_BIOME_SAVANNA : WW_BIOME_STEPPE;
  if (usual == WW_BIOME_STEPPE && ctx->wetness[cell] > 0.4f)
    return WW_BIOME_GRASSLAND;
  if (usual == WW_BIOME_PLAIN && (is_steep || get_roughness (ctx, cell) * ctx->rise[cell] > 90))
    usual = WW_BIOME_GRASSLAND;
  if (usual == WW_BIOME_GRASSLAND && is_steep && ctx->rise[cell] > 0.3f)
    return WW_BIOME_MONTANE_SHRUB;
  return usual;
}

static WwBiome
choose_biome (const Covering *ctx, int cell, int octaves)
{
  const WwEnlargement *enlargement = ctx->enlargement;
  int origin = enlargement->origins[cell];
  WwBiome inherited = enlargement->coarse->cells.biome[origin];
  gboolean is_painted = enlargement->coarse->cells.painted_biome[origin] != WW_UNPAINTED;
  float temperature = ctx->terrain->cells.temperature[cell];
  float rain = ctx->terrain->cells.precipitation[cell] / ww_evaporation (temperature);
  float roughness = get_roughness (ctx, cell), rise = ctx->rise[cell], wetness = ctx->wetness[cell];
  Mix mix = blend_mixes (enlargement, cell);

  if (!is_painted && ctx->landform[cell] == WW_LANDFORM_MOUNTAIN && temperature < TREE_LINE)
    return temperature < SNOW_LINE ? WW_BIOME_ICE : WW_BIOME_TUNDRA;
  if (mix.marsh > 0 &&
      roll_patch (ctx, 400, cell, 4.2f * wetness - 1.6f - roughness * rise / 22, octaves) >
          1 - mix.marsh * ww_smoothstep (420, 120, roughness) - ww_max (mix.marsh - 0.5f, 0))
    return WW_BIOME_WETLAND;
  if (mix.moor > 0 &&
      roll_patch (ctx, 420, cell, ww_min (roughness * rise / 45, 2.4f) - 1.3f, octaves) >
          1 - ww_max (mix.moor * ww_smoothstep (17, 11, temperature), 2 * mix.moor - 1))
    return WW_BIOME_MOOR;

  /* Woods keep to the slopes where the land is wet, and to the water where it is dry. */
  float dryness = ww_smoothstep (0.9f, 0.45f, rain);
  float shelter = ww_lerp (ww_smoothstep (60, 260, roughness) * (1.1f - 2 * fabsf (rise - 0.4f)) -
                               1.1f * wetness,
                           3.5f * wetness - 1, dryness);

  /* Some stretches are one great forest, and others lie open. */
  if (!enlargement->parent->detail->is_local)
    shelter += GREAT_FORESTS * ww_noise (enlargement->seed + 460,
                                         enlargement->places[cell].x / FOREST_WAVELENGTH,
                                         enlargement->places[cell].y / FOREST_WAVELENGTH);
  if (mix.woods > 0 && roll_patch (ctx, 440, cell, shelter, octaves) > 1 - mix.woods)
    return choose_forest (inherited, temperature);
  return choose_open_ground (ctx, cell, mix.open);
}

static void
cover (int begin, int end, gpointer data)
{
  const Covering *ctx = data;
  int octaves = ww_enlargement_count_octaves (ctx->enlargement, PATCH_WAVELENGTH);

  for (int cell = begin; cell < end; cell++) {
    ctx->landform[cell] = (guint8) choose_landform (ctx, cell);
    if (ww_terrain_is_land (ctx->terrain, cell))
      ctx->biome[cell] = (guint8) choose_biome (ctx, cell, octaves);
    else
      ctx->biome[cell] =
          ww_terrain_is_sea (ctx->terrain, cell) ? WW_BIOME_MARINE : WW_BIOME_FRESHWATER;
  }
}

void
ww_enlarge_cover (const WwEnlargement *enlargement, const float *hills)
{
  g_return_if_fail (enlargement != NULL && hills != NULL);

  int count = enlargement->mesh->n_cells;
  g_autofree float *rise = g_new (float, count), *wetness = g_new (float, count);
  /* A cell's landform depends on its neighbours', so they must not change meanwhile. */
  g_autofree guint8 *landforms = g_new (guint8, count);
  Covering ctx = { .enlargement = enlargement,
                   .terrain = ww_map_edit_terrain (enlargement->map),
                   .hills = hills,
                   .sea_level = (float) enlargement->map->thresholds->sea_level,
                   .rise = rise,
                   .wetness = wetness,
                   .landform = landforms };

  ctx.biome = ww_map_edit_column (enlargement->map, WW_COLUMN_BIOME);
  measure_rise (&ctx);
  ww_parallel_for (count, GRAIN, cover, &ctx);
  memcpy (ww_map_edit_column (enlargement->map, WW_COLUMN_LANDFORM), landforms, count);
}
