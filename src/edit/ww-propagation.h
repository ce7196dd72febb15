/* A thing that a map and its detail maps both show is one thing, so a change to one map may reach
 * others. Any thread may call this. */
#pragma once

#include "model/ww-snapshot.h"

/* Like ww_snapshot_replace(). What has been written about an entity is also written on every other
 * map that shows it, and the frames of detail maps stay on their land. */
WwSnapshot *ww_propagate (const WwSnapshot *snapshot, const WwMap *map);
