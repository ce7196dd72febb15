/* What makes the ground look drawn by hand. Both change the pixels of the image @surface, and do
 * nothing in a style without them. */
#pragma once

#include "base/ww-lanes.h"
#include "render/scene/ww-scene.h"

/* Lines in the water that follow the coast. @land is an A8 image of where that is. */
WW_DECLARE_LANED (void, ww_parchment_add_ripples, const WwScene *scene, const WwViewport *viewport,
                  cairo_surface_t *land, cairo_surface_t *surface);
/* Fibres, stains, and darkened edges. */
WW_DECLARE_LANED (void, ww_parchment_add_grain, const WwScene *scene, const WwViewport *viewport,
                  cairo_surface_t *surface);
