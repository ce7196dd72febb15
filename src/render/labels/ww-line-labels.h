#pragma once

#include "render/labels/ww-label-spots.h"

/* The map must have terrain. */
void ww_place_rivers (const WwPlacement *ctx);
void ww_place_roads (const WwPlacement *ctx);
