/* The names of a plan's districts, streets and waters. */
#pragma once

#include "render/labels/ww-label-spots.h"

void ww_place_structures (const WwPlacement *ctx);
/* Whether a numbered location is named on the map at this zoom, and not only in the key. */
gboolean ww_placement_names_number (const WwPlacement *ctx, const WwLocation *location);
