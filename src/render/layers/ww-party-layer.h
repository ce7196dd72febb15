/* The party's marker and its trail. */
#pragma once

#include "render/scene/ww-scene.h"

/* Does nothing if it is not on the map. */
void ww_party_layer_draw (const WwScene *scene, WwPainter *painter);
