#include "app/start/ww-samples.h"

#include "app/dialogs/ww-region-request.h"
#include "app/util/ww-textures.h"
#include "edit/ww-plans.h"
#include "edit/ww-regions.h"
#include "generate/ww-generate.h"
#include "render/ww-thumbnail.h"

#define SAMPLE_WIDTH 232 /* widget units */
#define SAMPLE_HEIGHT 145
#define WORLD_CELLS 14000
#define OTHER_CELLS 4000
#define TILES_ACROSS 20.f
#define PLAN_VIEW 0.2f /* of the height, to each side of the middle */

static WwMap *
draft_region (const WwSettings *settings, WwJob *job, GError **error)
{
  g_autoptr (WwRegionRequest) request = ww_region_request_new (settings);

  return ww_generate_region (request->region, request->settings, TRUE, job, error);
}

static WwMap *
roll_plan (WwPlanKind kind, const WwSettings *settings, GError **error)
{
  g_autoptr (WwMap) like = ww_map_new ();
  g_autoptr (WwSnapshot) none = ww_snapshot_new (NULL),
                         plan = ww_edit_add_lone_plan (none, like, kind,
                                                       ww_settings_get_seed (settings), error);

  return plan != NULL ? ww_map_copy (ww_snapshot_at (plan, 0)) : NULL;
}

static WwMap *
make_map (WwSample sample, const WwSettings *settings, WwJob *job, GError **error)
{
  g_autoptr (WwSettings) coarse = ww_record_copy (settings);

  if ((int) sample < WW_N_PRESETS) {
    coarse->preset = sample;
    coarse->cells = MIN (coarse->cells, WORLD_CELLS);
    return ww_generate_nature (coarse, job, error);
  }
  if (sample == WW_SAMPLE_REGION)
    return draft_region (settings, job, error);
  if (sample == WW_SAMPLE_TOWN)
    return roll_plan (WW_PLAN_TOWN, settings, error);
  if (sample == WW_SAMPLE_DUNGEON)
    return roll_plan (WW_PLAN_DUNGEON, settings, error);
  coarse->cells = MIN (coarse->cells, OTHER_CELLS);
  if (sample == WW_SAMPLE_SEA)
    return ww_generate_ocean (coarse, job, error);
  if (sample == WW_SAMPLE_CHART)
    return ww_chart_new_starter (ww_settings_get_seed (settings));

  g_autoptr (WwSnapshot) world = ww_generate_tile_world (coarse, job, error);

  return world != NULL ? ww_map_copy (ww_snapshot_at (world, 0)) : NULL;
}

/* Tiles and houses are only seen for what they are from close by. */
static WwRect
choose_view (const WwMap *map)
{
  if (ww_map_is_plan (map))
    return ww_rect_around (ww_rect_centre (ww_map_get_bounds (map)),
                           PLAN_VIEW * (float) map->info->height);
  if (ww_map_get_tiles (map) == NULL || ww_table_count (map->locations) == 0)
    return ww_map_get_bounds (map);

  WwPoint town = ww_location_point (ww_table_at (map->locations, 0));
  float half = TILES_ACROSS * WW_TILE_UNITS / 2;

  return (WwRect){ town.x - half, town.y - half / 2, town.x + half, town.y + half / 2 };
}

GdkTexture *
ww_sample_draw (WwSample sample, const WwSettings *settings, int density, WwJob *job,
                GError **error)
{
  g_return_val_if_fail (sample < WW_N_SAMPLES && settings != NULL, NULL);

  g_autoptr (WwMap) map = make_map (sample, settings, job, error);

  if (map == NULL)
    return NULL;
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), WW_LAYER_FOG, FALSE);

  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

  return ww_texture_take_surface (
      ww_render_thumbnail (scene, choose_view (map), SAMPLE_WIDTH * density,
                           SAMPLE_HEIGHT * density, 0.7 * density, WW_TABLE_NATIONS, WW_NONE));
}
