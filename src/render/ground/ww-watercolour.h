/* The ground as washes of watercolour on rough paper. */
#pragma once

#include "base/ww-lanes.h"
#include "render/scene/ww-scene.h"

/* Draws on the RGB24 image @surface. @land is an A8 image of where that is. */
WW_DECLARE_LANED (void, ww_watercolour_draw, const WwScene *scene, const WwViewport *viewport,
                  cairo_surface_t *land, cairo_surface_t *surface);
