/* Four floats at once: a colour from 0 to 255 and one more value, or any four fields. */
#pragma once

#include <math.h>
#include <string.h>

#include "base/ww-text.h"

typedef struct {
  WwColor color;
  float opacity;
} WwInk;

typedef float WwQuad __attribute__ ((vector_size (16), aligned (4)));

typedef int WwIntQuad __attribute__ ((vector_size (16)));

static inline WwQuad
ww_quad_from_color (WwColor color)
{
  WwIntQuad bytes = ((WwIntQuad){ (int) color, (int) color, (int) color, (int) (color >> 24) }) &
                    (WwIntQuad){ 0xff0000, 0xff00, 0xff, 0xff };

  return __builtin_convertvector(bytes, WwQuad) * (WwQuad){ 0x1p-16f, 0x1p-8f, 1, 1 };
}

/* The first three must not be negative; more than 255 counts as that. */
static inline WwColor
ww_quad_to_color (WwQuad quad)
{
  WwIntQuad bytes = __builtin_convertvector(quad, WwIntQuad);

  bytes = (bytes | (bytes > 255)) & 255;
  return (WwColor) (bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

static inline WwQuad
ww_quad_lerp (WwQuad a, WwQuad b, float t)
{
  return a + (b - a) * t;
}

/* The rest treat a quad as one value of four pixels. */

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

/* Turns four values of each of four pixels into four pixels of each value. */
static inline void
ww_quads_transpose (WwQuad quads[4])
{
  WwQuad a = __builtin_shufflevector (quads[0], quads[1], 0, 4, 1, 5),
         b = __builtin_shufflevector (quads[0], quads[1], 2, 6, 3, 7),
         c = __builtin_shufflevector (quads[2], quads[3], 0, 4, 1, 5),
         d = __builtin_shufflevector (quads[2], quads[3], 2, 6, 3, 7);

  quads[0] = __builtin_shufflevector (a, c, 0, 1, 4, 5);
  quads[1] = __builtin_shufflevector (a, c, 2, 3, 6, 7);
  quads[2] = __builtin_shufflevector (b, d, 0, 1, 4, 5);
  quads[3] = __builtin_shufflevector (b, d, 2, 3, 6, 7);
}

/* Unrolled, so that the quads stay in registers. */
#define WW_UNROLLED _Pragma ("GCC unroll 4")

/* Red, green, blue and alpha of four pixels. */
static inline void
ww_quads_load (const guint32 *pixels, WwQuad channels[4])
{
  WwIntQuad packed;

  memcpy (&packed, pixels, sizeof packed);
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    channels[i] = __builtin_convertvector(packed >> (i < 3 ? 16 - 8 * i : 24) & 255, WwQuad);
}

/* As opaque pixels. */
static inline void
ww_quads_store (const WwQuad channels[3], guint32 *pixels)
{
  WwIntQuad packed = ~(WwIntQuad){ 0 } << 24;

  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    packed |= __builtin_convertvector(ww_quad_clamp (channels[i], 0, 255), WwIntQuad)
              << (16 - 8 * i);
  memcpy (pixels, &packed, sizeof packed);
}

/* Room for a row of @width, in whole quads. */
static inline int
ww_quads_round (int width)
{
  return (width + 3) & ~3;
}

static inline WwColor
ww_color_lerp (WwColor a, WwColor b, float t)
{
  return ww_quad_to_color (ww_quad_lerp (ww_quad_from_color (a), ww_quad_from_color (b), t));
}

/* An ink's strength for ww_pixel_blend(). At full opacity it takes a cover of 255 to 256ths. */
static inline guint
ww_ink_strength (WwInk ink)
{
  return (guint) (258 * ink.opacity);
}

/* An opaque pixel with @color over as much of it as @cover says. */
static inline guint32
ww_pixel_blend (guint32 pixel, WwColor color, guint strength, guint8 cover)
{
  guint share = cover * strength >> 8;
  guint32 ends = (pixel & 0xff00ff) * (256 - share) + (color & 0xff00ff) * share;
  guint32 middle = (pixel & 0xff00) * (256 - share) + (color & 0xff00) * share;

  return 0xff000000 | (ends >> 8 & 0xff00ff) | (middle >> 8 & 0xff00);
}
