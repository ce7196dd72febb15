#pragma once

#include "render/scene/ww-scene.h"

/* The fog, if the map has any: a veil for the game master, and a wall for the players. */
void ww_fog_layer_draw (const WwScene *scene, WwPainter *painter);
