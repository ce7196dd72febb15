/* The lines, zones and journeys that the user has drawn. */
#pragma once

#include "render/scene/ww-scene.h"

void ww_shapes_draw (const WwScene *scene, WwPainter *painter);

/* The colour and the dashes of its line in @style. */
WwPen ww_shape_get_pen (const WwShape *shape, const WwStyle *style);
