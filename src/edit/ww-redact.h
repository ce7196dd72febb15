/* The players' copy. Exporters are given nothing else, so none of them can leak. */
#pragma once

#include "linework/ww-floors.h"
#include "model/ww-snapshot.h"

/* Without secret notes, notes on grid cells, unknown places, the roads and maps that lead only to
 * those, whatever lies wholly under fog, the interiors that were never entered, what is in unopened
 * chests, the seed, the terrain from before it was painted, and all that an imported file had and
 * we do not show. Ids are counted anew, so no gap tells of a secret. A chart shrinks to what is
 * known, which moves all on it, unless it is to stay @in_place. NULL, with an error, if no map is
 * left. Any thread may call these. */
WwSnapshot *ww_redact (const WwSnapshot *snapshot, gboolean in_place, GError **error);
/* The same for a window to show: in place, and with the maps' own ids. It may hold no map. */
WwSnapshot *ww_redact_for_view (const WwSnapshot *snapshot);
/* One map, whether the players know it or not. Its id, links and positions stay as they are. */
WwMap *ww_redact_map (const WwMap *whole);
/* For each piece of the @floors of @map, whether it is unknown or lies behind a door that is. The
 * caller frees it. */
guint8 *ww_floors_mark_secret (const WwFloors *floors, const WwMap *map);
/* A copy of @map without the floors that the players do not know, nor anything on them. */
WwMap *ww_redact_rooms (const WwMap *map);
