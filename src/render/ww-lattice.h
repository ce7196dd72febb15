/* Samples at whole multiples of a step. They are fixed to the map, so neighbouring blocks agree. */
#pragma once

#include "shapes/ww-outline.h"

typedef struct {
  int left, top; /* the first sample, in steps */
  int columns, rows;
  float step; /* map units */
} WwLattice;

/* Enough samples to interpolate anywhere in @rect, and @border more on each side. */
WwLattice ww_lattice_cover (WwRect rect, float step, int border);
WwRect ww_lattice_get_bounds (const WwLattice *lattice);

/* Distances for ww_lattice_approach() to lower: all are @reach. The caller frees them. */
float *ww_lattice_new_distances (const WwLattice *lattice, float reach);
/* Lowers each distance to @weight times that to the nearest of @outlines. Those that border on
 * nothing count only with @all. FALSE if none was near. */
gboolean ww_lattice_approach (const WwLattice *lattice, float *distances, float reach,
                              const WwOutlines *outlines, gboolean all, float weight);

static inline int
ww_lattice_count (const WwLattice *lattice)
{
  return lattice->columns * lattice->rows;
}

static inline float
ww_lattice_sample (const WwLattice *lattice, const float *field, WwPoint p)
{
  float x = p.x / lattice->step - (float) lattice->left,
        y = p.y / lattice->step - (float) lattice->top;
  int column = (int) x, row = (int) y;
  const float *above = &field[row * lattice->columns + column], *below = above + lattice->columns;

  x -= (float) column;
  return ww_lerp (ww_lerp (above[0], above[1], x), ww_lerp (below[0], below[1], x),
                  y - (float) row);
}
