/* A route from cell to cell of the grid, at the party's paces. */
#pragma once

#include "analyse/ww-route.h"

/* Whether routes on @map go by its grid, as they do while tools snap to it or the hex-crawl look
 * shows. */
gboolean ww_map_travels_by_cell (const WwMap *map);
/* As ww_route_find(). With @boats it may cross any water from any shore. */
WwRoute *ww_cell_route_find (const WwMap *map, const WwPoint *stops, int n_stops, gboolean boats,
                             GError **error);
