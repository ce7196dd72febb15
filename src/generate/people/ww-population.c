#include "generate/people/ww-population.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "generate/people/ww-sites.h"
#include "geometry/ww-search.h"
#include "simulate/ww-classify.h"
#include "simulate/ww-travel.h"

#define WATER_RANGE 45.f  /* km over which the good of water falls to 1/e */
#define BEST_DENSITY 42.f /* people to a km² on perfect land, at the default human impact */
#define URBAN_SEEDS 70
#define URBAN_SPACING 150.f /* km */
#define URBAN_SPREAD 24.f   /* km */
#define URBAN_BOOST 2.2f
#define URBAN_RANGE 12.f /* squared spreads */
#define SETTLED 0.37f    /* appeal times human impact at which fields replace the wild */
#define OUTPUT 12.f      /* a person's, on average land */
#define GRAIN 4096

typedef struct {
  const WwMap *map;
  guint32 seed;
  float *water;  /* access, 0 to 1 */
  float *appeal; /* about 0 to 1, and more in towns */
  GArray *centres;
} Census;

static float
water_at_hand (const WwMap *map, int cell)
{
  const WwTerrain *terrain = map->ground.terrain;
  float good = 0;

  if (terrain->cells.river[cell] != WW_NONE)
    good = ww_min (
        0.42f + 0.14f * ww_log (ww_max (
                            terrain->cells.flow[cell] / (float) map->thresholds->river_flow, 1)),
        1);
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (!ww_terrain_is_land (terrain, side->cell))
      return 1 - (1 - good) * (ww_terrain_is_sea (terrain, side->cell) ? 0.4f : 0.25f);
  return good;
}

/* A poorer source of water counts as a better one that is further away. One search then serves for
 * sea, rivers and lakes. */
static void
measure_water (const Census *census)
{
  const WwTerrain *terrain = ww_map_get_terrain (census->map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  float range = WATER_RANGE / ww_reference_km (terrain->mesh);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    float good = ww_terrain_is_land (terrain, cell) ? water_at_hand (census->map, cell) : 0;

    if (good > 0)
      ww_search_add_source (search, cell, 0, terrain->mesh->spacing / 4 - range * ww_log (good));
  }
  ww_search_spread (search, 6 * range, ww_cost_over_land, (gpointer) terrain);
  for (int i = 0; i < search->n_reached; i++)
    census->water[search->reached[i]] = ww_exp (-search->cost[search->reached[i]] / range);
}

static void
measure_appeal (int begin, int end, gpointer data)
{
  const Census *census = data;
  const WwTerrain *terrain = ww_map_get_terrain (census->map);
  const WwCells *cells = &terrain->cells;
  float scale = ww_reference_km (terrain->mesh) / 330;

  for (int cell = begin; cell < end; cell++) {
    if (!ww_terrain_is_land (terrain, cell))
      continue;

    float water = census->water[cell];
    float warmth = ww_bell (cells->temperature[cell], 17, 12);
    float rain = ww_smoothstep (0, 600, cells->precipitation[cell] + 450 * water) *
                 ww_smoothstep (7000, 1500, cells->precipitation[cell]);
    /* A great river waters its banks, whatever grows beyond them. */
    float biome = ww_max (ww_biomes[cells->biome[cell]].habitability, 0.7f * water * water);
    float luck = 1 + 0.55f * ww_noise_fbm (census->seed, terrain->mesh->sites[cell].x * scale,
                                           terrain->mesh->sites[cell].y * scale, 2, 0.5f);

    census->appeal[cell] = 0.001f + warmth * rain * biome *
                                        ww_landforms[cells->landform[cell]].habitability *
                                        (0.25f + water) * luck;
  }
}

static void
gather_in_towns (int begin, int end, gpointer data)
{
  const Census *census = data;
  const WwMesh *mesh = ww_map_get_terrain (census->map)->mesh;
  float spread = ww_square (URBAN_SPREAD / ww_reference_km (mesh));

  WwRect bounds = WW_RECT_EMPTY;

  for (int cell = begin; cell < end; cell++)
    bounds = ww_rect_include (bounds, mesh->sites[cell]);
  bounds = ww_rect_grow (bounds, sqrtf ((URBAN_RANGE + 1) * spread));
  for (guint i = 0; i < census->centres->len; i++) {
    WwPoint centre = mesh->sites[g_array_index (census->centres, int, i)];

    for (int cell = ww_rect_contains (bounds, centre) ? begin : end; cell < end; cell++) {
      float away = ww_point_distance_squared (mesh->sites[cell], centre) / spread;

      if (away < URBAN_RANGE)
        census->appeal[cell] *= 1 + URBAN_BOOST * ww_exp (-away / 2);
    }
  }
}

/* Rounds up or down by lot, so that small cells in empty country do not all come to nothing. */
static int
round_by_lot (float value, guint32 seed, int cell)
{
  return (int) ww_min (value + ww_hash_unit (seed, cell), 2e9f);
}

static void
count_people (WwMap *map, const Census *census)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  int *population = ww_map_edit_column (map, WW_COLUMN_POPULATION);
  int *economy = ww_map_edit_column (map, WW_COLUMN_ECONOMY);
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);
  g_autofree guint8 *all = ww_mesh_mark_all (terrain->mesh);
  float impact = (float) map->settings->human_impact;
  float density = BEST_DENSITY * (0.1f + 1.8f * impact) * ww_square ((float) map->info->scale);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    float appeal = census->appeal[cell];
    float ease = 0.5f + 0.5f / ww_landforms[terrain->cells.landform[cell]].travel_cost;

    population[cell] =
        round_by_lot (appeal * density * terrain->mesh->areas[cell], census->seed, cell);
    economy[cell] = (int) ww_min ((float) population[cell] * OUTPUT * ease *
                                      (0.5f + census->water[cell]) * (0.7f + 0.4f * appeal),
                                  2e9f);
    if (appeal * impact > SETTLED && biome[cell] != WW_BIOME_WETLAND &&
        terrain->cells.painted_biome[cell] == WW_UNPAINTED)
      biome[cell] = WW_BIOME_PLAIN;
  }
  ww_despeckle_biomes (map, all);
}

void
ww_generate_population (WwMap *map)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autofree float *water = g_new0 (float, mesh->n_cells);
  g_autofree float *appeal = g_new0 (float, mesh->n_cells);
  g_autofree int *land = ww_terrain_label_land (terrain);
  g_autoptr (GArray) centres = g_array_new (FALSE, FALSE, sizeof (int));
  Census census = { .map = map,
                    .seed = ww_map_noise_seed (map, "population"),
                    .water = water,
                    .appeal = appeal,
                    .centres = centres };

  measure_water (&census);
  ww_parallel_for (mesh->n_cells, GRAIN, measure_appeal, &census);
  ww_choose_sites (mesh, appeal, URBAN_SEEDS, URBAN_SPACING, FALSE, centres);
  ww_parallel_for (mesh->n_cells, GRAIN, gather_in_towns, &census);
  ww_mesh_smooth (mesh, appeal, land, 2);
  count_people (map, &census);
}
