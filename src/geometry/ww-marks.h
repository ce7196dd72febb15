/* Sets of cells, as a byte for each cell of a mesh that is not zero if the cell is marked. */
#pragma once

#include "geometry/ww-mesh.h"

/* The first marked cell from @cell on, or @end if there is none before that. */
static inline int
ww_next_marked (const guint8 *marked, int cell, int end)
{
  static const guint8 none[32];

  for (; cell < end && !marked[cell]; cell++)
    while (cell % sizeof none == 0 && cell + (int) sizeof none < end &&
           memcmp (marked + cell + 1, none, sizeof none) == 0)
      cell += sizeof none;
  return cell;
}

/* In the order of their numbers. It skips long unmarked stretches quickly, and sees the later cells
 * that its body marks. */
#define WW_FOR_EACH_MARKED_IN(cell, marked, begin, end)                                            \
  for (int (cell) = ww_next_marked (marked, begin, end); (cell) < (end);                           \
       (cell) = ww_next_marked (marked, (cell) + 1, end))
#define WW_FOR_EACH_MARKED(cell, mesh, marked)                                                     \
  WW_FOR_EACH_MARKED_IN (cell, marked, 0, (mesh)->n_cells)
