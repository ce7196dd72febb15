/* Samples at whole multiples of a step. They are fixed to the map, so neighbouring blocks agree. */
#pragma once

#include "render/ww-rgb.h"
#include "render/ww-viewport.h"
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

/* Gives a field's value at each pixel of a viewport, a row at a time. */
typedef struct {
  float *values; /* of the row, with room for whole quads */

  /*< private >*/
  const WwLattice *lattice;
  const float *field;
  const WwViewport *viewport;
  float *rows;   /* two rows of samples, each stretched to the viewport's width */
  float *places; /* of each pixel, in samples */
  int first;     /* the upper one's row in the lattice */
} WwScanner;

/* All three must outlive it. */
WwScanner ww_scanner_new (const WwLattice *lattice, const float *field, const WwViewport *viewport);
const float *ww_scanner_get_row (WwScanner *scanner, int y);
void ww_scanner_clear (WwScanner *scanner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwScanner, ww_scanner_clear)

static inline int
ww_lattice_count (const WwLattice *lattice)
{
  return lattice->columns * lattice->rows;
}
