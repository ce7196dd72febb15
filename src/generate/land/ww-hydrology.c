#include "generate/land/ww-hydrology.h"

#include "base/ww-parallel.h"
#include "simulate/ww-classify.h"
#include "simulate/ww-climate.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-features.h"
#include "simulate/ww-rivers.h"

#define GRAIN 4096

void
ww_generate_drainage (WwMap *map)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *open = g_new (guint8, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    open[cell] = !ww_terrain_is_sea (terrain, cell);
  ww_drain (map, open, NULL);
}

typedef struct {
  WwClassifier classifier;
  const float *volcanism;
  guint8 *classes;
} Classifying;

static void
classify_landforms (int begin, int end, gpointer data)
{
  const Classifying *ctx = data;

  for (int cell = begin; cell < end; cell++)
    ctx->classes[cell] =
        (guint8) ww_classify_landform (&ctx->classifier, cell, ctx->volcanism[cell]);
}

void
ww_generate_landforms (WwMap *map, const WwCoarseTerrain *coarse, const float *volcanism)
{
  g_return_if_fail (map != NULL);

  int count = ww_map_get_terrain (map)->mesh->n_cells;
  /* A cell's landform depends on its neighbours', so they must not change meanwhile. */
  g_autofree guint8 *landforms = g_new (guint8, count);

  ww_parallel_for (count, GRAIN, classify_landforms,
                   &(Classifying){ .classifier = ww_classifier (map, coarse),
                                   .volcanism = volcanism,
                                   .classes = landforms });
  memcpy (ww_map_edit_column (map, WW_COLUMN_LANDFORM), landforms, count);
}

void
ww_generate_maritime_zones (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autofree guint8 *all = ww_mesh_mark_all (ww_map_get_terrain (map)->mesh);

  ww_features_update_maritime_zones (map, all);
}

void
ww_generate_features (WwMap *map)
{
  g_return_if_fail (map != NULL);

  ww_features_find_all (map);
  ww_generate_maritime_zones (map);
}

typedef struct {
  const WwMap *map;
  const WwClimate *climate;
  float *temperature, *precipitation, *rain_shadow;
} Weathering;

static void
take_weather (int begin, int end, gpointer data)
{
  const Weathering *ctx = data;

  for (int cell = begin; cell < end; cell++) {
    WwWeather weather = ww_climate_at (ctx->climate, ctx->map, cell);

    ctx->temperature[cell] = weather.temperature;
    ctx->precipitation[cell] = weather.precipitation;
    ctx->rain_shadow[cell] = weather.rain_shadow;
  }
}

void
ww_generate_weather (WwMap *map, const WwCoarseTerrain *coarse)
{
  g_return_if_fail (map != NULL);

  g_autoptr (WwBelts) belts = ww_belts_new (map, ww_map_get_bounds (map));
  g_autoptr (WwClimate) climate = ww_climate_new (map, coarse, belts);
  Weathering ctx = { .map = map, .climate = climate };

  ctx.temperature = ww_map_edit_column (map, WW_COLUMN_TEMPERATURE);
  ctx.precipitation = ww_map_edit_column (map, WW_COLUMN_PRECIPITATION);
  ctx.rain_shadow = ww_map_edit_column (map, WW_COLUMN_RAIN_SHADOW);
  ww_parallel_for (ww_map_get_terrain (map)->mesh->n_cells, GRAIN, take_weather, &ctx);
}

void
ww_generate_rivers (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autofree guint8 *all = ww_mesh_mark_all (ww_map_get_terrain (map)->mesh);
  WwThresholds *thresholds = ww_map_edit_part (map, WW_PART_THRESHOLDS);

  thresholds->river_flow = ww_rivers_choose_flow (map);
  ww_accumulate_flow (map, all);
  ww_rivers_trace (map, all, NULL);
}

static void
classify_biomes (int begin, int end, gpointer data)
{
  const Classifying *ctx = data;
  const WwTerrain *terrain = ww_map_get_terrain (ctx->classifier.map);

  for (int cell = begin; cell < end; cell++) {
    guint8 paint = terrain->cells.painted_biome[cell];

    ctx->classes[cell] = paint != WW_UNPAINTED && ww_terrain_is_land (terrain, cell)
                             ? paint
                             : (guint8) ww_classify_biome (&ctx->classifier, cell);
  }
}

void
ww_generate_biomes (WwMap *map, const WwCoarseTerrain *coarse)
{
  g_return_if_fail (map != NULL);

  guint8 *biomes = ww_map_edit_column (map, WW_COLUMN_BIOME);
  g_autofree guint8 *all = ww_mesh_mark_all (ww_map_get_terrain (map)->mesh);

  ww_parallel_for (ww_map_get_terrain (map)->mesh->n_cells, GRAIN, classify_biomes,
                   &(Classifying){ .classifier = ww_classifier (map, coarse),
                                   .volcanism = NULL,
                                   .classes = biomes });
  ww_despeckle_biomes (map, all);
}
