#include "base/ww-noise.h"

#include "base/ww-math.h"

#define SKEW 0.36602540f   /* (√3 - 1) / 2 */
#define UNSKEW 0.21132487f /* (3 - √3) / 6 */
#define TO_UNIT_RANGE 99.0f

/* Sixteen directions, none along an axis or a diagonal. */
static const float gradients[16][2] = {
  { 0.9808f, 0.1951f },   { 0.8315f, 0.5556f },   { 0.5556f, 0.8315f },   { 0.1951f, 0.9808f },
  { -0.1951f, 0.9808f },  { -0.5556f, 0.8315f },  { -0.8315f, 0.5556f },  { -0.9808f, 0.1951f },
  { -0.9808f, -0.1951f }, { -0.8315f, -0.5556f }, { -0.5556f, -0.8315f }, { -0.1951f, -0.9808f },
  { 0.1951f, -0.9808f },  { 0.5556f, -0.8315f },  { 0.8315f, -0.5556f },  { 0.9808f, -0.1951f },
};

static inline float
corner (guint32 seed, int i, int j, float x, float y)
{
  guint32 hash = (seed ^ ((guint32) i * 0x1dde90c9u) ^ ((guint32) j * 0x43c42e4du)) * 0x27d4eb2du;
  const float *gradient = gradients[((hash ^ (hash >> 15)) * 0x2c1b3c6du) >> 28];
  float falloff = 0.5f - x * x - y * y;

  /* max(falloff, 0), without a branch that could not be predicted. */
  falloff = 0.5f * (falloff + fabsf (falloff));
  return ww_square (falloff * falloff) * (gradient[0] * x + gradient[1] * y);
}

float
ww_noise (guint32 seed, float x, float y)
{
  float skew = (x + y) * SKEW;
  int i = ww_floor (x + skew);
  int j = ww_floor (y + skew);
  float unskew = (float) (i + j) * UNSKEW;
  float dx = x - ((float) i - unskew);
  float dy = y - ((float) j - unskew);
  int di = dx > dy;
  int dj = 1 - di;

  return TO_UNIT_RANGE *
         (corner (seed, i, j, dx, dy) +
          corner (seed, i + di, j + dj, dx - (float) di + UNSKEW, dy - (float) dj + UNSKEW) +
          corner (seed, i + 1, j + 1, dx - 1 + 2 * UNSKEW, dy - 1 + 2 * UNSKEW));
}

/* Doubles the frequency, and turns and shifts the lattice so that octaves never line up. */
static inline void
next_octave (float *x, float *y)
{
  float turned = 1.6f * *x - 1.2f * *y + 17.3f;

  *y = 1.2f * *x + 1.6f * *y - 5.9f;
  *x = turned;
}

float
ww_noise_fbm (guint32 seed, float x, float y, int octaves, float gain)
{
  float sum = 0, total = 0, strength = 1;

  for (int i = 0; i < octaves; i++) {
    sum += strength * ww_noise (seed + i, x, y);
    total += strength;
    strength *= gain;
    next_octave (&x, &y);
  }
  return sum / total;
}

float
ww_noise_ridged (guint32 seed, float x, float y, int octaves)
{
  float sum = 0, total = 0, strength = 1, on_crest = 1;

  for (int i = 0; i < octaves; i++) {
    float crest = ww_square (1 - fabsf (ww_noise (seed + i, x, y))) * on_crest;

    sum += strength * crest;
    total += strength;
    on_crest = ww_saturate (2 * crest);
    strength *= 0.5f;
    next_octave (&x, &y);
  }
  return sum / total;
}

float
ww_noise_billow (guint32 seed, float x, float y, int octaves)
{
  float sum = 0, total = 0, strength = 1;

  for (int i = 0; i < octaves; i++) {
    sum += strength * fabsf (ww_noise (seed + i, x, y));
    total += strength;
    strength *= 0.5f;
    next_octave (&x, &y);
  }
  return sum / total;
}

void
ww_noise_warp (guint32 seed, float wavelength, float reach, int octaves, float *x, float *y)
{
  float u = *x / wavelength, v = *y / wavelength;

  *x += reach * ww_noise_fbm (seed, u + 3.7f, v, octaves, 0.45f);
  *y += reach * ww_noise_fbm (~seed, u, v + 8.1f, octaves, 0.45f);
}
