/* The water, climate and classes under a chart. The climate is bent towards each region's biome
 * before the rivers are traced, so that a desert is dry, and later edits agree with the map. */
#include "generate/charts/ww-underlay.h"

#include "base/ww-noise.h"
#include "generate/land/ww-hydrology.h"
#include "geometry/ww-search.h"
#include "simulate/ww-climate.h"

#define LAKE_DEPTH 0.02f   /* elevation */
#define SEA_DEPTH 0.03f    /* likewise, of a sea that would have been too small to stay one */
#define LEAST_SHARE 0.55f  /* that a landform needs among those around, to be imposed */
#define NATURE_SHARE 0.15f /* of the climate of a region that has a biome */
#define MILDNESS 0.55f     /* how far the climate of any other is bent towards a mild one */
#define VALLEY_FLOOR 330.f /* m, below which all of a valley is its floor */
#define TREE_LINE 2900.f   /* m */
#define HIGH_GROUND 700.f  /* m, above which it is colder than the region's biome would have it */
#define PATCHES 5.f        /* to the side of a region */
#define PATCH_LEVEL 0.36f  /* of the noise, above which there is a patch */

/* The climate in which each is at home, and what grows in patches within it. */
static const struct {
  float temperature, precipitation;
  WwBiome patches;
} homes[WW_N_BIOMES] = {
  [WW_BIOME_UNKNOWN] = { 13, 800, WW_BIOME_UNKNOWN },
  [WW_BIOME_PLAIN] = { 14, 720, WW_BIOME_TEMPERATE_FOREST },
  [WW_BIOME_ICE] = { -14, 300, WW_BIOME_TUNDRA },
  [WW_BIOME_TUNDRA] = { -4.5f, 300, WW_BIOME_MOOR },
  [WW_BIOME_BOREAL_FOREST] = { 3, 720, WW_BIOME_MOOR },
  [WW_BIOME_TEMPERATE_FOREST] = { 12, 1250, WW_BIOME_GRASSLAND },
  [WW_BIOME_TROPICAL_FOREST] = { 26, 2300, WW_BIOME_WETLAND },
  [WW_BIOME_GRASSLAND] = { 14, 540, WW_BIOME_TEMPERATE_FOREST },
  [WW_BIOME_SAVANNA] = { 26, 640, WW_BIOME_STEPPE },
  [WW_BIOME_STEPPE] = { 14, 310, WW_BIOME_GRASSLAND },
  [WW_BIOME_DESERT_HOT] = { 26, 60, WW_BIOME_DESERT_HOT },
  [WW_BIOME_DESERT_COLD] = { 6, 60, WW_BIOME_STEPPE },
  [WW_BIOME_WETLAND] = { 13, 1350, WW_BIOME_TEMPERATE_FOREST },
  [WW_BIOME_MONTANE_SHRUB] = { 8, 450, WW_BIOME_GRASSLAND },
  [WW_BIOME_MOOR] = { 7, 950, WW_BIOME_GRASSLAND },
};

/* The landforms that the cells of such a region are given. The others leave it to the relief. */
static const WwLandform imposed[WW_N_REGION_LANDFORMS] = {
  [WW_REGION_PLAIN] = WW_LANDFORM_PLAIN,
  [WW_REGION_HILLS] = WW_LANDFORM_HILLS,
  [WW_REGION_MOUNTAIN] = WW_LANDFORM_MOUNTAIN,
  [WW_REGION_PLATEAU] = WW_LANDFORM_PLATEAU,
  [WW_REGION_VOLCANIC] = WW_LANDFORM_VOLCANIC_FIELD,
};

/* What is kept of a WwChartWish. */
typedef struct {
  guint8 landform, biome; /* 0 where none is asked for */
  guint8 is_sea, is_lake;
  float temperature, precipitation;
  float say; /* how far the climate is bent towards those */
} Spot;

static int
find_greatest (const float *shares, int count)
{
  int best = 0;

  for (int i = 1; i < count; i++)
    if (shares[i] > shares[best])
      best = i;
  return best;
}

static void
keep_wish (int cell, const WwChartWish *wish, gpointer spots)
{
  Spot *spot = &((Spot *) spots)[cell];
  int landform = find_greatest (wish->landforms, WW_N_REGION_LANDFORMS);

  spot->landform = wish->landforms[landform] >= LEAST_SHARE ? (guint8) landform : 0;
  spot->biome = (guint8) find_greatest (wish->biomes, WW_N_BIOMES);
  spot->is_sea = wish->inland < -0.05f;
  spot->is_lake = wish->lake > 0;
  spot->say = ww_lerp (1 - NATURE_SHARE, MILDNESS, wish->biomes[WW_BIOME_UNKNOWN]);
  for (int biome = 0; biome < WW_N_BIOMES; biome++) {
    spot->temperature += wish->biomes[biome] * homes[biome].temperature;
    spot->precipitation += wish->biomes[biome] * homes[biome].precipitation;
  }
}

