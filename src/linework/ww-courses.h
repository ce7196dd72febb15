/* Rivers and roads as curves. */
#pragma once

#include "linework/ww-curve.h"
#include "model/ww-map.h"

#define WW_MEANDER_PERSISTENCE 0.42f /* of a river's curve */

typedef struct {
  int id;
  WwCurve *curve;
  /* A river's greatest flow, as a multiple of the least, or 0 for one of the small channels of its
   * delta; a road's kind. */
  float rank;
} WwCourse;

/* Each returns an array of WwCourse, which frees the curves with itself. */

GArray *ww_courses_new (void);
/* From source to mouth, and on into the water, where the coast cuts them off. A node's width is
 * about 1 where a river first counts as one. */
GArray *ww_trace_rivers (const WwMap *map);
GArray *ww_trace_roads (const WwMap *map);

/* The true width of the river at @cell, in km. */
float ww_river_measure_bed (const WwMap *map, int cell);
/* The cells of every river, source first: a table from id to an array of int. */
GHashTable *ww_list_river_cells (const WwTerrain *terrain);
