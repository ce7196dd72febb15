#pragma once

#include "model/ww-map.h"

/* Adds a few small nations, without names, around the largest settlements of a region. They hold
 * only the land near their villages, and the wilderness beyond belongs to nobody. */
void ww_generate_realms (WwMap *map);
