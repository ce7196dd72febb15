/* A repeating piece of eroded land, worked out once, for detail finer than the cells. */
#pragma once

#include "render/ww-rgb.h"

#define WW_TEXTURE_SIDE 256
/* The first row and column come again at the end, so that no sample has to wrap. */
#define WW_TEXTURE_STRIDE (WW_TEXTURE_SIDE + 1)
#define WW_TEXTURE_SHIFT (1 << 18)

/* What each sample holds. Each has a mean of 0 and a standard deviation of about 1. */
enum {
  WW_DETAIL_SLOPE_X,
  WW_DETAIL_SLOPE_Y,
  WW_DETAIL_HEIGHT,
  WW_DETAIL_NOISE
};

/* Any thread may ask. */
const WwQuad *ww_texture_get (void);

static inline WwQuad
ww_texture_blend (const WwQuad *above, float x, float y)
{
  const WwQuad *below = above + WW_TEXTURE_STRIDE;

  return ww_quad_lerp (ww_quad_lerp (above[0], above[1], x), ww_quad_lerp (below[0], below[1], x),
                       y);
}

/* @x and @y count samples, and must be above -WW_TEXTURE_SHIFT. */
static inline WwQuad
ww_texture_sample (const WwQuad *texture, float x, float y)
{
  int column = (int) (x + WW_TEXTURE_SHIFT), row = (int) (y + WW_TEXTURE_SHIFT);

  return ww_texture_blend (&texture[(row & (WW_TEXTURE_SIDE - 1)) * WW_TEXTURE_STRIDE +
                                    (column & (WW_TEXTURE_SIDE - 1))],
                           x - (float) (column - WW_TEXTURE_SHIFT),
                           y - (float) (row - WW_TEXTURE_SHIFT));
}

/* The same for four places; @values are as ww_quads_transpose() leaves them. */
static inline void
ww_texture_sample_four (const WwQuad *texture, WwQuad x, WwQuad y, WwQuad values[4])
{
  WwIntQuad column = __builtin_convertvector(x + WW_TEXTURE_SHIFT, WwIntQuad),
            row = __builtin_convertvector(y + WW_TEXTURE_SHIFT, WwIntQuad);
  WwIntQuad index =
      (row & (WW_TEXTURE_SIDE - 1)) * WW_TEXTURE_STRIDE + (column & (WW_TEXTURE_SIDE - 1));

  x -= __builtin_convertvector(column - WW_TEXTURE_SHIFT, WwQuad);
  y -= __builtin_convertvector(row - WW_TEXTURE_SHIFT, WwQuad);
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    values[i] = ww_texture_blend (&texture[index[i]], x[i], y[i]);
  ww_quads_transpose (values);
}
