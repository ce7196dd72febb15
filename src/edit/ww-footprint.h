/* The cells under and around a stroke. */
#pragma once

#include "edit/ww-stroke.h"

typedef struct {
  const WwMesh *mesh;
  float radius;
  gboolean natural;
  gboolean touches; /* some site is within the radius */
  float shelf;      /* how far beyond the radius the cells go on, in map units */
  guint32 seed;
  int *cells;
  int count;
  float *distance; /* by cell: to the line of the stroke; G_MAXFLOAT for those not in cells */
} WwFootprint;

WwFootprint *ww_footprint_new (const WwMap *map, const WwStroke *stroke);
void ww_footprint_free (WwFootprint *footprint);

/* 0 on the line of the stroke, and 1 at its edge. A natural edge is ragged, and within the radius.
 */
float ww_footprint_get_relative_distance (const WwFootprint *footprint, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwFootprint, ww_footprint_free)
