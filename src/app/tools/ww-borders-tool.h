/* Paints who owns the land. While it is in hand, the map shows the owners in their colours. */
#pragma once

#include "app/tools/ww-brush-tool.h"

#define WW_TYPE_BORDERS_TOOL (ww_borders_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwBordersTool, ww_borders_tool, WW, BORDERS_TOOL, WwBrushTool)
