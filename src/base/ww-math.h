/* Maths that gives the same bits everywhere.
 *
 * C libraries differ in the last bit of exp, log, sin and the like, so whatever ends up in a
 * saved file uses these instead. They are built from + - * /, sqrt and rounding, which IEEE 754
 * defines exactly, and are good to about six digits. */
#pragma once

#include <glib.h>
#include <math.h>

#define WW_TAU 6.2831853f
#define WW_SQRT3 1.7320508075688772

/* @x must be positive. */
float ww_log (float x);
/* Zero for a @base of zero or less. */
float ww_pow (float base, float exponent);
float ww_sin (float radians);
float ww_cos (float radians);

static inline float
ww_min (float a, float b)
{
  return a < b ? a : b;
}

static inline float
ww_max (float a, float b)
{
  return a > b ? a : b;
}

/* To the nearest of @parts steps in a unit, so that it is short in a file. */
static inline double
ww_round_to (double x, double parts)
{
  return rint (x * parts) / parts;
}

/* -1, 0 or 1, for sorting upwards. */
#define WW_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* NaN gives @low. */
static inline float
ww_clamp (float x, float low, float high)
{
  return ww_min (ww_max (x, low), high);
}

static inline float
ww_saturate (float x)
{
  return ww_clamp (x, 0, 1);
}

static inline float
ww_square (float x)
{
  return x * x;
}

static inline float
ww_lerp (float a, float b, float t)
{
  return a + (b - a) * t;
}

static inline float
ww_length (float x, float y)
{
  return sqrtf (x * x + y * y);
}

/* Rises smoothly from 0 at @from to 1 at @to; @from may be the larger. */
static inline float
ww_smoothstep (float from, float to, float x)
{
  float t = ww_saturate ((x - from) / (to - from));

  return t * t * (3 - 2 * t);
}

static inline int
ww_floor (float x)
{
  int whole = (int) x;

  return whole - (x < (float) whole);
}

#define WW_LN_2 0.69314718f

typedef union {
  float real;
  gint32 bits;
} WwFloatBits;

static inline float
ww_exp (float x)
{
  float twos = ww_clamp (x, -80, 80) / WW_LN_2;
  int whole = ww_floor (twos + 0.5f);
  float r = (twos - (float) whole) * WW_LN_2;
  WwFloatBits power = { .bits = (whole + 127) << 23 };

  return power.real *
         (1 + r * (1 + r * (1.f / 2 +
                            r * (1.f / 6 + r * (1.f / 24 + r * (1.f / 120 + r * (1.f / 720)))))));
}

/* A bell of height 1 at @centre, with standard deviation @spread. */
static inline float
ww_bell (float x, float centre, float spread)
{
  return ww_exp (-0.5f * ww_square ((x - centre) / spread));
}

/* The value below which @fraction of @values lie, or 0 if there are none. Reorders @values. */
float ww_quantile (float *values, int count, float fraction);
