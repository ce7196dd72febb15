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

/* The same for a place in each lane. @values gets the four parts of the samples. */
static inline void
ww_detail_relief_sample_lanes (const WwQuad *detail_relief, WwLanes x, WwLanes y, WwLanes values[4])
{
  WwIntLanes column = ww_lanes_to_ints (x + WW_DETAIL_RELIEF_SHIFT),
             row = ww_lanes_to_ints (y + WW_DETAIL_RELIEF_SHIFT);
  WwIntLanes index = (row & (WW_DETAIL_RELIEF_SIDE - 1)) * WW_DETAIL_RELIEF_STRIDE +
                     (column & (WW_DETAIL_RELIEF_SIDE - 1));

  x -= ww_lanes_from_ints (column - WW_DETAIL_RELIEF_SHIFT);
  y -= ww_lanes_from_ints (row - WW_DETAIL_RELIEF_SHIFT);
  ww_lanes_sample (detail_relief, WW_DETAIL_RELIEF_STRIDE, index, x, y, values);
}
