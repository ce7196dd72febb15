/* Edits of the list of maps. */

#pragma once

#include "model/ww-snapshot.h"

/* These return a new snapshot. The first two put the new map last, or return NULL if there are as
 * many maps as may be. */
WwSnapshot *ww_edit_add_map (const WwSnapshot *snapshot, const char *name,
                             const WwGridSettings *grid);
/* Likewise for a map that was made elsewhere. It gets a new id, and keeps its parent only if it is
 * a detail map. */
WwSnapshot *ww_edit_append_map (const WwSnapshot *snapshot, const WwMap *map);
WwSnapshot *ww_edit_copy_map (const WwSnapshot *snapshot, int id, const char *name);
/* There must be another. Links to it are dropped, and its detail maps stay. */
WwSnapshot *ww_edit_remove_map (const WwSnapshot *snapshot, int id);
/* Has a location of the map @from lead to the map @to, or to WW_NONE. */
WwSnapshot *ww_edit_link (const WwSnapshot *snapshot, int from, int location, int to);

/* The set of the ids of the maps that a location leads into. The way back to a parent does not
 * count. The caller frees it. */
GHashTable *ww_snapshot_list_linked_maps (const WwSnapshot *snapshot);
/* The players get any known map that nothing leads into. So this marks a map as unknown if it has
 * lost its last link since @before, and they did not have it then. @snapshot must not be shared
 * yet. */
void ww_keep_unlinked_maps_secret (WwSnapshot *snapshot, const WwSnapshot *before);
