/* The numbers of a map's grid. */
#pragma once

#include "render/layers/ww-grid-look.h"

/* Returns how many times larger the numbers would have to be to get drawn. Above 1, they are all
 * left out, and 0 means that none are wanted. The scene must have a grid. */
float ww_grid_find_shortfall (const WwScene *scene, const WwViewport *viewport);

/* Where the numbers are at one zoom, for names to keep clear of. */
typedef struct {
  const WwScene *scene;
  float sizes[WW_MAX_FACES]; /* in map units; 0 where they are left out */
  float lifts[WW_MAX_FACES]; /* as in WwGridLook */
  float reach;               /* from the middle of the widest to its end; 0 if none are drawn */

  /* Away from the map's edge, the numbers repeat with the tiling. */
  WwRect regular;
  WwPoint period;
  WwRect samples[WW_MAX_FACES]; /* the box of one number on each face, as wide as the longest */
} WwGridNumbers;

WwGridNumbers ww_grid_find_numbers (const WwScene *scene, float zoom);
/* The area of numbers that @box covers. */
float ww_grid_numbers_measure_overlap (const WwGridNumbers *numbers, WwRect box);

void ww_grid_draw_numbers (const WwScene *scene, const WwGridLook *look, WwPainter *painter);
