/* Makes a detail map anew from its parent, around the user's work. Any thread may call these. They
 * return NULL if the job is cancelled, or if a frame has been cropped off its parent. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

/* Refreshes the detail map @id. What it had before keeps its id. */
WwSnapshot *ww_edit_refresh (const WwSnapshot *snapshot, int id, WwJob *job, GError **error);
/* Refreshes each map that is outdated, or becomes so when its parent is refreshed. */
WwSnapshot *ww_edit_refresh_all (const WwSnapshot *snapshot, WwJob *job, GError **error);