/* The topography dries a small sea that has no way out. */
static void
flood_seas (WwMap *map, const Spot *spots)
{
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);

  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++) {
    if (spots[cell].is_sea && spots[cell].landform == WW_REGION_SEA &&
        !ww_landform_is_sea (landform[cell])) {
      elevation[cell] = (float) map->thresholds->sea_level - SEA_DEPTH;
      landform[cell] = WW_LANDFORM_MARINE_DEEP;
    }
  }
}

/* Each lake gets a bed below the lowest point of its shore, which the drainage then fills. */
static void
dig_lakes (WwMap *map, const Spot *spots)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  g_autofree int *labels = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = spots[cell].is_lake && !ww_landform_is_sea (landform[cell]) ? 0 : WW_NONE;

  g_autoptr (WwPieces) lakes = ww_pieces_find (mesh, labels);
  g_autofree float *shores = g_new (float, lakes->count + 1);

  for (int lake = 0; lake < lakes->count; lake++)
    shores[lake] = 1;
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (labels[cell] != WW_NONE)
      WW_FOR_EACH_SIDE (side, mesh, cell)
        shores[lakes->of_cell[cell]] = ww_min (shores[lakes->of_cell[cell]], elevation[side->cell]);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (labels[cell] != WW_NONE) {
      elevation[cell] = ww_max (shores[lakes->of_cell[cell]] - LAKE_DEPTH, 0);
      landform[cell] = WW_LANDFORM_LAKE;
    }
  }
}

static float
get_height (const WwMap *map, int cell)
{
  return ww_elevation_to_metres (ww_map_get_terrain (map)->cells.elevation[cell],
                                 (float) map->thresholds->sea_level);
}

/* Shores and the floors of valleys stay what they are in any region. */
static void
impose_landforms (WwMap *map, const Spot *spots)
{
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);

  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++) {
    gboolean is_flat = landform[cell] == WW_LANDFORM_PLAIN || landform[cell] == WW_LANDFORM_PLATEAU;

    if (ww_landform_is_water (landform[cell]) || landform[cell] == WW_LANDFORM_COAST ||
        landform[cell] == WW_LANDFORM_VALLEY)
      continue;
    if (!ww_landform_is_water (imposed[spots[cell].landform]))
      landform[cell] = imposed[spots[cell].landform];
    else if (spots[cell].landform == WW_REGION_VALLEY &&
             (is_flat || get_height (map, cell) < VALLEY_FLOOR))
      landform[cell] = WW_LANDFORM_VALLEY;
  }
}

static void
bend_climate (WwMap *map, const Spot *spots)
{
  float *temperature = ww_map_edit_column (map, WW_COLUMN_TEMPERATURE),
        *precipitation = ww_map_edit_column (map, WW_COLUMN_PRECIPITATION);

  for (int cell = 0; cell < ww_map_get_terrain (map)->mesh->n_cells; cell++) {
    const Spot *spot = &spots[cell];
    float cooling = WW_LAPSE_RATE * ww_max (get_height (map, cell) - HIGH_GROUND, 0);

    temperature[cell] = ww_lerp (temperature[cell], spot->temperature - cooling, spot->say);
    precipitation[cell] = ww_lerp (precipitation[cell], spot->precipitation, spot->say);
  }
}

/* The biomes are painted for now, so that nothing that follows changes them. The peaks above a
 * wooded or grassy region are left to nature. */
static void
paint_biomes (WwMap *map, const Spot *spots, float side)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  guint8 *painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_BIOME);
  guint32 seed = ww_map_noise_seed (map, "chart patches");

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    WwBiome biome = spots[cell].biome;
    gboolean is_bare = biome == WW_BIOME_ICE || ww_biome_is_desert (biome);

    if (biome == WW_BIOME_UNKNOWN || (!is_bare && get_height (map, cell) > TREE_LINE))
      continue;
    if (ww_noise_fbm (seed, PATCHES * mesh->sites[cell].x / side,
                      PATCHES * mesh->sites[cell].y / side, 4, 0.6f) > PATCH_LEVEL)
      biome = homes[biome].patches;
    painted[cell] = (guint8) biome;
  }
}

void
ww_cover_chart (WwMap *map, const WwChartPlan *plan, const float *volcanism)
{
  g_return_if_fail (map != NULL && plan != NULL && volcanism != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autofree Spot *spots = g_new0 (Spot, mesh->n_cells);

  ww_chart_plan_visit (plan, mesh, keep_wish, spots);
  flood_seas (map, spots);
  dig_lakes (map, spots);
  ww_generate_drainage (map);

  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (map);

  ww_generate_landforms (map, coarse, volcanism);
  impose_landforms (map, spots);
  ww_generate_features (map);
  ww_generate_weather (map, coarse);
  bend_climate (map, spots);
  paint_biomes (map, spots, (float) ww_chart_plan_get_chart (plan)->region_grid->width);
  ww_generate_rivers (map);
  ww_generate_biomes (map, coarse);
}
