/* Writes words on the map, as a free label. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_TEXT_TOOL (ww_text_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwTextTool, ww_text_tool, WW, TEXT_TOOL, WwTool)
