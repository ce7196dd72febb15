/* Vectors of four floats. Each lane gets exactly the result that the same arithmetic on one float
 * gives, on any processor. */
#pragma once

#include <glib.h>
#include <math.h>

typedef float WwQuad __attribute__ ((vector_size (16), aligned (4)));

typedef int WwIntQuad __attribute__ ((vector_size (16)));
/* Four pixels, with two channels of each in a lane. */
typedef guint16 WwHalves __attribute__ ((vector_size (16)));

static inline WwQuad
ww_quad_lerp (WwQuad a, WwQuad b, float t)
{
  return a + (b - a) * t;
}

#define WW_QUAD_STEPS ((WwQuad){ 0, 1, 2, 3 })

static inline WwQuad
ww_quad_all (float value)
{
  return (WwQuad){ value, value, value, value };
}

static inline WwQuad
ww_quad_min (WwQuad a, WwQuad b)
{
#ifdef __SSE__
  return __builtin_ia32_minps (a, b);
#else
  return (WwQuad) (((WwIntQuad) a & (a < b)) | ((WwIntQuad) b & ~(a < b)));
#endif
}

static inline WwQuad
ww_quad_max (WwQuad a, WwQuad b)
{
#ifdef __SSE__
  return __builtin_ia32_maxps (a, b);
#else
  return (WwQuad) (((WwIntQuad) a & (a > b)) | ((WwIntQuad) b & ~(a > b)));
#endif
}

static inline WwQuad
ww_quad_sqrt (WwQuad a)
{
#ifdef __SSE__
  return __builtin_ia32_sqrtps (a);
#else
  return (WwQuad){ sqrtf (a[0]), sqrtf (a[1]), sqrtf (a[2]), sqrtf (a[3]) };
#endif
}

static inline WwQuad
ww_quad_clamp (WwQuad a, float low, float high)
{
  return ww_quad_min (ww_quad_max (a, ww_quad_all (low)), ww_quad_all (high));
}

static inline WwQuad
ww_quad_mix (WwQuad a, WwQuad b, WwQuad t)
{
  return a + (b - a) * t;
}

static inline gboolean
ww_quad_is_zero (WwQuad a)
{
  typedef guint64 Halves __attribute__ ((vector_size (16)));

  return (((Halves) a)[0] | ((Halves) a)[1]) == 0;
}

/* Unrolled, so that the quads stay in registers. */
#define WW_UNROLLED _Pragma ("GCC unroll 8")

/* From floats that are @stride apart. Only @count are there, if that is less than four. */
static inline WwQuad
ww_quad_get (const float *from, gsize stride, int count)
{
  return (WwQuad){ from[0], from[count > 1 ? stride : 0], from[count > 2 ? 2 * stride : 0],
                   from[count > 3 ? 3 * stride : 0] };
}

static inline void
ww_quad_put (WwQuad quad, float *to, gsize stride, int count)
{
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    if (i < count)
      to[i * stride] = quad[i];
}

/* Room for a row of @width, in whole quads. */
static inline int
ww_quads_round (int width)
{
  return (width + 3) & ~3;
}
