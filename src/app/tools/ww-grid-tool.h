/* Selects a cell of the grid. A second click on it copies its number. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_GRID_TOOL (ww_grid_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwGridTool, ww_grid_tool, WW, GRID_TOOL, WwTool)
