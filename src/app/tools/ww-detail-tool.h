/* Makes a detail map of the rectangle that is dragged, or of the grid cell that is clicked. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_DETAIL_TOOL (ww_detail_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwDetailTool, ww_detail_tool, WW, DETAIL_TOOL, WwTool)
