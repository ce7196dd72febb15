#include "base/ww-random.h"

static guint64
hash_more (guint64 hash, const char *text)
{
  for (; *text != '\0'; text++)
    hash = (hash ^ (guchar) *text) * G_GUINT64_CONSTANT (0x100000001b3);
  return hash;
}

guint64
ww_hash_text (const char *text)
{
  return hash_more (G_GUINT64_CONSTANT (0xcbf29ce484222325), text);
}

WwRandom
ww_random_new (const char *seed, const char *stream)
{
  WwRandom random = { hash_more (hash_more (ww_hash_text (seed), "\n"), stream) };

  ww_random_next (&random);
  return random;
}

guint32
ww_random_next (WwRandom *random)
{
  guint64 state = random->state;
  guint32 mixed = (guint32) (((state >> 18) ^ state) >> 27);
  guint32 turn = (guint32) (state >> 59);

  random->state =
      state * G_GUINT64_CONSTANT (6364136223846793005) + G_GUINT64_CONSTANT (1442695040888963407);
  return (mixed >> turn) | (mixed << (-turn & 31));
}

float
ww_random_range (WwRandom *random, float low, float high)
{
  return low + (high - low) * ((float) (ww_random_next (random) >> 8) * 0x1p-24f);
}

int
ww_random_index (WwRandom *random, int count)
{
  return (int) (((guint64) ww_random_next (random) * (guint64) count) >> 32);
}

gboolean
ww_random_chance (WwRandom *random, float probability)
{
  return ww_random_range (random, 0, 1) < probability;
}
