/* The cells of a tiling over a map, without labels. Each has a slot: an index by row of periods,
 * column and face. A lattice is a plain value, and costs nothing to make. */
#pragma once

#include "geometry/ww-grid.h"

typedef struct {
  const WwTiling *tiling;
  double size;
  double left, top;  /* of the first period, which lies wholly before the map */
  int columns, rows; /* periods */
} WwLattice;

/* The @cell has the number 0. */
typedef void (*WwSlotFunc) (int slot, WwGridCell *cell, gpointer data);

/* The @plan must not give too many cells. */
WwLattice ww_lattice_from_plan (const WwGridPlan *plan);
/* Whether the two have the same cells in the same slots, but for rounding. */
gboolean ww_lattice_equal (const WwLattice *a, const WwLattice *b);
void ww_lattice_get_cell (const WwLattice *lattice, int slot, WwGridCell *cell);
/* Calls @func for each cell whose bounding box reaches into both rectangles, in reading order. */
void ww_lattice_visit (const WwLattice *lattice, WwRect rect, WwRect map, WwSlotFunc func,
                       gpointer data);

/* The number of the cell in a slot of the lattice of its plan, or 0. */
int ww_grid_get_slot_number (const WwGrid *grid, int slot);
WwRect ww_grid_cell_get_bounds (const WwGridCell *cell);
/* Whether any of @rect, which may be a point, is in @cell or on its sides. */
gboolean ww_grid_cell_overlaps (const WwGridCell *cell, WwRect rect);

static inline gsize
ww_lattice_count_slots (const WwLattice *lattice)
{
  return (gsize) lattice->columns * lattice->rows * lattice->tiling->n_faces;
}
