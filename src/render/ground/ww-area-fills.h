#pragma once

#include "render/scene/ww-scene.h"

/* The tints of nations and ethnic groups as an ARGB32 image, stronger along borders and coasts.
 * They reach into the water. NULL if neither is showing. */
cairo_surface_t *ww_area_fills_draw (const WwScene *scene, const WwViewport *viewport);
/* Fills each area of the table @kind evenly with its colour. */
void ww_area_fills_paint (const WwScene *scene, WwTableKind kind, float opacity,
                          WwPainter *painter);
