#pragma once

#include "render/labels/ww-label-spots.h"

typedef enum {
  WW_FIT_NATIONS,
  WW_FIT_ETHNICS,
  WW_FIT_PROVINCES,
  WW_FIT_SEAS,
  WW_FIT_RANGES,
  WW_FIT_LAKES,
  WW_FIT_ISLANDS,
} WwFit;

/* The map must have terrain. */
void ww_place_areas (const WwPlacement *ctx, WwFit fit);
