/* Edits of regions, fog, notes and the list of maps. As in ww-commands.h, those that take a map
 * change a copy that is not shared yet. A map with blank ground grows to hold its regions. */
#pragma once

#include "model/ww-region-grid.h"
#include "model/ww-snapshot.h"

/* Whether a region can be put there. */
gboolean ww_map_has_square (const WwMap *map, WwSquare square);
/* The square nearest to @p that has no region, or if there is none, the one at @p. */
WwSquare ww_map_find_free_square (const WwMap *map, WwPoint p);

/* It takes in the locations there that have no region. WW_NONE if it cannot be added. */
int ww_edit_add_region (WwMap *map, WwSquare square);
/* Its locations go with it. This also places one that was unplaced. */
void ww_edit_move_region (WwMap *map, int id, WwSquare square);
/* Its locations stay where they are, in another region on that square or in none. */
void ww_edit_remove_region (WwMap *map, int id);
/* Has the rows count the other way, so that each region moves to its mirror image. */
void ww_edit_flip_region_grid (WwMap *map);

/* Reveals or hides all within @radius of a line. A first stroke that reveals hides all else. */
void ww_edit_paint_fog (WwMap *map, gboolean hide, const WwPoint *points, int count, float radius);
void ww_edit_fill_fog (WwMap *map, gboolean hide);

/* Replaces the notes in @cell of @grid with @text, which may be NULL. */
void ww_edit_set_note (WwMap *map, const WwGrid *grid, const WwGridCell *cell, const char *text);

/* These return a new snapshot. The first two put the new map last, or return NULL if there are as
 * many maps as may be. */
WwSnapshot *ww_edit_add_map (const WwSnapshot *snapshot, const char *name,
                             const WwGridSettings *grid);
WwSnapshot *ww_edit_copy_map (const WwSnapshot *snapshot, int id, const char *name);
/* There must be another. Links to it are dropped. */
WwSnapshot *ww_edit_remove_map (const WwSnapshot *snapshot, int id);
/* Has a location of the map @from lead to the map @to, or to WW_NONE. */
WwSnapshot *ww_edit_link (const WwSnapshot *snapshot, int from, int location, int to);
