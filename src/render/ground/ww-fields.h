/* The patchwork of fields and hedges, which farmland shows on a map at the scale of play. */
#pragma once

#include "render/ground/ww-ground-samples.h"

/* Lays it over the shaded ground in @surface, where @land is not clear. */
void ww_fields_draw (const WwScene *scene, const WwViewport *viewport,
                     const WwGroundSamples *samples, cairo_surface_t *land,
                     cairo_surface_t *surface);
