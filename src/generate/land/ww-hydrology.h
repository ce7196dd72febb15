/* The third stage, in the steps that can be run again on their own. */
#pragma once

#include "simulate/ww-coarse-terrain.h"

/* Lakes, and the way that water runs. */
void ww_generate_drainage (WwMap *map);
void ww_generate_landforms (WwMap *map, const WwCoarseTerrain *coarse, const float *volcanism);
void ww_generate_maritime_zones (WwMap *map);
/* Those zones, and the features that follow from the landforms. */
void ww_generate_features (WwMap *map);
/* Temperature and rain. */
void ww_generate_weather (WwMap *map, const WwCoarseTerrain *coarse);
/* The rivers that follow from that rain. Those that remain keep their ids. */
void ww_generate_rivers (WwMap *map);
/* The wild biomes, and those that were painted. */
void ww_generate_biomes (WwMap *map, const WwCoarseTerrain *coarse);
