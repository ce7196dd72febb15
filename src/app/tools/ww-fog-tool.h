/* Reveals and hides parts of the map. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_FOG_TOOL (ww_fog_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwFogTool, ww_fog_tool, WW, FOG_TOOL, WwTool)
