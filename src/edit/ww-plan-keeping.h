/* What stays of a plan when it is rolled again. */
#pragma once

#include "model/ww-map.h"

/* Removes all that is not authored, except a building or a room that holds something which is. A
 * room that stays keeps its furnishings and its number. */
void ww_plan_drop_generated (WwMap *map);
/* Whether anything of the user's would be lost with @map. */
gboolean ww_plan_has_authored (const WwMap *map);
