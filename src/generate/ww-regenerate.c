#include "generate/ww-regenerate.h"

#include <glib/gi18n.h>

#include "generate/land/ww-hydrology.h"
#include "generate/names/ww-naming.h"
#include "generate/people/ww-authored.h"
#include "generate/people/ww-geopolitics.h"
#include "generate/people/ww-local-people.h"
#include "generate/people/ww-population.h"
#include "generate/ww-generate.h"
#include "generate/ww-lakes.h"
#include "simulate/ww-rivers.h"
#include "simulate/ww-tracts.h"

typedef struct {
  WwStages stages;
  gboolean peopled;
  const WwMap *fresh; /* as ww_renew_lakes() takes it */
} Renewal;

static void
renew_life (WwMap *map, gconstpointer data)
{
  const Renewal *renewal = data;

  if (renewal->stages & WW_STAGE_LAKES)
    ww_renew_lakes (map, renewal->fresh);
  if (renewal->stages & WW_STAGE_STREAMS) {
    g_autofree guint8 *all = ww_mesh_mark_all (ww_map_get_terrain (map)->mesh);

    ww_rivers_trace (map, all, NULL);
  }
  if (!(renewal->stages & (WW_STAGE_CLIMATE | WW_STAGE_POPULATION)))
    return;

  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (map);

  if (renewal->stages & WW_STAGE_CLIMATE) {
    ww_generate_weather (map, coarse);
    ww_generate_rivers (map);
  }
  ww_generate_biomes (map, coarse);
  if (renewal->peopled)
    ww_generate_population (map);
}

void
ww_renew_with_baseline (WwMap *map, WwRenewFunc renew, gconstpointer data)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && renew != NULL);

  if (!ww_terrain_is_edited (ww_map_get_terrain (map))) {
    renew (map, data);
    ww_terrain_set_baseline (ww_map_edit_terrain (map));
    return;
  }

  g_autoptr (WwMap) unpainted = ww_map_copy (map);

  ww_terrain_restore_baseline (ww_map_edit_terrain (unpainted));
  renew (unpainted, data);
  for (WwTableKind kind = WW_TABLE_RIVERS; kind <= WW_TABLE_FEATURES; kind++)
    for (int row = ww_table_count (map->tables[kind]);
         row < ww_table_count (unpainted->tables[kind]); row++)
      ww_table_put (ww_map_edit_table (map, kind),
                    ww_record_ref (ww_table_at (unpainted->tables[kind], row)));
  renew (map, data);
  ww_terrain_take_baseline (ww_map_edit_terrain (map), &ww_map_get_terrain (unpainted)->cells);
}

static WwMap *
replace_land (const WwMap *map, const WwSettings *settings, WwJob *job, GError **error)
{
  gboolean ocean = map->info->origin == WW_ORIGIN_OCEAN;
  g_autoptr (WwMap) fresh =
      ocean ? ww_generate_ocean (settings, job, error) : ww_generate_nature (settings, job, error);

  if (fresh == NULL)
    return NULL;
  if (ww_map_get_terrain (map) != NULL)
    ww_carry_authored (fresh, map);
  if (!ocean && !ww_generate_people (fresh, job, error))
    return NULL;

  WwMapInfo *info = ww_map_edit_part (fresh, WW_PART_INFO);

  info->id = map->info->id;
  info->parent = map->info->parent;
  info->known = map->info->known;
  info->source = map->info->source;
  ww_set_text (&info->description, map->info->description);
  ww_set_text (&info->secret, map->info->secret);
  if (g_strcmp0 (map->info->name, map->settings->seed) != 0)
    ww_set_text (&info->name, map->info->name);
  return ww_map_copy_with_presentation (fresh, map);
}

