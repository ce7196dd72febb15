/* The names of lines, zones and journeys, and the days that each leg of a journey takes. */
#pragma once

#include "render/labels/ww-label-spots.h"

/* Has names keep off journeys and large stamps where they can. */
void ww_avoid_drawn_things (const WwPlacement *ctx);
void ww_place_shapes (const WwPlacement *ctx);
