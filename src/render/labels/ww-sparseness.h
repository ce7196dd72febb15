/* Names and symbols are sized for a whole world. On a picture of a map that holds little, they
 * would look lost at that size. */
#pragma once

#include "render/scene/ww-scene.h"

/* From 1 for a terrain with only a few places, to 0 for a full map or one of any other kind. */
float ww_scene_find_sparseness (const WwScene *scene);
