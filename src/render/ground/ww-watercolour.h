/* The ground as washes of watercolour on rough paper. */
#pragma once

#include "render/scene/ww-scene.h"

/* Whether the scene's style has washes, and they can show what its layers ask for. */
gboolean ww_watercolour_suits (const WwScene *scene);
/* Draws on the RGB24 image @surface. @land is an A8 image of where that is. */
void ww_watercolour_draw (const WwScene *scene, const WwViewport *viewport, cairo_surface_t *land,
                          cairo_surface_t *surface);
