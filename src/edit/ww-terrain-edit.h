/* What every change of the ground ends with. */
#pragma once

#include "model/ww-map.h"

/* @map is a copy of @before with other ground or paint. Nature answers, beyond the change too if it
 * is to @follow. New land gets owners, and what is new gets a name. The cells marked in @healed,
 * which may be NULL, get the biomes of their surroundings. */
void ww_finish_terrain_edit (WwMap *map, const WwMap *before, gboolean follow,
                             const guint8 *healed);
