#pragma once

#include "render/labels/ww-label-spots.h"

/* These need a map with terrain. The first names the areas of one table, and the second the seas,
 * lakes, islands or ranges. */
void ww_place_areas (const WwPlacement *ctx, WwTableKind table);
void ww_place_features (const WwPlacement *ctx, WwFeatureKind kind);
