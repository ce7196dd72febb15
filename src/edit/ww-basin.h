/* The land that a drawn river drains. */
#pragma once

#include "edit/ww-river-bed.h"

/* Tilts the lowland around a bed that has just been cut towards it, as widely as a river of that
 * length and size would drain, so that it gathers tributaries as a natural one does. It does
 * nothing but on land that was drawn on a blank sea, whose hills were only nature's guess. */
void ww_shape_basin (WwMap *map, const WwRiverBed *bed);
