/* Takes drawn rivers along when their land moves, or gets other cells. */
#pragma once

#include "model/ww-map.h"

/* Where a point of the map goes. FALSE if it is not carried along. */
typedef gboolean (*WwCarryFunc) (WwPoint *p, gconstpointer data);

/* Draws on @map the drawn rivers of @from. They keep their ids if they are to @keep_ids. */
void ww_carry_drawn_rivers (WwMap *map, const WwMap *from, gboolean keep_ids, WwCarryFunc carry,
                            gconstpointer data);
