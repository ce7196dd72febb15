#pragma once

#include "render/scene/ww-scene.h"

/* The lines in the water that follow the coast, as strokes. The further ones are thinner, and
 * break up. Needs terrain. */
void ww_water_lines_draw (const WwScene *scene, WwPainter *painter);
