/* The generator's last stage: nations, provinces, peoples, religions, towns, roads and names. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

/* Fills in around those that @map has. @before is as for ww_name_new_entities(). FALSE only when
 * the job is cancelled. */
gboolean ww_generate_geopolitics (WwMap *map, const WwMap *before, WwJob *job, GError **error);
/* Warns if @map is nearly all sea, or all land. */
void ww_warn_of_extremes (const WwMap *map, WwJob *job);
