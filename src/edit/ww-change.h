/* The difference between two versions of a map: one step of the undo history. */
#pragma once

#include "model/ww-map.h"

typedef struct WwChange WwChange;

/* What turns @after back into @before, or NULL if they are the same. */
WwChange *ww_change_new (const WwMap *before, const WwMap *after);
void ww_change_free (WwChange *change);

/* Returns @map with what the change holds swapped in. The change then holds what it replaced, so
 * the next call goes the other way. Nothing is ever worked out again. */
WwMap *ww_change_swap (WwChange *change, const WwMap *map);
/* Roughly the bytes that it keeps alive. */
gsize ww_change_size (const WwChange *change);
/* Roughly the bytes that a whole map holds. */
gsize ww_map_estimate_size (const WwMap *map);
