/* The symbols and names of locations. */
#pragma once

#include "render/labels/ww-label-spots.h"

/* Takes the room for the symbols of all authored locations, so that no name can crowd one out. */
void ww_place_authored_symbols (const WwPlacement *ctx);
/* The locations of one @kind that belong to this round. */
void ww_place_locations (const WwPlacement *ctx, WwLocationKind kind);
/* The locations that are only a name. */
void ww_place_free_labels (const WwPlacement *ctx);
