#pragma once

#include "model/ww-map.h"

/* Gives each nation or ethnic group with an id from @first_id on a soft tint, unlike those of the
 * areas that it borders. */
void ww_color_areas (WwMap *map, WwTableKind kind, int first_id);
