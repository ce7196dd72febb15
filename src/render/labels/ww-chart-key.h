/* The legend of a chart that has no text on it. An open and a crossed eye stand for the words. */
#pragma once

#include "render/scene/ww-scene.h"

/* Whether the legend of @map is that one. */
gboolean ww_chart_key_suits (const WwMap *map);
/* NULL if the players know everything on the map, so that there is nothing to tell apart. */
WwDrawing *ww_draw_chart_key (const WwScene *scene);
