/* Finds the quickest way through the points that are clicked. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_ROUTE_TOOL (ww_route_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRouteTool, ww_route_tool, WW, ROUTE_TOOL, WwTool)
