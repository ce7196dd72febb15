/* Noise looks like noise under hill shading. Land that streams have brought into balance, where
 * each slope is as gentle as its catchment is large, has branching valleys and sharp ridges. */
#include "render/ground/ww-detail-relief.h"

#include "base/ww-heap.h"
#include "base/ww-math.h"
#include "base/ww-random.h"

#define SIDE WW_DETAIL_RELIEF_SIDE
#define COUNT ((gsize) SIDE * SIDE)
#define N_OUTLETS 20
#define ROUNDS 4
#define CHANNEL 9.f      /* samples of catchment at which a hillside gives way to a stream */
#define CONCAVITY 0.62f  /* how quickly a stream's slope falls as its catchment grows */
#define DETAIL_RADIUS 12 /* samples; broader shapes are the cells' business */

static const int steps[8][2] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                                 { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };

static inline int
wrap (int x, int y)
{
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}

static void
blur (float *field, int radius, int passes)
{
  g_autofree float *before = g_new (float, COUNT);

  /* Each pass blurs the rows and turns them into columns. */
  for (int pass = 0; pass < 2 * passes; pass++) {
    memcpy (before, field, sizeof *field * COUNT);
    for (int y = 0; y < SIDE; y++) {
      float sum = 0;

      for (int x = -radius; x <= radius; x++)
        sum += before[wrap (x, y)];
      for (int x = 0; x < SIDE; x++) {
        field[wrap (y, x)] = sum / (float) (2 * radius + 1);
        sum += before[wrap (x + radius + 1, y)] - before[wrap (x - radius, y)];
      }
    }
  }
}

static void
keep_detail (float *field, int radius)
{
  g_autofree float *broad = g_memdup2 (field, sizeof *field * COUNT);

  blur (broad, radius, 2);
  for (gsize i = 0; i < COUNT; i++)
    field[i] -= broad[i];
}

static float *
make_noise (guint32 seed, int radius)
{
  float *noise = g_new (float, COUNT);

  for (gsize i = 0; i < COUNT; i++)
    noise[i] = ww_hash_unit (seed, i);
  blur (noise, radius, 2);
  return noise;
}

/* Raises the land outwards from the outlets, each sample by the way that leaves it lowest. That
 * way is its stream. The lengths of steps vary by chance, or streams would follow the sample grid.
 */
static void
raise_land (const float *slope, float *height, int *receiver, int *order)
{
  g_auto (WwHeap) rim = { 0 };
  int count = 0, at;
  float level;

  for (gsize i = 0; i < COUNT; i++)
    height[i] = G_MAXFLOAT;
  for (int i = 0; i < N_OUTLETS; i++) {
    at = (int) (ww_hash (9, i) % COUNT);
    height[at] = 0;
    receiver[at] = at;
    ww_heap_push (&rim, 0, at);
  }
  while (ww_heap_pop (&rim, &level, &at)) {
    if (level > height[at] || count == (int) COUNT)
      continue;
    order[count++] = at;
    for (int k = 0; k < 8; k++) {
      int next = wrap (at % SIDE + steps[k][0], at / SIDE + steps[k][1]);

      if (height[next] <= level)
        continue;

      float raised =
          level + slope[next] * (k % 2 ? 1.41f : 1) * (0.85f + 0.3f * ww_hash_unit (at, k));

      if (raised < height[next]) {
        height[next] = raised;
        receiver[next] = at;
        ww_heap_push (&rim, raised, next);
      }
    }
  }
}

static float *
make_land (void)
{
  float *height = g_new (float, COUNT);
  g_autofree float *slope = make_noise (1, 2);
  g_autofree float *catchment = g_new (float, COUNT);
  g_autofree int *receiver = g_new0 (int, COUNT), *order = g_new0 (int, COUNT);

  for (gsize i = 0; i < COUNT; i++)
    slope[i] = expf (28 * (slope[i] - 0.5f));
  for (int round = 0; round < ROUNDS; round++) {
    raise_land (slope, height, receiver, order);
    for (gsize i = 0; i < COUNT; i++)
      catchment[i] = 1;
    for (int i = (int) COUNT - 1; i >= N_OUTLETS; i--)
      catchment[receiver[order[i]]] += catchment[order[i]];
    for (gsize i = 0; i < COUNT; i++)
      slope[i] = ww_min (powf (CHANNEL / catchment[i], CONCAVITY), 1);
  }
  keep_detail (height, DETAIL_RADIUS);
  return height;
}

static gpointer
make_detail_relief (gpointer unused)
{
  g_autofree WwQuad *detail_relief = g_new (WwQuad, COUNT);
  WwQuad *padded = g_new (WwQuad, (gsize) WW_DETAIL_RELIEF_STRIDE * WW_DETAIL_RELIEF_STRIDE),
         power = { 0 };
  g_autofree float *height = make_land ();
  g_autofree float *noise = make_noise (2, 1);

  keep_detail (noise, DETAIL_RADIUS);
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      float a = height[wrap (x, y)], b = height[wrap (x + 1, y)], c = height[wrap (x, y + 1)],
            d = height[wrap (x + 1, y + 1)];
      WwQuad sample = { b - a + d - c, c - a + d - b, a + b + c + d, noise[wrap (x, y)] };

      detail_relief[wrap (x, y)] = sample;
      power += sample * sample / (float) COUNT;
    }
  }
  for (int i = 0; i < WW_DETAIL_RELIEF_STRIDE * WW_DETAIL_RELIEF_STRIDE; i++)
    padded[i] = detail_relief[wrap (i % WW_DETAIL_RELIEF_STRIDE, i / WW_DETAIL_RELIEF_STRIDE)] /
                ww_quad_sqrt (power);
  return padded;
}

const WwQuad *
ww_detail_relief_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_detail_relief, NULL);
}
