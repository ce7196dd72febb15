#include "simulate/ww-coarse-terrain.h"

#include "base/ww-parallel.h"
#include "base/ww-random.h"

#define LOCAL_RADIUS 25 /* km */
#define BROAD_RADIUS 75 /* km */

typedef struct {
  const WwTerrain *terrain;
  WwCoarseTerrain *coarse;
} Measuring;

static void
measure (int begin, int end, gpointer data)
{
  const Measuring *ctx = data;
  const WwTerrain *terrain = ctx->terrain;
  WwCoarseTerrain *coarse = ctx->coarse;
  const WwMeshSample *samples = ww_raster_get_samples (terrain->mesh);

  for (int i = begin; i < end; i++) {
    WwMeshSample sample = samples[i];
    float elevation = 0, land = 0;
    for (int k = 0; k < 3; k++) {
      if (!ww_terrain_is_sea (terrain, sample.cells[k])) {
        elevation +=
            sample.weights[k] * (terrain->cells.elevation[sample.cells[k]] - coarse->sea_level);
        land += sample.weights[k];
      }
    }
    coarse->height->values[i] =
        elevation > 0 ? ww_elevation_to_metres (coarse->sea_level + elevation, coarse->sea_level)
                      : 0;
    coarse->land->values[i] = land;
  }
}

WwCoarseTerrain *
ww_coarse_terrain_new (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwCoarseTerrain *coarse = g_new0 (WwCoarseTerrain, 1);

  coarse->km = ww_reference_km (terrain->mesh);
  coarse->sea_level = (float) map->thresholds->sea_level;
  coarse->height = ww_raster_new (terrain->mesh);
  coarse->land = ww_raster_new_like (coarse->height);
  ww_parallel_for (ww_raster_count (coarse->height), coarse->height->columns * 16, measure,
                   &(Measuring){ terrain, coarse });

  coarse->broad = ww_raster_copy (coarse->height);
  ww_raster_blur (coarse->broad, ww_coarse_terrain_blur_radius (coarse, BROAD_RADIUS));

  coarse->roughness = ww_raster_copy (coarse->height);
  ww_raster_blur (coarse->roughness, ww_coarse_terrain_blur_radius (coarse, LOCAL_RADIUS));
  for (int i = 0; i < ww_raster_count (coarse->height); i++)
    coarse->roughness->values[i] = fabsf (coarse->roughness->values[i] - coarse->height->values[i]);
  ww_raster_blur (coarse->roughness, ww_coarse_terrain_blur_radius (coarse, LOCAL_RADIUS));
  return coarse;
}

void
ww_coarse_terrain_free (WwCoarseTerrain *coarse)
{
  g_free (coarse->height);
  g_free (coarse->land);
  g_free (coarse->broad);
  g_free (coarse->roughness);
  g_free (coarse);
}

int
ww_coarse_terrain_blur_radius (const WwCoarseTerrain *coarse, float km)
{
  return MAX (1, (int) rintf (km / (2 * coarse->height->step * coarse->km)));
}

float
ww_map_get_magnification (const WwMap *map)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, 1);

  if (!map->detail->is_local)
    return 1;
  return ww_max (ww_reference_km (ww_map_get_terrain (map)->mesh) / (float) map->info->scale, 1);
}

guint32
ww_map_noise_seed (const WwMap *map, const char *purpose)
{
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), purpose);

  return ww_random_next (&random);
}
