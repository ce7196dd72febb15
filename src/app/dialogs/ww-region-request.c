#include "app/dialogs/ww-region-request.h"

#include "model/ww-world-outline.h"

WwRegionRequest *
ww_region_request_new (const WwSettings *world)
{
  g_return_val_if_fail (world != NULL, NULL);

  WwRegionRequest *request = g_new (WwRegionRequest, 1);

  request->region = ww_record_new (&ww_region_settings_schema);
  request->settings = ww_record_new (&ww_settings_schema);
  request->settings->cells = world->cells;
  ww_set_text (&request->settings->seed, world->seed);
  ww_settings_set_climate (request->settings, WW_CLIMATE_TEMPERATE);
  return request;
}

WwRegionRequest *
ww_region_request_copy (const WwRegionRequest *request)
{
  g_return_val_if_fail (request != NULL, NULL);

  WwRegionRequest copy = { ww_record_ref (request->region), ww_record_ref (request->settings) };

  return g_memdup2 (&copy, sizeof copy);
}

void
ww_region_request_free (gpointer data)
{
  g_autofree WwRegionRequest *request = data;

  ww_record_unref (request->region);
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
ww_region_request_generate (const WwMap *unused, gpointer data, WwJob *job, GError **error)
{
  const WwRegionRequest *request = data;

  return ww_generate_region (request->region, request->settings, FALSE, job, error);
}
