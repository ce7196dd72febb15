/* A repeating piece of eroded land, worked out once, for detail finer than the cells. */
#pragma once

#include "render/paint/ww-rgb.h"

#define WW_DETAIL_RELIEF_SIDE 256
/* The first row and column come again at the end, so that no sample has to wrap. */
#define WW_DETAIL_RELIEF_STRIDE (WW_DETAIL_RELIEF_SIDE + 1)
#define WW_DETAIL_RELIEF_SHIFT (1 << 18)

/* What each sample holds. Each has a mean of 0 and a standard deviation of about 1. */
enum {
  WW_DETAIL_SLOPE_X,
  WW_DETAIL_SLOPE_Y,
  WW_DETAIL_HEIGHT,
  WW_DETAIL_NOISE
};

/* Any thread may ask. */
const WwQuad *ww_detail_relief_get (void);

static inline WwQuad
ww_detail_relief_blend (const WwQuad *above, float x, float y)
{
  const WwQuad *below = above + WW_DETAIL_RELIEF_STRIDE;

  return ww_quad_lerp (ww_quad_lerp (above[0], above[1], x), ww_quad_lerp (below[0], below[1], x),
                       y);
}

/* @x and @y count samples, and must be above -WW_DETAIL_RELIEF_SHIFT. */
static inline WwQuad
ww_detail_relief_sample (const WwQuad *detail_relief, float x, float y)
{
  int column = (int) (x + WW_DETAIL_RELIEF_SHIFT), row = (int) (y + WW_DETAIL_RELIEF_SHIFT);

  return ww_detail_relief_blend (
      &detail_relief[(row & (WW_DETAIL_RELIEF_SIDE - 1)) * WW_DETAIL_RELIEF_STRIDE +
                     (column & (WW_DETAIL_RELIEF_SIDE - 1))],
      x - (float) (column - WW_DETAIL_RELIEF_SHIFT), y - (float) (row - WW_DETAIL_RELIEF_SHIFT));
}

/* The same for four places; @values are as ww_quads_transpose() leaves them. */
static inline void
ww_detail_relief_sample_four (const WwQuad *detail_relief, WwQuad x, WwQuad y, WwQuad values[4])
{
  WwIntQuad column = __builtin_convertvector(x + WW_DETAIL_RELIEF_SHIFT, WwIntQuad),
            row = __builtin_convertvector(y + WW_DETAIL_RELIEF_SHIFT, WwIntQuad);
  WwIntQuad index = (row & (WW_DETAIL_RELIEF_SIDE - 1)) * WW_DETAIL_RELIEF_STRIDE +
                    (column & (WW_DETAIL_RELIEF_SIDE - 1));

  x -= __builtin_convertvector(column - WW_DETAIL_RELIEF_SHIFT, WwQuad);
  y -= __builtin_convertvector(row - WW_DETAIL_RELIEF_SHIFT, WwQuad);
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    values[i] = ww_detail_relief_blend (&detail_relief[index[i]], x[i], y[i]);
  ww_quads_transpose (values);
}
