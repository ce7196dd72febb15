/* Rivers and roads from cell to cell of a grid, simplified so that they read at a glance. */
#pragma once

#include "linework/ww-ways.h"
#include "model/ww-cell-survey.h"

/* Each takes the @ways of ww_trace_ways() and returns others, the most important first. No two ways
 * share a step, and a way ends in the cell where it meets another. @lands has what each cell reads
 * as, by its number. */

/* One natural river at most leaves a cell, and short streams are left out. Only the first and the
 * last cell of a river may be water. */
GArray *ww_simplify_rivers (const WwMap *map, const WwGrid *grid, const GArray *ways,
                            const WwCellLand *lands);
/* A road goes round a cell of water, and takes an earlier road's way where that is hardly longer.
 * Sea lanes are left out. */
GArray *ww_simplify_roads (const WwMap *map, const WwGrid *grid, const GArray *ways,
                           const WwCellLand *lands);
