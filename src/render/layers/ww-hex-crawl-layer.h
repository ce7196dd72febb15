/* The hex-crawl look: flat cells with their symbols, shores, borders, rivers and roads. */
#pragma once

#include "render/scene/ww-scene.h"

/* The scene must have that look. */
void ww_hex_crawl_layer_draw (const WwScene *scene, WwPainter *painter);
