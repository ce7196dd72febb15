/* How hard the ground is to cross. Costs are in map units of open plain. */
#pragma once

#include "model/ww-map.h"

/* The share of a step's cost that remains on a road. No step on land costs less than this times its
 * distance. */
#define WW_ROAD_DISCOUNT 0.55f

/* The cost of each map unit across a land cell, 1 or more. */
static inline float
ww_travel_rate (const WwTerrain *terrain, int cell)
{
  return ww_landforms[terrain->cells.landform[cell]].travel_cost *
         ww_biomes[terrain->cells.biome[cell]].travel_cost;
}

/* The cost of a step over land with no road: the ground, the climb and any river to ford.
 * WW_IMPASSABLE if it leads into water. */
float ww_travel_step (const WwMap *map, int from, const WwSide *side);

/* For a search, the plain distance over the land of @terrain. */
float ww_cost_over_land (int from, const WwSide *side, int owner, gpointer terrain);

/* For each cell, whether a road over land passes through it. The caller frees it. */
guint8 *ww_travel_find_roads (const WwMap *map);
