/* The handles that move, add and remove the points of a shape. */
#pragma once

#include "app/tools/ww-handle.h"

/* A WwHandleListFunc. */
void ww_list_shape_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles);
