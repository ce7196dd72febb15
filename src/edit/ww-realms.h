/* Edits of a realm world that reach more than one of its maps. */
#pragma once

#include "model/ww-snapshot.h"

/* Moves the region *@id of the map @from, with its locations, to the map @to, and sets *@id to its
 * id there. It keeps its column and row if that square is free. NULL if there is no room for it. */
WwSnapshot *ww_edit_move_region_to_realm (const WwSnapshot *snapshot, int from, int to, int *id);

/* The side that the regions of @snapshot have in a realm world's files; 0 if it has none. */
double ww_snapshot_get_region_size (const WwSnapshot *snapshot);
/* Changes that side. On a chart the squares take the new size, and the locations keep their numbers
 * unless they would no longer fit. A map with terrain stays as it is, and is scaled when it is
 * written. NULL, with WW_ERROR_LIMIT, if a chart would be too large. */
WwSnapshot *ww_edit_set_region_size (const WwSnapshot *snapshot, double size, GError **error);
