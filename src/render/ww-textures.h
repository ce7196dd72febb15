/* Repeating noise, worked out once, for detail finer than the cells. */
#pragma once

#include "render/ww-rgb.h"

#define WW_TEXTURE_SIDE 128
/* Samples from one crest to the next, roughly. */
#define WW_TEXTURE_WAVELENGTH 8.f

typedef struct {
  /* Ridges and gullies that run along y: slope in x, slope in y, and height. Each is about ±1. */
  WwQuad gullies[WW_TEXTURE_SIDE * WW_TEXTURE_SIDE];
  /* With no direction: the slope of one noise in x and y, and the values of two. Each about ±1. */
  WwQuad clouds[WW_TEXTURE_SIDE * WW_TEXTURE_SIDE];
} WwTextures;

/* Any thread may ask. */
const WwTextures *ww_textures_get (void);

/* @x and @y count samples, and must be above -2^16. */
static inline WwQuad
ww_texture_sample (const WwQuad *texture, float x, float y)
{
  enum {
    MASK = WW_TEXTURE_SIDE - 1,
    SHIFT = 1 << 16
  };
  int column = (int) (x + SHIFT), row = (int) (y + SHIFT);
  const WwQuad *above = &texture[(gsize) (row & MASK) * WW_TEXTURE_SIDE],
               *below = &texture[(gsize) ((row + 1) & MASK) * WW_TEXTURE_SIDE];
  int left = column & MASK, right = (column + 1) & MASK;

  x -= (float) (column - SHIFT);
  return ww_quad_lerp (ww_quad_lerp (above[left], above[right], x),
                       ww_quad_lerp (below[left], below[right], x), y - (float) (row - SHIFT));
}
