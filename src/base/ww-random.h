/* Seeded random streams (PCG32) and stateless hashes.
 *
 * C leaves the order of a call's arguments and of an initialiser's members open, and compilers
 * differ: never draw from a stream twice in one expression. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} WwRandom;

/* Each @stream of a @seed is independent, so one stage's draws do not shift another's. */
WwRandom ww_random_new (const char *seed, const char *stream);
guint32 ww_random_next (WwRandom *random);
/* From @low up to, but not including, @high. */
float ww_random_range (WwRandom *random, float low, float high);
/* From 0 to @count - 1. */
int ww_random_index (WwRandom *random, int count);
gboolean ww_random_chance (WwRandom *random, float probability);

/* FNV-1a. */
guint64 ww_hash_text (const char *text);

static inline guint32
ww_hash (guint32 a, guint32 b)
{
  guint32 h = (a ^ (a >> 15)) * 0x9e3779b1u + b * 0x85ebca77u;

  h = (h ^ (h >> 16)) * 0x7feb352du;
  h = (h ^ (h >> 15)) * 0x846ca68bu;
  return h ^ (h >> 16);
}

/* From 0 up to, but not including, 1. */
static inline float
ww_hash_unit (guint32 a, guint32 b)
{
  return (float) (ww_hash (a, b) >> 8) * 0x1p-24f;
}
