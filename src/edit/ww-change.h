/* The difference between two versions of a map: one step of the undo history. */
#pragma once

#include "model/ww-map.h"

typedef struct WwChange WwChange;

/* Returns the change that turns @after back into @before, or NULL if they are the same. */
WwChange *ww_change_new (const WwMap *before, const WwMap *after);
void ww_change_free (WwChange *change);

/* Returns a copy of @map with the stored values swapped in. The change then holds the values that
 * they replaced, so the next call reverses this one. Nothing is recomputed. */
WwMap *ww_change_swap (WwChange *change, const WwMap *map);
/* Roughly the bytes that it would keep alive, if nothing in it were packed. */
gsize ww_change_size (const WwChange *change);
/* Roughly the bytes that a whole map holds. */
gsize ww_map_estimate_size (const WwMap *map);
