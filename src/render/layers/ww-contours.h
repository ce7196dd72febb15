/* Contour lines of the land. They are traced for each picture, so nothing is kept for them. */
#pragma once

#include "render/scene/ww-scene.h"

/* The metres between lines at @zoom: a round number in the map's units. Every fifth is heavier, and
 * bears its height. */
double ww_contours_get_interval (const WwScene *scene, float zoom);
/* The lines may reach a little into the water. @weight multiplies their widths. Needs terrain. */
void ww_contours_draw (const WwScene *scene, float weight, WwPainter *painter);
