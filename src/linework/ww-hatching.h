/* Parallel lines that fill an area. */
#pragma once

#include "linework/ww-path.h"

/* Adds to @lines those that run along @way, @step apart, within the figures of @area and no further
 * than is needed to fill @visible. They are counted from the map's corner, so that they meet across
 * blocks. */
void ww_path_add_hatching (WwPath *lines, const WwPath *area, WwPoint way, float step,
                           WwRect visible);
