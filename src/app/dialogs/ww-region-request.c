#include "app/dialogs/ww-region-request.h"

#include "generate/ww-generate.h"
#include "model/ww-region-grid.h"
#include "model/ww-world-outline.h"

#define PREVIEW_CELLS 20000

WwRegionRequest *
ww_region_request_new (const WwSettings *world)
{
  g_return_val_if_fail (world != NULL, NULL);

  WwRegionRequest *request = g_new0 (WwRegionRequest, 1);

  request->region = ww_record_new (&ww_region_settings_schema);
  request->settings = ww_record_new (&ww_settings_schema);
  request->settings->cells = world->cells;
  ww_set_text (&request->settings->seed, world->seed);
  ww_settings_set_climate (request->settings, WW_CLIMATE_TEMPERATE);
  return request;
}

WwRegionRequest *
ww_region_request_new_for_chart (const WwMap *chart)
{
  g_return_val_if_fail (chart != NULL, NULL);

  WwRegionRequest request = { .chart = ww_map_ref (chart), .settings = ww_settings_for_chart () };

  return g_memdup2 (&request, sizeof request);
}

WwRegionRequest *
ww_region_request_copy (const WwRegionRequest *request)
{
  g_return_val_if_fail (request != NULL, NULL);

  WwRegionRequest copy = { .settings = ww_record_ref (request->settings) };

  if (request->chart != NULL)
    copy.chart = ww_map_ref (request->chart);
  else
    copy.region = ww_record_ref (request->region);
  return g_memdup2 (&copy, sizeof copy);
}

void
ww_region_request_free (gpointer data)
{
  g_autofree WwRegionRequest *request = data;

  ww_record_unref (request->region);
  g_clear_pointer (&request->chart, ww_map_unref);
  ww_record_unref (request->settings);
}

void
ww_region_request_set_seed (WwRegionRequest *request, const char *seed)
{
  g_return_if_fail (request != NULL);

  g_autoptr (WwSettings) old = request->settings;

  request->settings = ww_record_copy (old);
  ww_set_text (&request->settings->seed, seed);
}

WwMap *
ww_region_request_generate (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const WwRegionRequest *request = data;

  if (request->chart == NULL)
    return ww_generate_region (request->region, request->settings, FALSE, job, error);
  return ww_map_is_chart (map) ? ww_generate_under (map, request->settings, job, error)
                               : ww_map_copy (map);
}

WwMap *
ww_region_request_preview (const WwRegionRequest *request, WwJob *job, GError **error)
{
  g_return_val_if_fail (request != NULL, NULL);

  g_autoptr (WwSettings) coarse = ww_record_copy (request->settings);

  coarse->cells = PREVIEW_CELLS;

  WwMap *map = request->chart != NULL
                   ? ww_generate_under (request->chart, coarse, job, error)
                   : ww_generate_region (request->region, request->settings, TRUE, job, error);

  if (map != NULL)
    ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers &= ~(
        WW_LAYER (GRID) |
        (request->chart != NULL ? WW_LAYER (REGIONS) | WW_LAYER (LOCATIONS) | WW_LAYER (FOG) : 0));
  return map;
}
