/* The map's grid and its numbers. */
#pragma once

#include "render/scene/ww-scene.h"

/* The grid's settings, with the style's colours filled in. */
typedef struct {
  WwPen line;
  WwInk number, halo;
  float number_size;                  /* 0 for none */
  gboolean fixed_size;                /* that is in points, not map units */
  float largest_number[WW_MAX_FACES]; /* the size, in map units, that fits each face */
  float number_lift[WW_MAX_FACES];    /* how far above the middle of each face its number stands */
} WwGridLook;

/* The scene must have a grid. */
WwGridLook ww_grid_get_look (const WwScene *scene);
/* Returns how many times larger the numbers would have to be to get drawn. Above 1, they are all
 * left out, and 0 means that none are wanted. The scene must have a grid. */
float ww_grid_find_shortfall (const WwScene *scene, const WwViewport *viewport);

/* Where the numbers are at one zoom, for names to keep clear of. */
typedef struct {
  const WwScene *scene;
  float sizes[WW_MAX_FACES]; /* in map units; 0 where they are left out */
  float lifts[WW_MAX_FACES]; /* as in WwGridLook */
  float reach;               /* from the middle of the widest to its end; 0 if none are drawn */
} WwGridNumbers;

WwGridNumbers ww_grid_find_numbers (const WwScene *scene, float zoom);
/* The area of numbers that @box covers. */
float ww_grid_numbers_measure_overlap (const WwGridNumbers *numbers, WwRect box);

/* Does nothing if it has none. */
void ww_grid_draw (const WwScene *scene, WwPainter *painter);
