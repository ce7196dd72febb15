#pragma once

#include "generate/detail/ww-enlargement.h"

/* Takes over the parent's roads, once the map has its ground and the parent's places. Each stretch
 * within the frame becomes a road. It finds its own way over the finer ground, close to the
 * parent's line, and crosses the frame exactly where that does. */
void ww_inherit_roads (const WwEnlargement *enlargement);
