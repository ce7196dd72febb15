/* The plan of a drawn range: a chain along the stroke, and the lesser ridges that it trails off in.
 */
#pragma once

#include "edit/ww-footprint.h"

typedef struct WwRidges WwRidges;

/* @footprint must outlive the result. If it is an area, the range fills it. */
WwRidges *ww_ridges_new (const WwMap *map, const WwFootprint *footprint, const WwPoint *points,
                         int count);
void ww_ridges_free (WwRidges *self);

/* From 0 at the foot to about 1 on the highest crest. The sea floor rises only under those parts of
 * the stroke that were drawn over the sea. */
float ww_ridges_get_uplift (const WwRidges *self, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRidges, ww_ridges_free)
