/* Finds the entities of a detail map again in one that was generated anew. */
#pragma once

#include "model/ww-map.h"

/* Gives each entity of @fresh the id that the same thing has on @old, or had before the user
 * deleted it. Any other gets an id that @old has never used. Assets are left alone. Any thread may
 * call this. */
void ww_adopt_ids (WwMap *fresh, const WwMap *old);
