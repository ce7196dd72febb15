/* Draws a road freehand. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_ROAD_TOOL (ww_road_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRoadTool, ww_road_tool, WW, ROAD_TOOL, WwTool)
