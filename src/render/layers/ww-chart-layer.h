/* The regions of a chart. Each is a panel in the colour of its ground, with signs for that ground.
 */
#pragma once

#include "render/scene/ww-scene.h"

void ww_chart_layer_draw (const WwScene *scene, WwPainter *painter);
/* Draws over @frame what marks a region that the players do not know, on any ground. */
void ww_chart_mark_unknown (const WwStyle *style, WwRect frame, WwPainter *painter);
/* A panel that fills @box, for the legend. The caller frees it. */
WwDrawing *ww_chart_sample_draw (const WwStyle *style, WwRect box, gboolean known);
