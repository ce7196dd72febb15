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

/* A whole row of samples, @y samples from the patch's first, for sampling many times along it. */
static inline void
ww_patch_slice (const WwPatch *patch, const WwQuad *field, float y, WwQuad *slice)
{
  const WwQuad *above = &field[(gsize) y * patch->lattice.columns];

  for (int x = 0; x < patch->lattice.columns; x++)
    slice[x] = ww_quad_lerp (above[x], above[x + patch->lattice.columns], y - (float) (int) y);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPatch, ww_patch_free)
