/* The bed of a drawn river, and the valley around it. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  const int *cells; /* on land, source first, each beside the last */
  int count;
  int river;
  int fork;  /* the cell of another river that it leaves, or WW_NONE */
  int mouth; /* the cell that it ends in, or WW_NONE to leave that to nature */
  float first_size, last_size;
} WwRiverBed;

void ww_river_bed_cut (const WwRiverBed *bed, WwMap *map);
/* The id of the river that @bed traces over, which keeps its name, or else of a new one. */
int ww_river_bed_choose_record (const WwRiverBed *bed, WwMap *map);

/* The cells along a line, each beside the last, with any loops cut out. */
GArray *ww_list_cells_along (const WwMesh *mesh, const WwPoint *points, int count);
