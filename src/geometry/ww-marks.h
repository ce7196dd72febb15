/* Quick walks over the few cells of a mesh that matter. A set of cells is a byte for each cell,
 * which is not zero if the cell is marked. */
#pragma once

#include "geometry/ww-mesh.h"

/* The first marked cell from @cell on, or @end if there is none before that. */
static inline int
ww_next_marked (const guint8 *marked, int cell, int end)
{
  static const guint8 none[32];

  if (cell < end && marked[cell])
    return cell;
  while (cell + (int) sizeof none <= end && memcmp (marked + cell, none, sizeof none) == 0)
    cell += sizeof none;
  for (guint64 word; cell + (int) sizeof word <= end; cell += sizeof word) {
    memcpy (&word, marked + cell, sizeof word);
    if (word != 0)
      return cell + __builtin_ctzll (GUINT64_FROM_LE (word)) / 8;
  }
  while (cell < end && !marked[cell])
    cell++;
  return cell;
}

/* Likewise the first whose label is not WW_NONE. */
static inline int
ww_next_labelled (const int *labels, int cell, int end)
{
  static const int none[] = {
    WW_NONE, WW_NONE, WW_NONE, WW_NONE, WW_NONE, WW_NONE, WW_NONE, WW_NONE
  };

  if (cell < end && labels[cell] != WW_NONE)
    return cell;
  while (cell + (int) G_N_ELEMENTS (none) <= end && memcmp (labels + cell, none, sizeof none) == 0)
    cell += G_N_ELEMENTS (none);
  while (cell < end && labels[cell] == WW_NONE)
    cell++;
  return cell;
}

/* Likewise the first whose class is @value. */
static inline int
ww_next_of_class (const guint8 *classes, int value, int cell, int end)
{
  const guint8 *found = cell < end && classes[cell] == value
                            ? classes + cell
                            : memchr (classes + cell, value, end - cell);

  return found != NULL ? (int) (found - classes) : end;
}

/* In the order of their numbers. It skips long unmarked stretches quickly, and sees the later cells
 * that its body marks. */
#define WW_FOR_EACH_MARKED_IN(cell, marked, begin, end)                                            \
  for (int (cell) = ww_next_marked (marked, begin, end); (cell) < (end);                           \
       (cell) = ww_next_marked (marked, (cell) + 1, end))
#define WW_FOR_EACH_MARKED(cell, mesh, marked)                                                     \
  WW_FOR_EACH_MARKED_IN (cell, marked, 0, (mesh)->n_cells)
#define WW_FOR_EACH_LABELLED(cell, mesh, labels)                                                   \
  for (int (cell) = ww_next_labelled (labels, 0, (mesh)->n_cells); (cell) < (mesh)->n_cells;       \
       (cell) = ww_next_labelled (labels, (cell) + 1, (mesh)->n_cells))
#define WW_FOR_EACH_OF_CLASS(cell, mesh, classes, value)                                           \
  for (int (cell) = ww_next_of_class (classes, value, 0, (mesh)->n_cells);                         \
       (cell) < (mesh)->n_cells;                                                                   \
       (cell) = ww_next_of_class (classes, value, (cell) + 1, (mesh)->n_cells))
