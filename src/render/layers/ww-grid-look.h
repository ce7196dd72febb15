/* How a map's grid and its numbers look. */
#pragma once

#include "render/scene/ww-scene.h"

#define WW_GRID_DIGIT_WIDTH 0.6f /* of a number's size */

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
/* The side of a square with the area of an average cell, in map units. */
float ww_grid_get_cell_side (const WwScene *scene);
