/* Travel from cell to cell of a map's grid, at its party's paces. */
#pragma once

#include "analyse/ww-key.h"
#include "edit/ww-party-edits.h"

typedef struct WwCellTravel WwCellTravel;

/* The map must have terrain. NULL, with WW_ERROR_LIMIT, if its grid has too many cells. */
WwCellTravel *ww_cell_travel_new (const WwMap *map, GError **error);
void ww_cell_travel_free (WwCellTravel *travel);

/* Whether it holds for @map too, which may differ in such things as its party and its fog. */
gboolean ww_cell_travel_suits (const WwCellTravel *travel, const WwMap *map);
const WwGrid *ww_cell_travel_get_grid (const WwCellTravel *travel);

/* The quickest way between the cells with two numbers, as an array of WwPartyStep that leaves out
 * the first cell. It crosses water only with @boats. NULL if there is none, or it is very long. */
GArray *ww_cell_travel_find (const WwCellTravel *travel, const WwParty *party, int from, int to,
                             gboolean boats);
/* The step to a cell that is next to @from, and not round by a quicker way. FALSE if the party
 * cannot enter it. */
gboolean ww_cell_travel_step (const WwCellTravel *travel, const WwParty *party,
                              const WwGridCell *from, const WwGridCell *to, WwPartyStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwCellTravel, ww_cell_travel_free)
