/* The cells' pigments as smooth fields on a square lattice, for the part of the map being drawn.
 * The lattice is fixed to the map, so neighbouring patches agree. */
#pragma once

#include "render/ww-lattice.h"
#include "render/ww-scene.h"

enum {
  WW_RELIEF_SLOPE_X,
  WW_RELIEF_SLOPE_Y,
  WW_RELIEF_RUGGED,
  WW_RELIEF_COLD
};

typedef struct {
  WwLattice lattice;
  WwQuad *relief; /* see the enum above */
  WwQuad *land;   /* colour, and coarseness from 0 to 255 */
  WwQuad *water;  /* colour */
} WwPatch;

/* The patch reaches at least @margin map units beyond the viewport. */
WwPatch *ww_patch_new (const WwScene *scene, const WwViewport *viewport, float margin);
void ww_patch_free (WwPatch *patch);

/* @x and @y count samples from the patch's first. */
static inline WwQuad
ww_patch_sample (const WwPatch *patch, const WwQuad *field, float x, float y)
{
  int column = (int) x, row = (int) y;
  const WwQuad *above = &field[row * patch->lattice.columns + column],
               *below = above + patch->lattice.columns;

  x -= (float) column;
  return ww_quad_lerp (ww_quad_lerp (above[0], above[1], x), ww_quad_lerp (below[0], below[1], x),
                       y - (float) row);
}

/* A whole row of samples at @y, for sampling many times along it. */
static inline void
ww_patch_slice (const WwPatch *patch, const WwQuad *field, float y, WwQuad *slice)
{
  const WwQuad *above = &field[(gsize) y * patch->lattice.columns];

  for (int x = 0; x < patch->lattice.columns; x++)
    slice[x] = ww_quad_lerp (above[x], above[x + patch->lattice.columns], y - (float) (int) y);
}

static inline WwQuad
ww_slice_sample (const WwQuad *slice, float x)
{
  return ww_quad_lerp (slice[(int) x], slice[(int) x + 1], x - (float) (int) x);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPatch, ww_patch_free)
