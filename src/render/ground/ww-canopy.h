/* The crowns of trees, which a forest shows from close by. */
#pragma once

#include "base/ww-lanes.h"
#include "render/ground/ww-ground-samples.h"

/* Lays them over the shaded ground in @surface, where @land is not clear. */
WW_DECLARE_LANED (void, ww_canopy_draw, const WwScene *scene, const WwViewport *viewport,
                  const WwGroundSamples *samples, cairo_surface_t *land, cairo_surface_t *surface);
/* How far beyond the viewport the samples must reach for that, in map units. */
WW_DECLARE_LANED (float, ww_canopy_get_margin, const WwScene *scene, const WwViewport *viewport);
