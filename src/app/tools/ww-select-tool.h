/* Selects what is clicked or boxed in, and drags that, a site's rim or a name. Any other drag pans.
 */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_SELECT_TOOL (ww_select_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwSelectTool, ww_select_tool, WW, SELECT_TOOL, WwTool)
