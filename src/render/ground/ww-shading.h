#pragma once

#include "render/scene/ww-scene.h"

/* Colours and lights every pixel of the image @surface. The A8 image @land says which are dry. */
void ww_shade_terrain (const WwScene *scene, const WwViewport *viewport, cairo_surface_t *land,
                       cairo_surface_t *surface);
