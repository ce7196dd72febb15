#include "generate/ww-region-map.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "generate/detail/ww-detail-land.h"
#include "generate/people/ww-local-people.h"
#include "generate/people/ww-population.h"
#include "generate/ww-generate.h"
#include "model/ww-hexes.h"
#include "simulate/ww-climate.h"

#define LONGEST_SIDE 5000 /* km */
#define DRAFT_CELLS 9000
#define HUMAN_IMPACT 0.25 /* It has less than a world, to leave room for wilderness. */

static const WwField fields[] = {
  { WW_FIELD (WwRegionSettings, has_grid, BOOL), .label = N_ ("Hex Grid"), .initial = TRUE },
  { WW_FIELD (WwRegionSettings, columns, INT), .label = N_ ("Hexes Across"), .initial = 30,
    .min = 1, .max = 200, .step = 1 },
  { WW_FIELD (WwRegionSettings, rows, INT), .label = N_ ("Hexes Down"), .initial = 20, .min = 1,
    .max = 200, .step = 1 },
  { WW_FIELD (WwRegionSettings, grid_size, REAL), .label = N_ ("Hex Size"),
    .initial = 6 * WW_KM_PER_MILE, .min = 0.05, .max = 500, .step = 1, .in_km = TRUE },
  { WW_FIELD (WwRegionSettings, width_km, REAL), .label = N_ ("Width"), .initial = 240, .min = 1,
    .max = LONGEST_SIDE, .step = 10, .in_km = TRUE },
  { WW_FIELD (WwRegionSettings, height_km, REAL), .label = N_ ("Height"), .initial = 160, .min = 1,
    .max = LONGEST_SIDE, .step = 10, .in_km = TRUE },
  { WW_FIELD (WwRegionSettings, site, CHOICE), .label = N_ ("Site"), .choices = &ww_site_choices },
};

const WwSchema ww_region_settings_schema = WW_SCHEMA (WwRegionSettings, fields);

static gboolean
measure (const WwRegionSettings *region, WwPoint *km, GError **error)
{
  double width = region->width_km, height = region->height_km;

  if (region->has_grid)
    ww_measure_hexes (region->columns, region->rows, region->grid_size, &width, &height);
  *km = (WwPoint){ (float) width, (float) height };
  if (MAX (width, height) > LONGEST_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("A region can be at most %d km across, and this would be %.0f km"),
                    LONGEST_SIDE, MAX (width, height));
  return ww_check_proportions (*km, error);
}

static WwMap *
generate_world (const WwRegionSettings *region, const WwSettings *settings, WwJob *job,
                GError **error)
{
  static const char *const usual[] = { "cells", "width", "height", "scale", "sea_level" };
  g_autoptr (WwSettings) own = ww_record_copy (settings);

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++) {
    const WwField *field = ww_schema_find (&ww_settings_schema, usual[i]);

    ww_field_set_number (field, own, field->initial);
  }
  own->preset = ww_site_choose_preset (region->site, ww_settings_get_seed (settings));
  own->human_impact = HUMAN_IMPACT;
  return ww_generate_nature (own, job, error);
}

/* Gives @world another scale. A smaller world gets lower mountains too, and keeps its climate. */
static void
rescale (WwMap *world, double scale)
{
  WwMapInfo *info = ww_map_edit_part (world, WW_PART_INFO);
  WwThresholds *thresholds = ww_map_edit_part (world, WW_PART_THRESHOLDS);
  const WwTerrain *terrain = ww_map_edit_terrain (world);
  float *elevation = ww_map_edit_column (world, WW_COLUMN_ELEVATION);
  float *temperature = ww_map_edit_column (world, WW_COLUMN_TEMPERATURE);
  float *flow = ww_map_edit_column (world, WW_COLUMN_FLOW);
  float ratio = (float) (scale / info->scale), sea_level = (float) thresholds->sea_level;
  float lowering = ww_pow (ww_min (ratio, 1), WW_HURST);

  info->scale = scale;
  thresholds->river_flow = MAX (thresholds->river_flow * ratio * ratio, 1e-9);
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    flow[cell] *= ratio * ratio;
    if (lowering == 1 || elevation[cell] <= sea_level)
      continue;

    float metres = ww_elevation_to_metres (elevation[cell], sea_level);

    elevation[cell] = ww_metres_to_elevation (lowering * metres, sea_level);
    temperature[cell] += WW_LAPSE_RATE * (1 - lowering) * metres;
  }
}

/* Nothing is left that refers to the world. */
static void
orphan (WwMap *map, const WwSettings *settings)
{
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, settings->seed);
  for (WwTableKind kind = WW_TABLE_RIVERS; kind <= WW_TABLE_FEATURES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      ((WwEntity *) ww_map_edit_entity (map, kind, ww_table_id_at (map->tables[kind], row)))
          ->original = WW_NONE;
}

WwMap *
ww_generate_region (const WwRegionSettings *region, const WwSettings *settings, gboolean draft,
                    WwJob *job, GError **error)
{
  g_return_val_if_fail (region != NULL && settings != NULL, NULL);

  WwPoint km;

  if (!measure (region, &km, error))
    return NULL;
  ww_job_begin_part (job, 0, 2);

  g_autoptr (WwMap) world = generate_world (region, settings, job, error);

  if (world == NULL)
    return NULL;

  WwRect area = ww_find_site (world, region->site, km);

  rescale (world, km.x / (area.x1 - area.x0));
  if (!draft && settings->settlements != 0)
    ww_generate_population (world);
  ww_job_begin_part (job, 1, 2);

  g_autoptr (WwEnlargement) enlargement = ww_enlargement_new (
      WW_ENLARGEMENT_REGION, world, area, draft ? DRAFT_CELLS : settings->cells);

  if (region->has_grid)
    ww_map_fit_hexes (enlargement->map, region->columns, region->rows, region->grid_size);
  if (!ww_enlarge_land (enlargement, job, error))
    return NULL;
  if (!draft)
    ww_generate_local_people (enlargement->map);
  ww_finish_enlargement (enlargement);
  orphan (enlargement->map, settings);
  return g_steal_pointer (&enlargement->map);
}
