#pragma once

#include "base/ww-lanes.h"
#include "render/scene/ww-scene.h"

/* Colours and lights every pixel of the image @surface. The A8 image @land says which are dry. */
WW_DECLARE_LANED (void, ww_shade_terrain, const WwScene *scene, const WwViewport *viewport,
                  cairo_surface_t *land, cairo_surface_t *surface);
