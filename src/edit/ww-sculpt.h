/* What the terrain brushes do to the ground itself, before the simulation responds. */
#pragma once

#include "edit/ww-footprint.h"

void ww_sculpt_landform (WwMap *map, const WwFootprint *footprint, WwLandform landform);
/* @direction is 1 for up and -1 for down. */
void ww_sculpt_lift (WwMap *map, const WwFootprint *footprint, float direction);
void ww_sculpt_smooth (WwMap *map, const WwFootprint *footprint);