WwMap *
ww_regenerate (const WwMap *map, const WwSettings *settings, WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL && settings != NULL, NULL);

  WwStages stages = ww_settings_compare (map->settings, settings);

  if (stages & WW_STAGE_LAND || ww_map_get_terrain (map) == NULL)
    return replace_land (map, settings, job, error);
  if (!ww_job_advance (job, 0.3, N_ ("Running water"), error))
    return NULL;

  g_autoptr (WwMap) renewed = ww_map_copy (map);
  gboolean peopled = map->info->origin == WW_ORIGIN_GENERATED || ww_table_count (map->nations) > 0;

  ww_map_set_part (renewed, WW_PART_SETTINGS, settings);
  ((WwMapInfo *) ww_map_edit_part (renewed, WW_PART_INFO))->scale = settings->scale;
  if (stages & ~WW_STAGE_NATIONS) {
    g_autoptr (WwMap) fresh =
        map->info->origin == WW_ORIGIN_GENERATED && settings->lakes > map->settings->lakes
            ? ww_generate_nature (settings, NULL, NULL)
            : NULL;

    ww_renew_with_baseline (renewed, renew_life,
                            &(Renewal){ .stages = stages, .peopled = peopled, .fresh = fresh });
    ww_tracts_follow (renewed, stages & WW_STAGE_CLIMATE ? NULL : map);
  }
  if (stages & WW_STAGE_NATIONS && peopled) {
    ww_remove_generated (renewed);
    if (!ww_generate_geopolitics (renewed, map, job, error))
      return NULL;
  }
  ww_name_new_entities (renewed, map);
  return g_steal_pointer (&renewed);
}

/* Another program's figures stay wherever it gave any. */
static void
restore_population (WwMap *map, const WwTerrain *imported)
{
  int *population = ww_map_edit_column (map, WW_COLUMN_POPULATION);
  int *economy = ww_map_edit_column (map, WW_COLUMN_ECONOMY);

  for (int cell = 0; cell < imported->mesh->n_cells; cell++) {
    if (imported->cells.population[cell] > 0)
      population[cell] = imported->cells.population[cell];
    if (imported->cells.economy[cell] > 0)
      economy[cell] = imported->cells.economy[cell];
  }
}

static gboolean
is_uninhabited (const WwTerrain *terrain)
{
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    if (terrain->cells.population[cell] > 0)
      return FALSE;
  return TRUE;
}

/* A map at the scale of play keeps the population that it was made with, if it has any. */
static void
populate_locally (WwMap *map, const WwMap *before, WwKeep keep)
{
  if (map->settings->settlements == 0)
    ((WwSettings *) ww_map_edit_part (map, WW_PART_SETTINGS))->settlements = -1;
  if (is_uninhabited (ww_map_get_terrain (map)))
    ww_generate_population (map);
  if (keep == WW_KEEP_AUTHORED)
    ww_remove_generated (map);
  ww_generate_local_people (map);
  ww_name_new_entities (map, before);
}

WwMap *
ww_populate (const WwMap *map, WwKeep keep, WwJob *job, GError **error)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, NULL);

  g_autoptr (WwMap) peopled = ww_map_copy (map);
  gboolean imported = map->info->origin == WW_ORIGIN_IMPORTED;

  if (!ww_job_advance (job, 0.3, N_ ("Settling people"), error))
    return NULL;
  if (map->detail->is_local) {
    populate_locally (peopled, map, keep);
    return g_steal_pointer (&peopled);
  }
  ww_warn_of_extremes (peopled, job);
  if (imported)
    ww_generate_population (peopled);
  else
    ww_renew_with_baseline (peopled, renew_life,
                            &(Renewal){ .stages = WW_STAGE_POPULATION, .peopled = TRUE });
  if (imported && keep == WW_KEEP_ALL)
    restore_population (peopled, ww_map_get_terrain (map));
  if (keep == WW_KEEP_AUTHORED)
    ww_remove_generated (peopled);
  return ww_generate_geopolitics (peopled, map, job, error) ? g_steal_pointer (&peopled) : NULL;
}
