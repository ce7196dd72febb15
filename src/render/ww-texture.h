/* A repeating piece of eroded land, worked out once, for detail finer than the cells. */
#pragma once

#include "render/ww-rgb.h"

#define WW_TEXTURE_SIDE 256

/* What each sample holds. Each has a mean of 0 and a standard deviation of about 1. */
enum {
  WW_DETAIL_SLOPE_X,
  WW_DETAIL_SLOPE_Y,
  WW_DETAIL_HEIGHT,
  WW_DETAIL_NOISE
};

/* Any thread may ask. */
const WwQuad *ww_texture_get (void);

/* @x and @y count samples, and must be above -2^18. */
static inline WwQuad
ww_texture_sample (const WwQuad *texture, float x, float y)
{
  enum {
    MASK = WW_TEXTURE_SIDE - 1,
    SHIFT = 1 << 18
  };
  int column = (int) (x + SHIFT), row = (int) (y + SHIFT);
  const WwQuad *above = &texture[(gsize) (row & MASK) * WW_TEXTURE_SIDE],
               *below = &texture[(gsize) ((row + 1) & MASK) * WW_TEXTURE_SIDE];
  int left = column & MASK, right = (column + 1) & MASK;

  x -= (float) (column - SHIFT);
  return ww_quad_lerp (ww_quad_lerp (above[left], above[right], x),
                       ww_quad_lerp (below[left], below[right], x), y - (float) (row - SHIFT));
}
