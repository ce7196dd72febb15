#include "base/ww-noise.h"

#include "base/ww-cpu.h"
#include "base/ww-math.h"

#if WW_HAVE_AVX2
#include <immintrin.h>
#endif

#define LANES 8

#define SKEW 0.36602540f   /* (√3 - 1) / 2 */
#define UNSKEW 0.21132487f /* (3 - √3) / 6 */
#define TO_UNIT_RANGE 99.0f
#define WARP_GAIN 0.45f

/* Sixteen directions, none along an axis or a diagonal. */
static const float gradient_x[16] = { 0.9808f,  0.8315f,  0.5556f,  0.1951f,  -0.1951f, -0.5556f,
                                      -0.8315f, -0.9808f, -0.9808f, -0.8315f, -0.5556f, -0.1951f,
                                      0.1951f,  0.5556f,  0.8315f,  0.9808f };
static const float gradient_y[16] = { 0.1951f,  0.5556f,  0.8315f,  0.9808f,  0.9808f,  0.8315f,
                                      0.5556f,  0.1951f,  -0.1951f, -0.5556f, -0.8315f, -0.9808f,
                                      -0.9808f, -0.8315f, -0.5556f, -0.1951f };

/* Multipliers that hash a corner's position. The top four bits of the hash choose its gradient. */
#define MIX_CORNER(seed, i, j) (((seed) ^ ((i) *0x1dde90c9u) ^ ((j) *0x43c42e4du)) * 0x27d4eb2du)
#define SCRAMBLE(hash) (((hash) ^ ((hash) >> 15)) * 0x2c1b3c6du)

