/* Adds a region on a free square, and drags one to another square. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_REGION_TOOL (ww_region_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRegionTool, ww_region_tool, WW, REGION_TOOL, WwTool)
