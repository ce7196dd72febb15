#include "base/ww-math.h"

float
ww_log (float x)
{
  WwFloatBits number = { .real = x };
  /* Split off a power of two, leaving a factor between √½ and √2, where the series is quick. */
  int twos = (number.bits - 0x3f3504f3) >> 23;

  number.bits -= twos * (1 << 23);

  float s = (number.real - 1) / (number.real + 1);
  float q = s * s;

  return (float) twos * WW_LN_2 + 2 * s * (1 + q * (1.f / 3 + q * (1.f / 5 + q * (1.f / 7))));
}

float
ww_pow (float base, float exponent)
{
  return base > 0 ? ww_exp (exponent * ww_log (base)) : 0;
}

float
ww_sin (float radians)
{
  float turns = radians / WW_TAU;

  turns -= floorf (turns + 0.5f);
  if (fabsf (turns) > 0.25f)
    turns = (turns > 0 ? 0.5f : -0.5f) - turns;

  float x = turns * WW_TAU;
  float q = x * x;

  return x * (1 - q / 6 * (1 - q / 20 * (1 - q / 42 * (1 - q / 72 * (1 - q / 110)))));
}

float
ww_cos (float radians)
{
  return ww_sin (radians + WW_TAU / 4);
}

/* Hoare's selection. */
float
ww_quantile (float *values, int count, float fraction)
{
  if (count == 0)
    return 0;

  int rank = CLAMP ((int) (fraction * (float) count), 0, count - 1);

  for (int low = 0, high = count - 1; low < high;) {
    float pivot = values[rank];
    int i = low, j = high;

    while (i <= j) {
      while (values[i] < pivot)
        i++;
      while (values[j] > pivot)
        j--;
      if (i <= j) {
        float swapped = values[i];

        values[i++] = values[j];
        values[j--] = swapped;
      }
    }
    if (j < rank)
      low = i;
    if (i > rank)
      high = j;
  }
  return values[rank];
}
