/* Four floats at once: a colour from 0 to 255 and one more value, or any four fields. */
#pragma once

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
