/* The JSON that Watabou's city, village and dungeon generators export. Each opens as a plan. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-snapshot.h"

gboolean ww_watabou_city_recognize (const WwJson *root);
WwSnapshot *ww_watabou_city_read (const WwJson *root, WwJob *job, GError **error);

gboolean ww_watabou_dungeon_recognize (const WwJson *root);
WwSnapshot *ww_watabou_dungeon_read (const WwJson *root, WwJob *job, GError **error);
