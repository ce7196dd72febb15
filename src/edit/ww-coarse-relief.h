/* Drawn ground, made in the generator's two steps: large valleys are cut on cells about 16 km
 * apart, and the map's own cells then take that surface and add detail. Erosion on the small cells
 * alone leaves a finer, softer grain, which gives drawn land away. */
#pragma once

#include "edit/ww-footprint.h"

#define WW_COARSE_SPACING 16.f /* km */

typedef struct {
  WwMesh *mesh; /* It has sites only within the footprint. */
  int *cells;   /* by site: the map's cell that it stands on */
  /* By site, for the caller to set. They start as the map's ground, 0 and 0. */
  float *elevation, *ruggedness, *erodibility;

  const WwFootprint *footprint;
  float sea_level;
} WwCoarseRelief;

/* The sites are about @spacing km apart, and fixed to the map, so that valleys stay where they are
 * while a stroke grows. @footprint must touch the map, and outlive the result. */
WwCoarseRelief *ww_coarse_relief_new (const WwMap *map, const WwFootprint *footprint,
                                      float spacing);
void ww_coarse_relief_free (WwCoarseRelief *relief);

void ww_coarse_relief_cut_valleys (WwCoarseRelief *relief);
/* Moves @sample to the place that the map's @cell takes its ground from. */
void ww_coarse_relief_locate (const WwCoarseRelief *relief, int cell, WwMeshSample *sample);
/* The elevation of @cell, which @sample has located, with its detail. */
float ww_coarse_relief_refine (const WwCoarseRelief *relief, int cell, const WwMeshSample *sample);
/* Cuts gullies into the marked cells once they have that elevation, and leaves no hollows there. */
void ww_cut_gullies (WwMap *map, const guint8 *marked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwCoarseRelief, ww_coarse_relief_free)
