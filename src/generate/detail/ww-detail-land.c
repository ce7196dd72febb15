#include "generate/detail/ww-detail-land.h"

#include <glib/gi18n.h>

#include "generate/detail/ww-channels.h"
#include "generate/detail/ww-cover.h"
#include "generate/detail/ww-heritage.h"
#include "generate/detail/ww-local-features.h"
#include "generate/detail/ww-shores.h"
#include "generate/detail/ww-streams.h"
#include "generate/detail/ww-uplift.h"
#include "generate/names/ww-naming.h"
#include "simulate/ww-classify.h"

gboolean
ww_enlarge_land (WwEnlargement *enlargement, WwJob *job, GError **error)
{
  g_return_val_if_fail (enlargement != NULL, FALSE);

  g_autoptr (WwValleys) valleys = ww_trace_valleys (enlargement);

  ww_inherit_tables (enlargement);
  ww_enlarge_shores (enlargement, valleys->courses);
  if (!ww_job_advance (job, 0.3, N_ ("Raising land"), error))
    return FALSE;

  g_autofree float *channels = ww_lay_channels (enlargement, valleys);
  g_autofree float *hills = ww_enlarge_relief (enlargement, valleys, channels);
  g_autofree guint8 *all = ww_mesh_mark_all (enlargement->mesh);

  if (!ww_job_advance (job, 0.6, N_ ("Running water"), error))
    return FALSE;
  ww_enlarge_drainage (enlargement, channels);
  ww_enlarge_depths (enlargement);
  ww_enlarge_climate (enlargement);
  ww_enlarge_flow (enlargement, channels);
  ww_enlarge_waters (enlargement, hills);
  ww_enlarge_cover (enlargement, hills);
  ww_despeckle_biomes (enlargement->map, all);
  ww_inherit_population (enlargement);
  return ww_job_advance (job, 0.8, N_ ("Founding towns"), error);
}

void
ww_finish_enlargement (const WwEnlargement *enlargement)
{
  g_return_if_fail (enlargement != NULL);

  ww_enlarge_features (enlargement);
  ww_prune_heritage (enlargement);
  if (enlargement->kind == WW_ENLARGEMENT_REGION)
    ww_name_new_entities (enlargement->map, NULL);
  else
    ww_name_details (enlargement->map, enlargement->parent, enlargement->source);
  ww_unname_streams (enlargement);
  ww_terrain_set_baseline (ww_map_edit_terrain (enlargement->map));
}
