/* A finer map of a part of another. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

/* FALSE, with WW_ERROR_USAGE or WW_ERROR_LIMIT, unless @area of @parent can be detailed. */
gboolean ww_check_detail_area (const WwMap *parent, WwRect area, GError **error);
/* Has @cells cells, or the usual number if that is 0. The same parent, area and number give the
 * same map. Each entity that the parent has too keeps its id, and has that as its original. The
 * caller gives the map an id. */
WwMap *ww_generate_detail (const WwMap *parent, WwRect area, int cells, WwJob *job, GError **error);
