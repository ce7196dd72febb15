#include "simulate/ww-classify.h"

#include "base/ww-noise.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-climate.h"

#define SHELF_DEPTH 220.f      /* m */
#define TEMPERATURE_SPREAD 7.f /* °C that count as much as... */
#define MOISTURE_SPREAD 0.5f   /* ...this much of the logarithm of rain over evaporation */

/* Where each climate's biome is most at home. */
static const struct {
  WwBiome biome;
  float temperature;
  float driest, wettest;
} niches[] = {
  { WW_BIOME_ICE, -13, -9, 9 },
  { WW_BIOME_TUNDRA, -4.5f, -1.1f, 9 },
  { WW_BIOME_BOREAL_FOREST, 2.5f, 0.05f, 9 },
  { WW_BIOME_TEMPERATE_FOREST, 13, 0.1f, 9 },
  { WW_BIOME_TROPICAL_FOREST, 26, -0.05f, 9 },
  { WW_BIOME_GRASSLAND, 14, -0.6f, -0.45f },
  { WW_BIOME_SAVANNA, 26, -0.95f, -0.65f },
  { WW_BIOME_STEPPE, 15, -1.2f, -1 },
  { WW_BIOME_DESERT_HOT, 25, -9, -1.8f },
  { WW_BIOME_DESERT_COLD, 7, -9, -1.6f },
};

WwClassifier
ww_classifier (const WwMap *map, const WwCoarseTerrain *coarse)
{
  return (WwClassifier){ .map = map, .coarse = coarse, .seed = ww_map_noise_seed (map, "classes") };
}

static int
best_of (const float *scores, int count)
{
  int best = 0;

  for (int i = 1; i < count; i++)
    if (scores[i] > scores[best])
      best = i;
  return best;
}

WwLandform
ww_classify_landform (const WwClassifier *classifier, int cell, float volcanism)
{
  const WwTerrain *terrain = classifier->map->ground.terrain;
  const WwCoarseTerrain *coarse = classifier->coarse;
  float height = ww_elevation_to_metres (terrain->cells.elevation[cell], coarse->sea_level);

  if (ww_terrain_is_sea (terrain, cell))
    return -height > SHELF_DEPTH ? WW_LANDFORM_MARINE_DEEP : WW_LANDFORM_MARINE_SHALLOW;
  if (ww_terrain_is_lake (terrain, cell))
    return WW_LANDFORM_LAKE;

  WwPoint site = terrain->mesh->sites[cell];
  float roughness = ww_raster_sample (coarse->roughness, site);
  float sunken = ww_raster_sample (coarse->broad, site) - height;
  float rugged = ww_smoothstep (50, 170, roughness);
  float shore = ww_terrain_find_sea_beside (terrain, cell) != WW_NONE
                    ? 1
                    : 1 - ww_raster_sample (coarse->land, site);
  float scores[WW_N_LANDFORMS] = {
    [WW_LANDFORM_COAST] = 1.1f * shore * ww_smoothstep (450, 50, height),
    [WW_LANDFORM_PLAIN] = 0.45f * ww_smoothstep (1400, 400, height),
    [WW_LANDFORM_VALLEY] = 0.95f * ww_smoothstep (0, 140 + 0.45f * height, sunken),
    [WW_LANDFORM_HILLS] =
        0.7f * ww_smoothstep (10, 55, roughness) * ww_smoothstep (100, 450, height),
    [WW_LANDFORM_MOUNTAIN] = ww_smoothstep (600, 1900, height) * (0.6f + 0.7f * rugged),
    [WW_LANDFORM_PLATEAU] = 1.05f * ww_smoothstep (500, 1200, height) * (1 - rugged),
    [WW_LANDFORM_VOLCANIC_FIELD] = 1.6f * volcanism,
  };

  return WW_LANDFORM_COAST +
         best_of (scores + WW_LANDFORM_COAST, WW_N_LANDFORMS - WW_LANDFORM_COAST);
}

WwBiome
ww_classify_biome (const WwClassifier *classifier, int cell)
{
  const WwTerrain *terrain = classifier->map->ground.terrain;
  const WwCoarseTerrain *coarse = classifier->coarse;

  if (!ww_terrain_is_land (terrain, cell))
    return ww_terrain_is_sea (terrain, cell) ? WW_BIOME_MARINE : WW_BIOME_FRESHWATER;

  WwPoint site = terrain->mesh->sites[cell];
  float height = ww_elevation_to_metres (terrain->cells.elevation[cell], coarse->sea_level);
  float soil = ww_noise_fbm (classifier->seed, site.x * coarse->km / 170, site.y * coarse->km / 170,
                             3, 0.55f);
  float temperature = ww_clamp (terrain->cells.temperature[cell], -14, 27);
  float moisture =
      ww_log ((terrain->cells.precipitation[cell] + 10) / ww_evaporation (temperature)) +
      0.25f * soil;
  float flat = ww_smoothstep (22, 4, ww_raster_sample (coarse->roughness, site));
  float scores[WW_N_BIOMES] = {
    [WW_BIOME_WETLAND] = 1.5f * flat * ww_smoothstep (130, 10, height) *
                         ww_smoothstep (-0.4f, 0.3f, moisture) * ww_smoothstep (0, 0.45f, soil) *
                         ww_smoothstep (-5, 0, temperature),
    [WW_BIOME_MONTANE_SHRUB] = 1.3f * ww_smoothstep (900, 2200, height) *
                               ww_smoothstep (-9, -2, temperature) *
                               ww_smoothstep (-2, -0.9f, moisture),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (niches); i++) {
    float too_warm = (temperature - niches[i].temperature) / TEMPERATURE_SPREAD;
    float too_wet =
        (moisture - ww_clamp (moisture, niches[i].driest, niches[i].wettest)) / MOISTURE_SPREAD;

    scores[niches[i].biome] = 1 / (1 + too_warm * too_warm + too_wet * too_wet);
  }
  return best_of (scores, WW_N_BIOMES);
}

void
ww_despeckle_biomes (WwMap *map, const guint8 *marked)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);

  WW_FOR_EACH_MARKED (cell, terrain->mesh, marked) {
    if (!ww_terrain_is_land (terrain, cell) || terrain->cells.painted_biome[cell] != WW_UNPAINTED)
      continue;

    float votes[WW_N_BIOMES] = { 0 };

    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (ww_terrain_is_land (terrain, side->cell) &&
          terrain->cells.painted_biome[side->cell] == WW_UNPAINTED)
        votes[biome[side->cell]]++;
    if (votes[biome[cell]] == 0 && votes[best_of (votes, WW_N_BIOMES)] > 0)
      biome[cell] = (guint8) best_of (votes, WW_N_BIOMES);
  }
}
