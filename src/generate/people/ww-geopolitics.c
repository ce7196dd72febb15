#include "generate/people/ww-geopolitics.h"

#include <glib/gi18n.h>

#include "generate/charts/ww-regions.h"
#include "generate/land/ww-landmarks.h"
#include "generate/names/ww-naming.h"
#include "generate/people/ww-areas.h"
#include "generate/people/ww-religions.h"
#include "generate/people/ww-roads.h"
#include "generate/people/ww-settlements.h"
#include "simulate/ww-stages.h"
#include "simulate/ww-tracts.h"

static void
add_provinces (WwMap *map, gpointer unused)
{
  ww_generate_provinces (map);
}

static void
add_ethnics (WwMap *map, gpointer unused)
{
  ww_generate_ethnics (map);
}

static void
add_towns (WwMap *map, gpointer unused)
{
  int n_kept = ww_table_count (map->locations);

  ww_generate_settlements (map);
  ww_generate_roads (map, n_kept);
  ww_assign_regions (map);
}

static void
add_tracts (WwMap *map, gpointer unused)
{
  ww_generate_bays_and_capes (map);
  ww_tracts_follow (map, NULL);
}

static void
add_religions (WwMap *map, gpointer unused)
{
  ww_generate_religions (map);
}

static void
add_passes (WwMap *map, gpointer unused)
{
  ww_generate_passes (map);
}

gboolean
ww_generate_geopolitics (WwMap *map, const WwMap *before, WwJob *job, GError **error)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (!ww_job_advance (job, 0.65, N_ ("Drawing borders"), error))
    return FALSE;
  ww_generate_nations (map, job);

  if (!ww_job_advance (job, 0.75, N_ ("Founding towns"), error))
    return FALSE;
  ww_run_stages (map,
                 (WwStage[]){ { add_towns, NULL },
                              { add_provinces, NULL },
                              { add_ethnics, NULL },
                              { add_tracts, NULL } },
                 4);
  ww_run_stages (map, (WwStage[]){ { add_religions, NULL }, { add_passes, NULL } }, 2);

  if (!ww_job_advance (job, 0.97, N_ ("Naming places"), error))
    return FALSE;
  ww_name_new_entities (map, before);
  return TRUE;
}

void
ww_warn_of_extremes (const WwMap *map, WwJob *job)
{
  g_return_if_fail (map != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  int land = 0, count = terrain->mesh->n_cells;

  for (int cell = 0; cell < count; cell++)
    land += !ww_terrain_is_sea (terrain, cell);
  if (land < count / 25)
    ww_job_warn (job, NULL, _ ("The world has little or no land; a lower sea level gives more"));
  else if (count - land < count / 25)
    ww_job_warn (job, NULL, _ ("The world has little or no sea; a higher sea level gives more"));
}
