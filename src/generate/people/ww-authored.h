/* How what the user made outlasts the generator. The maps must have terrain. */
#pragma once

#include "model/ww-map.h"

/* Removes the areas, locations and roads that are not authored. An authored province keeps its
 * nation, and a nation that stays keeps its capital. */
void ww_remove_generated (WwMap *map);

/* Gives @map, which has new land and no people yet, what is authored on @from, at the same share of
 * its width and height. A name of the user's passes to the river or feature that now lies there. */
void ww_carry_authored (WwMap *map, const WwMap *from);
