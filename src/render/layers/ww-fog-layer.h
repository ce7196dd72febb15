#pragma once

#include "render/scene/ww-scene.h"

/* Draws the fog, if the map has any. It is translucent for the game master and opaque for the
 * players. */
void ww_fog_layer_draw (const WwScene *scene, WwPainter *painter);

/* The colour of land that the players do not know. */
WwColor ww_fog_layer_get_color (const WwScene *scene);
