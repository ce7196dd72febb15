#pragma once

#include "render/labels/ww-label-spots.h"

/* The map must have terrain. */
void ww_place_rivers (const WwPlacement *ctx);
void ww_place_roads (const WwPlacement *ctx);
/* Places a dressed @label along a line of @points in the picture, a few points apart, which is
 * @half_width points wide to each side; or where @entity has it pinned. */
gboolean ww_place_along (const WwPlacement *ctx, const WwLabel *label, const WwEntity *entity,
                         const GArray *points, float half_width);
/* Likewise on either side of the line, but only where the name covers no broad river. */
gboolean ww_place_clear_of_rivers (const WwPlacement *ctx, const WwLabel *label,
                                   const GArray *points, float half_width);
