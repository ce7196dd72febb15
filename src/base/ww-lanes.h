/* Vectors of as many floats as the processor takes at once, with a pixel in each lane.
 *
 * A file that is listed in lane_sources is compiled twice: with four lanes for any processor, and
 * with eight for AVX2. It defines its public functions through WW_LANED(), and other files call
 * them through WW_PICK_LANES(). Each lane gets the same result either way. */
#pragma once

#include <string.h>

#include "base/ww-cpu.h"
#include "base/ww-quad.h"

#ifdef WW_EIGHT_LANES
#define WW_N_LANES 8
#define WW_LANED(name) name##_wide
#define WW_LANE_STEPS ((WwLanes){ 0, 1, 2, 3, 4, 5, 6, 7 })
/* The same choice of lanes from @a and @b, within each four. */
#define WW_LANES_SHUFFLE(a, b, i, j, k, l)                                                         \
  __builtin_shufflevector (a, b, (i) + (i) / 4 * 4, (j) + (j) / 4 * 4, (k) + (k) / 4 * 4,          \
                           (l) + (l) / 4 * 4, (i) + (i) / 4 * 4 + 4, (j) + (j) / 4 * 4 + 4,        \
                           (k) + (k) / 4 * 4 + 4, (l) + (l) / 4 * 4 + 4)
#else
#define WW_N_LANES 4
#define WW_LANED(name) name##_narrow
#define WW_LANE_STEPS WW_QUAD_STEPS
#define WW_LANES_SHUFFLE __builtin_shufflevector
#endif

#define WW_DECLARE_LANED(type, name, ...)                                                          \
  type name##_narrow (__VA_ARGS__);                                                                \
  type name##_wide (__VA_ARGS__)

#if WW_HAVE_AVX2
#define WW_PICK_LANES(name) (ww_cpu_is_wide () ? name##_wide : name##_narrow)
#else
#define WW_PICK_LANES(name) name##_narrow
#endif

typedef float WwLanes __attribute__ ((vector_size (4 * WW_N_LANES), aligned (4)));
typedef int WwIntLanes __attribute__ ((vector_size (4 * WW_N_LANES)));

/* Room for a row of @width, however many lanes there are. */
static inline int
ww_lanes_round (int width)
{
  return (width + 7) & ~7;
}

static inline WwLanes
ww_lanes_all (float value)
{
  return value - (WwLanes){ 0 };
}

#ifdef WW_EIGHT_LANES
#define ww_lanes_min __builtin_ia32_minps256
#define ww_lanes_max __builtin_ia32_maxps256
#define ww_lanes_sqrt __builtin_ia32_sqrtps256

static inline gboolean
ww_lanes_are_zero (WwLanes a)
{
  typedef long long Quarters __attribute__ ((vector_size (32)));

  return __builtin_ia32_ptestz256 ((Quarters) a, (Quarters) a);
}

/* For every four lanes, the quad at the index in lane @i of them. */
static inline WwLanes
ww_lanes_fetch (const WwQuad *quads, WwIntLanes index, int i)
{
  return __builtin_shufflevector (quads[index[i]], quads[index[i + 4]], 0, 1, 2, 3, 4, 5, 6, 7);
}
#else
#define ww_lanes_min ww_quad_min
#define ww_lanes_max ww_quad_max
#define ww_lanes_sqrt ww_quad_sqrt
#define ww_lanes_are_zero ww_quad_is_zero

static inline WwLanes
ww_lanes_fetch (const WwQuad *quads, WwIntLanes index, int i)
{
  return quads[index[i]];
}
#endif

static inline WwLanes
ww_lanes_clamp (WwLanes a, float low, float high)
{
  return ww_lanes_min (ww_lanes_max (a, ww_lanes_all (low)), ww_lanes_all (high));
}

static inline WwLanes
ww_lanes_mix (WwLanes a, WwLanes b, WwLanes t)
{
  return a + (b - a) * t;
}

static inline WwLanes
ww_lanes_from_ints (WwIntLanes a)
{
  return __builtin_convertvector(a, WwLanes);
}

/* Rounds towards zero. */
static inline WwIntLanes
ww_lanes_to_ints (WwLanes a)
{
  return __builtin_convertvector(a, WwIntLanes);
}

static inline WwLanes
ww_lanes_from_bytes (const guint8 *bytes)
{
#ifdef WW_EIGHT_LANES
  return ww_lanes_from_ints ((WwIntLanes){ bytes[0], bytes[1], bytes[2], bytes[3], bytes[4],
                                           bytes[5], bytes[6], bytes[7] });
#else
  return ww_lanes_from_ints ((WwIntLanes){ bytes[0], bytes[1], bytes[2], bytes[3] });
#endif
}

/* Transposes every four lanes of the four vectors, as a 4 × 4 matrix. */
static inline void
ww_lanes_transpose (WwLanes rows[4])
{
  WwLanes a = WW_LANES_SHUFFLE (rows[0], rows[1], 0, 4, 1, 5),
          b = WW_LANES_SHUFFLE (rows[0], rows[1], 2, 6, 3, 7),
          c = WW_LANES_SHUFFLE (rows[2], rows[3], 0, 4, 1, 5),
          d = WW_LANES_SHUFFLE (rows[2], rows[3], 2, 6, 3, 7);

  rows[0] = WW_LANES_SHUFFLE (a, c, 0, 1, 4, 5);
  rows[1] = WW_LANES_SHUFFLE (a, c, 2, 3, 6, 7);
  rows[2] = WW_LANES_SHUFFLE (b, d, 0, 1, 4, 5);
  rows[3] = WW_LANES_SHUFFLE (b, d, 2, 3, 6, 7);
}

/* Fills every four lanes of each of @spread with one of the four lanes of @a. */
static inline void
ww_lanes_spread (WwLanes a, WwLanes spread[4])
{
  spread[0] = WW_LANES_SHUFFLE (a, a, 0, 0, 0, 0);
  spread[1] = WW_LANES_SHUFFLE (a, a, 1, 1, 1, 1);
  spread[2] = WW_LANES_SHUFFLE (a, a, 2, 2, 2, 2);
  spread[3] = WW_LANES_SHUFFLE (a, a, 3, 3, 3, 3);
}

/* Interpolates a row of @quads, at @x beyond each @index. @values gets their four parts. */
static inline void
ww_lanes_sample_row (const WwQuad *quads, WwIntLanes index, WwLanes x, WwLanes values[4])
{
  WwLanes across[4];

  ww_lanes_spread (x, across);
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    values[i] = ww_lanes_mix (ww_lanes_fetch (quads, index, i),
                              ww_lanes_fetch (quads + 1, index, i), across[i]);
  ww_lanes_transpose (values);
}

/* Likewise between rows that are @stride apart. */
static inline void
ww_lanes_sample (const WwQuad *quads, int stride, WwIntLanes index, WwLanes x, WwLanes y,
                 WwLanes values[4])
{
  const WwQuad *below = quads + stride;
  WwLanes across[4], down[4];

  ww_lanes_spread (x, across);
  ww_lanes_spread (y, down);
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    values[i] = ww_lanes_mix (ww_lanes_mix (ww_lanes_fetch (quads, index, i),
                                            ww_lanes_fetch (quads + 1, index, i), across[i]),
                              ww_lanes_mix (ww_lanes_fetch (below, index, i),
                                            ww_lanes_fetch (below + 1, index, i), across[i]),
                              down[i]);
  ww_lanes_transpose (values);
}

/* Inlines all that a function calls, so that its vectors stay in registers. */
#define WW_FLATTENED __attribute__ ((flatten))
