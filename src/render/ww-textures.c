#include "render/ww-textures.h"

#include "base/ww-math.h"
#include "base/ww-random.h"

#define SIDE WW_TEXTURE_SIDE
#define COUNT (SIDE * SIDE)

static int
wrap (int x, int y)
{
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}

static void
blur (float *field, int radius_x, int radius_y)
{
  g_autofree float *before = g_new (float, (gsize) COUNT);

  for (int pass = 0; pass < 6; pass++) {
    int dx = pass % 2, dy = 1 - dx, radius = dx ? radius_x : radius_y;

    memcpy (before, field, sizeof *field * (gsize) COUNT);
    for (int line = 0; line < SIDE; line++) {
      float sum = 0;

      for (int k = -radius; k <= radius; k++)
        sum += before[wrap (dx ? k : line, dy ? k : line)];
      for (int i = 0; i < SIDE; i++) {
        int x = dx ? i : line, y = dy ? i : line;

        field[wrap (x, y)] = sum / (float) (2 * radius + 1);
        sum += before[wrap (x + dx * (radius + 1), y + dy * (radius + 1))] -
               before[wrap (x - dx * radius, y - dy * radius)];
      }
    }
  }
}

/* White noise with the finest and the coarsest taken out, and a standard deviation of 1. */
static float *
band_of_noise (guint32 seed, int radius_x, int radius_y)
{
  float *fine = g_new (float, (gsize) COUNT);
  float power = 0;

  for (int i = 0; i < COUNT; i++)
    fine[i] = ww_hash_unit (seed, i);
  blur (fine, radius_x, radius_y);

  g_autofree float *coarse = g_memdup2 (fine, sizeof *fine * (gsize) COUNT);

  blur (coarse, 2 * radius_x, radius_y);
  for (int i = 0; i < COUNT; i++) {
    fine[i] -= coarse[i];
    power += fine[i] * fine[i];
  }
  for (int i = 0; i < COUNT; i++)
    fine[i] /= sqrtf (power / COUNT);
  return fine;
}

static WwQuad
slope_and_height (const float *field, int i)
{
  int x = i % SIDE, y = i / SIDE;

  return (WwQuad){ field[wrap (x + 1, y)] - field[wrap (x - 1, y)],
                   field[wrap (x, y + 1)] - field[wrap (x, y - 1)], field[i], 0 };
}

static gpointer
make_textures (gpointer unused)
{
  WwTextures *textures = g_new (WwTextures, 1);
  g_autofree float *ridges = band_of_noise (1, 2, 3);
  g_autofree float *first = band_of_noise (2, 2, 2);
  g_autofree float *second = band_of_noise (3, 2, 2);

  /* Folding the noise at zero makes sharp crests between round gullies. */
  for (int i = 0; i < COUNT; i++)
    ridges[i] = 1.2f - 1.5f * fabsf (ridges[i]);
  for (int i = 0; i < COUNT; i++) {
    textures->gullies[i] = slope_and_height (ridges, i);
    textures->clouds[i] = slope_and_height (first, i);
    textures->clouds[i][3] = second[i];
  }
  return textures;
}

const WwTextures *
ww_textures_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_textures, NULL);
}
