/* Selects what is clicked, and drags locations, their rims and names. Any other drag pans. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_SELECT_TOOL (ww_select_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwSelectTool, ww_select_tool, WW, SELECT_TOOL, WwTool)