static inline float
corner (guint32 seed, int i, int j, float x, float y)
{
  guint32 hash = MIX_CORNER (seed, (guint32) i, (guint32) j), index = SCRAMBLE (hash) >> 28;
  float falloff = 0.5f - x * x - y * y;

  /* max(falloff, 0), without a branch that could not be predicted. */
  falloff = 0.5f * (falloff + fabsf (falloff));
  return ww_square (falloff * falloff) * (gradient_x[index] * x + gradient_y[index] * y);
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

/* Where a field's first octave is sampled. */
typedef struct {
  guint32 seed;
  float x, y;
} Field;

#if WW_HAVE_AVX2
typedef float Floats __attribute__ ((vector_size (4 * LANES)));
typedef int Ints __attribute__ ((vector_size (4 * LANES)));
typedef guint32 Words __attribute__ ((vector_size (4 * LANES)));

/* The second eight gradients are the first eight, negated. */
WW_WIDE static inline Floats
corners (Words seed, Ints i, Ints j, Floats x, Floats y)
{
  Words mixed = MIX_CORNER (seed, (Words) i, (Words) j), hash = SCRAMBLE (mixed),
        sign = hash & 0x80000000u;
  Floats along = (Floats) ((Words) _mm256_permutevar8x32_ps (_mm256_loadu_ps (gradient_x),
                                                             (__m256i) (hash >> 28)) ^
                           sign),
         down = (Floats) ((Words) _mm256_permutevar8x32_ps (_mm256_loadu_ps (gradient_y),
                                                            (__m256i) (hash >> 28)) ^
                          sign);
  Floats falloff = 0.5f - x * x - y * y;

  falloff = 0.5f * (falloff + (Floats) ((Words) falloff & 0x7fffffffu));
  falloff *= falloff;
  return falloff * falloff * (along * x + down * y);
}

WW_WIDE static inline Ints
floors (Floats x)
{
  Ints whole = __builtin_convertvector(x, Ints);

  return whole + (x < __builtin_convertvector(whole, Floats));
}

/* ww_noise(), with an octave in each lane: the first @octaves of @first, and then those of @second.
 */
WW_WIDE static void
sample_wide (Field first, Field second, int octaves, float *values)
{
  const Ints lanes = { 0, 1, 2, 3, 4, 5, 6, 7 }, is_second = lanes >= octaves,
             octave = lanes - (is_second & octaves);
  Words seed =
      (((Words) is_second & second.seed) | (~(Words) is_second & first.seed)) + (Words) octave;
  Floats x = _mm256_blendv_ps (_mm256_set1_ps (first.x), _mm256_set1_ps (second.x),
                               (Floats) is_second),
         y = _mm256_blendv_ps (_mm256_set1_ps (first.y), _mm256_set1_ps (second.y),
                               (Floats) is_second);

  for (int i = 1; i < octaves; i++) {
    Floats turned = 1.6f * x - 1.2f * y + 17.3f;

    y = _mm256_blendv_ps (y, 1.2f * x + 1.6f * y - 5.9f, (Floats) (octave >= i));
    x = _mm256_blendv_ps (x, turned, (Floats) (octave >= i));
  }

  Floats skew = (x + y) * SKEW;
  Ints i = floors (x + skew), j = floors (y + skew);
  Floats unskew = __builtin_convertvector(i + j, Floats) * UNSKEW;
  Floats dx = x - (__builtin_convertvector(i, Floats) - unskew),
         dy = y - (__builtin_convertvector(j, Floats) - unskew);
  Ints di = -(dx > dy), dj = 1 - di;

  _mm256_storeu_ps (
      values, TO_UNIT_RANGE *
                  (corners (seed, i, j, dx, dy) +
                   corners (seed, i + di, j + dj, dx - __builtin_convertvector(di, Floats) + UNSKEW,
                            dy - __builtin_convertvector(dj, Floats) + UNSKEW) +
                   corners (seed, i + 1, j + 1, dx - 1 + 2 * UNSKEW, dy - 1 + 2 * UNSKEW)));
}
#endif

static void
sample_octaves (Field field, int octaves, float *values)
{
#if WW_HAVE_AVX2
  if (ww_cpu_is_wide () && octaves > 1 && octaves <= LANES) {
    sample_wide (field, field, octaves, values);
    return;
  }
#endif
  for (int i = 0; i < octaves; i++) {
    values[i] = ww_noise (field.seed + i, field.x, field.y);
    next_octave (&field.x, &field.y);
  }
}

static inline float
sum_octaves (const float *values, int octaves, float gain)
{
  float sum = 0, total = 0, strength = 1;

  for (int i = 0; i < octaves; i++) {
    sum += strength * values[i];
    total += strength;
    strength *= gain;
  }
  return sum / total;
}

float
ww_noise_fbm (guint32 seed, float x, float y, int octaves, float gain)
{
  float values[WW_MAX_OCTAVES];

  octaves = MIN (octaves, WW_MAX_OCTAVES);
  sample_octaves ((Field){ .seed = seed, .x = x, .y = y }, octaves, values);
  return sum_octaves (values, octaves, gain);
}

float
ww_noise_ridged (guint32 seed, float x, float y, int octaves)
{
  float values[WW_MAX_OCTAVES], on_crest = 1;

  octaves = MIN (octaves, WW_MAX_OCTAVES);
  sample_octaves ((Field){ .seed = seed, .x = x, .y = y }, octaves, values);
  for (int i = 0; i < octaves; i++) {
    values[i] = ww_square (1 - fabsf (values[i])) * on_crest;
    on_crest = ww_saturate (2 * values[i]);
  }
  return sum_octaves (values, octaves, 0.5f);
}

float
ww_noise_billow (guint32 seed, float x, float y, int octaves)
{
  float values[WW_MAX_OCTAVES];

  octaves = MIN (octaves, WW_MAX_OCTAVES);
  sample_octaves ((Field){ .seed = seed, .x = x, .y = y }, octaves, values);
  for (int i = 0; i < octaves; i++)
    values[i] = fabsf (values[i]);
  return sum_octaves (values, octaves, 0.5f);
}

void
ww_noise_warp (guint32 seed, float wavelength, float amplitude, int octaves, float *x, float *y)
{
  float u = *x / wavelength, v = *y / wavelength;
  Field across = { .seed = seed, .x = u + 3.7f, .y = v }, down = { ~seed, u, v + 8.1f };

#if WW_HAVE_AVX2
  if (ww_cpu_is_wide () && 2 * octaves <= LANES) {
    float values[LANES];

    sample_wide (across, down, octaves, values);
    *x += amplitude * sum_octaves (values, octaves, WARP_GAIN);
    *y += amplitude * sum_octaves (values + octaves, octaves, WARP_GAIN);
    return;
  }
#endif
  *x += amplitude * ww_noise_fbm (across.seed, across.x, across.y, octaves, WARP_GAIN);
  *y += amplitude * ww_noise_fbm (down.seed, down.x, down.y, octaves, WARP_GAIN);
}
