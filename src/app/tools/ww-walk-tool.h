/* Walks a tile world with the arrow keys. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_WALK_TOOL (ww_walk_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwWalkTool, ww_walk_tool, WW, WALK_TOOL, WwTool)
