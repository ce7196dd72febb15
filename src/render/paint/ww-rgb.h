/* Colours as quads, from 0 to 255. */
#pragma once

#include <string.h>

#include "base/ww-lanes.h"
#include "base/ww-text.h"

typedef struct {
  WwColor color;
  float opacity;
} WwInk;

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

/* Red, green, blue and alpha of a pixel for each lane. */
static inline void
ww_lanes_load (const guint32 *pixels, WwLanes channels[4])
{
  WwIntLanes packed;

  memcpy (&packed, pixels, sizeof packed);
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    channels[i] = ww_lanes_from_ints (packed >> (i < 3 ? 16 - 8 * i : 24) & 255);
}

/* As opaque pixels. */
static inline void
ww_lanes_store (const WwLanes channels[3], guint32 *pixels)
{
  WwIntLanes packed = ~(WwIntLanes){ 0 } << 24;

  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    packed |= ww_lanes_to_ints (ww_lanes_clamp (channels[i], 0, 255)) << (16 - 8 * i);
  memcpy (pixels, &packed, sizeof packed);
}

static inline WwColor
ww_color_lerp (WwColor a, WwColor b, float t)
{
  return ww_quad_to_color (ww_quad_lerp (ww_quad_from_color (a), ww_quad_from_color (b), t));
}

/* From 0 for black to 1 for white. */
static inline float
ww_color_get_lightness (WwColor color)
{
  WwQuad shares = ww_quad_from_color (color) * (WwQuad){ 0.299f, 0.587f, 0.114f, 0 };

  return (shares[0] + shares[1] + shares[2]) / 255;
}

/* Returns an ink's strength for ww_pixel_blend(). At full opacity it scales a coverage of 255 to
 * 256. */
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
