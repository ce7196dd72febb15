#pragma once

#include "geometry/ww-mesh.h"

typedef struct {
  int later, earlier; /* indices of points */
} WwPair;

int ww_pair_compare (gconstpointer a, gconstpointer b);

/* The relative neighbourhood graph: each pair of @points that has no third nearer to both. It joins
 * them all, with few detours and no clutter. The points must differ, and lie within @width and
 * @height. The caller frees the array of WwPair. */
GArray *ww_find_relative_neighbors (const WwPoint *points, int count, float width, float height);
