#pragma once

#include "render/ww-label-spots.h"

/* The map must have terrain. */
void ww_place_rivers (const WwPlacing *job);
void ww_place_roads (const WwPlacing *job);
