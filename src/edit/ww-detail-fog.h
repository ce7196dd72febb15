/* Fog on a map lies on its detail maps too, as far as the players are concerned. Any thread may
 * call these. */
#pragma once

#include "model/ww-snapshot.h"

/* The nearest map above @map that has fog anywhere over it, or NULL. */
const WwMap *ww_detail_find_fogged_ancestor (const WwSnapshot *snapshot, const WwMap *map);
/* Returns @map with the fog of the maps above it added to its own. If they hide all of it, it is
 * not known to the players either. Pass a map through this before it is redacted apart from them.
 */
WwMap *ww_detail_inherit_fog (const WwSnapshot *snapshot, const WwMap *map);
