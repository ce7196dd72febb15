#pragma once

#include "render/scene/ww-scene.h"

/* The darkness that stands for the top of a heat map's scale. */
#define WW_DARKEST_HATCHING 0.65f

/* Draws the fills of areas and the heat maps for a style that has no coloured ground. @painter is
 * a two-tone one, and @land is the land in its viewport. Needs terrain. */
void ww_hatched_tints_draw (const WwScene *scene, const WwPath *land, WwPainter *painter);
