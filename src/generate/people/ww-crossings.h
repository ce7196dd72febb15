#pragma once

#include "model/ww-map.h"

/* Adds a bridge or ford, without a name, at the chief places where a road crosses a river outside a
 * town. */
void ww_add_crossings (WwMap *map);
