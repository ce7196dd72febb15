/* Takes things off the ground, and makes what is left like its surroundings. Those that return
 * marks give the cells that were healed, for ww_heal_biomes(); the caller frees them. */
#pragma once

#include "edit/ww-footprint.h"

/* Replaces an area with what lies around it, be that land or sea. */
guint8 *ww_heal (WwMap *map, const WwFootprint *footprint);
/* Lowers the land of an area to that of the country around it. */
guint8 *ww_flatten (WwMap *map, const WwFootprint *footprint);
/* Returns the ground to its baseline. Land that was drawn in the sea goes only if all of it is
 * covered, and is otherwise just flattened. */
guint8 *ww_erase_paint (WwMap *map, const WwFootprint *footprint);

/* For after nature has followed. */
void ww_heal_biomes (WwMap *map, const guint8 *healed);
