/* What a realm world needs after it has been opened, from its own files or from one of ours. */
#pragma once

#include "model/ww-snapshot.h"

/* @snapshot has sources, and is not shared yet. Names its world after @path, the file or folder
 * that it was opened from, unless it has a name. A document that an earlier version saved also
 * gets the properties and the region size that only its sources have. */
void ww_realm_complete (WwSnapshot *snapshot, const char *path);
/* Whether @snapshot has those itself. */
gboolean ww_realm_is_complete (const WwSnapshot *snapshot);
