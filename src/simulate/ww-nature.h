/* Nature's answer to a terrain edit.
 *
 * Both functions take a copy of @before whose elevation, landform and paint columns have been
 * changed, and bring the rest into line. Neither touches anything authored. */
#pragma once

#include "model/ww-map.h"

/* Updates the coast, lakes, climate, rivers and classes as far as the edit reaches. New rivers,
 * lakes, islands and ranges get records without names. */
void ww_nature_follow (WwMap *map, const WwMap *before);
/* Updates only the edited cells. A river that they block just ends there. */
void ww_nature_hold (WwMap *map, const WwMap *before);
