/* Four floats at once: a colour from 0 to 255 and one more value, or any four fields. */
#pragma once

#include "base/ww-text.h"

typedef float WwQuad __attribute__ ((vector_size (16), aligned (4)));

static inline WwQuad
ww_quad_from_color (WwColor color)
{
  return (WwQuad){ (float) ((color >> 16) & 0xff), (float) ((color >> 8) & 0xff),
                   (float) (color & 0xff), (float) (color >> 24) };
}

/* The first three must be from 0 to 255. */
static inline WwColor
ww_quad_to_color (WwQuad quad)
{
  return (WwColor) ((int) quad[0] << 16 | (int) quad[1] << 8 | (int) quad[2]);
}

static inline WwQuad
ww_quad_lerp (WwQuad a, WwQuad b, float t)
{
  return a + (b - a) * t;
}

static inline WwColor
ww_color_lerp (WwColor a, WwColor b, float t)
{
  return ww_quad_to_color (ww_quad_lerp (ww_quad_from_color (a), ww_quad_from_color (b), t));
}
