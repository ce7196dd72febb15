/* Landforms and biomes. Every class scores each cell, and the best score wins. */
#pragma once

#include "simulate/ww-coarse-terrain.h"

typedef struct {
  const WwMap *map;
  const WwCoarseTerrain *coarse;
  guint32 seed;
} WwClassifier;

/* Both arguments must outlive it. It reads the map as it is at each call. */
WwClassifier ww_classifier (const WwMap *map, const WwCoarseTerrain *coarse);

/* Water stays water of its kind, and land stays land. @volcanism is from 0 to 1. */
WwLandform ww_classify_landform (const WwClassifier *classifier, int cell, float volcanism);
/* The wild biome: never settled land, and never what was painted. */
WwBiome ww_classify_biome (const WwClassifier *classifier, int cell);

/* Gives each marked, unpainted land cell whose biome no neighbour shares the commonest nearby. */
void ww_despeckle_biomes (WwMap *map, const guint8 *marked);
