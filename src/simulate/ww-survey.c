#include "simulate/ww-survey.h"

#include "base/ww-parallel.h"
#include "base/ww-random.h"

#define LOCAL_REACH 25 /* km */
#define BROAD_REACH 75 /* km */

typedef struct {
  const WwTerrain *terrain;
  WwSurvey *survey;
} Measuring;

static void
measure (int begin, int end, gpointer data)
{
  const Measuring *job = data;
  const WwTerrain *terrain = job->terrain;
  WwSurvey *survey = job->survey;
  const WwMeshSample *samples = ww_raster_get_samples (terrain->mesh);

  for (int i = begin; i < end; i++) {
    WwMeshSample sample = samples[i];
    float elevation = 0, land = 0;
    for (int k = 0; k < 3; k++) {
      if (!ww_terrain_is_sea (terrain, sample.cells[k])) {
        elevation +=
            sample.weights[k] * (terrain->cells.elevation[sample.cells[k]] - survey->sea_level);
        land += sample.weights[k];
      }
    }
    survey->height->values[i] =
        elevation > 0 ? ww_elevation_to_metres (survey->sea_level + elevation, survey->sea_level)
                      : 0;
    survey->land->values[i] = land;
  }
}

WwSurvey *
ww_survey_new (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwSurvey *survey = g_new0 (WwSurvey, 1);

  survey->km = ww_reference_km (terrain->mesh);
  survey->sea_level = (float) map->thresholds->sea_level;
  survey->height = ww_raster_new (terrain->mesh);
  survey->land = ww_raster_new_like (survey->height);
  ww_parallel_for (ww_raster_count (survey->height), survey->height->columns * 16, measure,
                   &(Measuring){ terrain, survey });

  survey->broad = ww_raster_copy (survey->height);
  ww_raster_blur (survey->broad, ww_survey_blur_radius (survey, BROAD_REACH));

  survey->roughness = ww_raster_copy (survey->height);
  ww_raster_blur (survey->roughness, ww_survey_blur_radius (survey, LOCAL_REACH));
  for (int i = 0; i < ww_raster_count (survey->height); i++)
    survey->roughness->values[i] = fabsf (survey->roughness->values[i] - survey->height->values[i]);
  ww_raster_blur (survey->roughness, ww_survey_blur_radius (survey, LOCAL_REACH));
  return survey;
}

void
ww_survey_free (WwSurvey *survey)
{
  g_free (survey->height);
  g_free (survey->land);
  g_free (survey->broad);
  g_free (survey->roughness);
  g_free (survey);
}

int
ww_survey_blur_radius (const WwSurvey *survey, float km)
{
  return MAX (1, (int) rintf (km / (2 * survey->height->step * survey->km)));
}

guint32
ww_map_noise_seed (const WwMap *map, const char *purpose)
{
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), purpose);

  return ww_random_next (&random);
}
