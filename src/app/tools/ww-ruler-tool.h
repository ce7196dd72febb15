/* Measures a straight line, by a drag or by two clicks. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_RULER_TOOL (ww_ruler_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRulerTool, ww_ruler_tool, WW, RULER_TOOL, WwTool)
