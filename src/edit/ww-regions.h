/* Edits of regions. As in ww-commands.h, they change a copy of a map that is not shared yet.
 * A map with blank ground grows to hold its regions. */

#pragma once

#include "model/ww-region-grid.h"
#include "model/ww-snapshot.h"

/* A small chart to begin with: a few named regions around the origin, each with a site. */
WwMap *ww_chart_new_starter (const char *seed);
/* Whether a region can be put there. */
gboolean ww_map_has_square (const WwMap *map, WwSquare square);
/* The square nearest to @p that has no region, or if there is none, the one at @p. */
WwSquare ww_map_find_free_square (const WwMap *map, WwPoint p);

/* It takes in the locations there that have no region. WW_NONE if it cannot be added. */
int ww_edit_add_region (WwMap *map, WwSquare square);
/* If @location is a site on a free square of a chart that has regions, adds a region there. */
void ww_edit_house_site (WwMap *map, int location);
/* Its locations go with it, and their roads and journeys follow. This also places one that was
 * unplaced. */
void ww_edit_move_region (WwMap *map, int id, WwSquare square);
/* The same, for a caller that moves several and then calls ww_lines_follow_places() and
 * ww_map_fit_chart() once. FALSE if it cannot go there. */
gboolean ww_edit_put_region (WwMap *map, int id, WwSquare square);
/* Its locations stay where they are, in another region on that square or in none. */
void ww_edit_remove_region (WwMap *map, int id);
/* Has the rows count the other way, so that each region moves to its mirror image. */
void ww_edit_flip_region_grid (WwMap *map);
