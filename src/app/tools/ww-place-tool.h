/* Adds a location or a label where the map is clicked. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_PLACE_TOOL (ww_place_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwPlaceTool, ww_place_tool, WW, PLACE_TOOL, WwTool)
