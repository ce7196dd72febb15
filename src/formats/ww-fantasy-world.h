/* Snapshots from the web generator Fantasy World. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-snapshot.h"

gboolean ww_fantasy_world_recognize (const WwJson *root);
WwSnapshot *ww_fantasy_world_read (const WwJson *root, WwJob *job, GError **error);
