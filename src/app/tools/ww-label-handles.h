/* The handles that size, turn and bend a label. */
#pragma once

#include "app/tools/ww-handle.h"

/* A WwHandleListFunc. */
void ww_list_label_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles);
