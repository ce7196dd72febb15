/* The curves of rivers and roads that run from cell to cell. */
#pragma once

#include "analyse/ww-key.h"

/* Returns an array of WwCourse for @ways, which are all rivers or all roads. @lands and
 * @place_counts go by the cells' numbers. Roads cross a side at its middle and lead to the place in
 * a cell. Rivers cross it nearer one end and pass the place by, so that neither hides the other. */
GArray *ww_trace_cell_courses (const WwGrid *grid, const GArray *ways, const WwCellLand *lands,
                               const guint8 *place_counts);
