#pragma once

#include "geometry/ww-lattice.h"

struct WwGrid {
  WwGridPlan plan;
  WwLattice lattice;
  WwRect map;
  int *numbers;  /* by slot */
  GArray *slots; /* by number, less one */

  /* What the coordinate schemes count from. Staggered rows each have their own first column. */
  int first_column[2], first_row[2];
  int digits, label_length;
  int *serials; /* by number: the sequential label, if the map has had other frames; else NULL */
};

/* Works out what labels count from, and how long they are. */
void ww_grid_prepare_labels (WwGrid *grid);
