/* The structures of a map: its town, or its dungeon. */
#pragma once

#include "render/scene/ww-scene.h"

void ww_plan_layer_draw (const WwScene *scene, WwPainter *painter);
/* A door of that kind in a short piece of wall, @width points in all, around the origin. */
WwDrawing *ww_door_sign_draw (const WwStyle *style, WwDoorKind kind, float width);
