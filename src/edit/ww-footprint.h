/* The cells under and around a stroke. An area counts as a line as wide as its rim, with its whole
 * middle on that line. */
#pragma once

#include "edit/ww-stroke.h"

/* Radii of the brush from the line of a range to where its foothills end, at most. */
#define WW_FOOTHILLS 5.f
/* The km from the coast of new land to where its shelf ends, at most. */
#define WW_WIDEST_SHELF 250.f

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
  float roughness; /* times the usual */
  /* Only an area has these: by cell, how far it lies within the edge, and the most of that. */
  float *depth;
  float greatest_depth;
} WwFootprint;

WwFootprint *ww_footprint_new (const WwMap *map, const WwStroke *stroke);
/* An area with an exact edge. */
WwFootprint *ww_footprint_new_for_cells (const WwMap *map, const guint8 *inside);
void ww_footprint_free (WwFootprint *footprint);

/* 0 on the line of the stroke, and 1 at its edge. The natural edge of a line is within the radius.
 */
float ww_footprint_get_relative_distance (const WwFootprint *footprint, int cell);

/* Whether @cell, which may be any, is within the edge. */
gboolean ww_footprint_covers (const WwFootprint *footprint, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwFootprint, ww_footprint_free)
