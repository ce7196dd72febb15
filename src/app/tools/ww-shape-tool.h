/* Draws lines, zones and journeys, freely with a drag or point by point with clicks. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_SHAPE_TOOL (ww_shape_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwShapeTool, ww_shape_tool, WW, SHAPE_TOOL, WwTool)
