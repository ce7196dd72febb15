/* Areas that grow from seeds over the land, each taking what it reaches most cheaply. Nations,
 * provinces and peoples all spread this way, by different rules. */
#pragma once

#include "geometry/ww-search.h"
#include "model/ww-map.h"

typedef struct {
  int cell;
  float vigour;      /* about 1; how far it goes for the same cost */
  gboolean highland; /* at home in mountains, and nowhere else */
} WwSeed;

typedef struct {
  float terrain;     /* the weight of hard going */
  float biome;       /* of land unlike the seed's own */
  float noise;       /* of chance, 0 to 1 */
  float rivers;      /* km, to cross the smallest river */
  float mountains;   /* km for each km of high ground, however vigorous the area is */
  float borders;     /* km, to cross from one nation into another */
  int smoothing;     /* passes over the borders */
  const int *within; /* by cell, or NULL: an area keeps to the label that its seed has here; if that
                        is WW_NONE, it gets no land */
  const char *stream;
} WwExpansion;

/* For each cell, the index of its seed in @seeds, an array of WwSeed; WW_NONE on water. An area is
 * in one piece on each landmass. Land with no seed goes whole to the nearest area. */
int *ww_expand (const WwMap *map, const GArray *seeds, const WwExpansion *rules);
