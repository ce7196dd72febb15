#pragma once

#include "app/tools/ww-handle.h"

/* A handle at each end of a road, and others along it. Each pulls the road as far as the next. */
void ww_list_road_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles);
