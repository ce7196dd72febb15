/* The handles that size and turn a stamp. */
#pragma once

#include "app/tools/ww-handle.h"

/* A WwHandleListFunc. */
void ww_list_stamp_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles);
