#pragma once

#include "geometry/ww-grid.h"

struct WwGrid {
  WwGridPlan plan;
  const WwTiling *tiling;
  WwRect map;
  double left, top;              /* of the first period, which lies wholly before the map */
  int columns, rows;             /* periods */
  WwPoint centres[WW_MAX_FACES]; /* in units of the size, from their period's corner */
  WwRect extents[WW_MAX_FACES];  /* likewise */
  int *numbers;                  /* by slot: row, column and face */
  GArray *slots;                 /* by number, less one */

  /* What the coordinate schemes count from. Staggered rows each have their own first column. */
  int first_column[2], first_row[2];
  int digits, label_length;
  int *serials; /* by number: the sequential label, if the map has had other frames; else NULL */
};

/* Works out what labels count from, and how long they are. */
void ww_grid_prepare_labels (WwGrid *grid);
