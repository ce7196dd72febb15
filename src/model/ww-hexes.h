/* A map that is so many flat-topped hexes by so many. Sizes are from flat side to flat side. */
#pragma once

#include "model/ww-map.h"

/* The size of a map that just holds them, in the unit of @size. Every second column stands half a
 * hex lower than the first. */
void ww_measure_hexes (int columns, int rows, double size, double *width, double *height);
/* Lays the hexes over the middle of @map, shows them, and numbers them from 0101. The map must
 * have its scale, and be of the measured size to within a fiftieth of a hex, or up to a hex larger.
 */
void ww_map_fit_hexes (WwMap *map, int columns, int rows, double size_km);
