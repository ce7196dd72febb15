#pragma once

#include "generate/detail/ww-valleys.h"

/* Lays the parent's courses on the cells of the map, whose shores are settled. Each cell of a
 * channel gets its downstream cell, its elevation and, if the parent has one there, its river.
 * Returns the flow of each cell, which is 0 where there is no channel, for the caller to free. */
float *ww_lay_channels (const WwEnlargement *enlargement, const WwValleys *valleys);
