/* Takes up a piece of terrain with a lasso, to move, turn, scale or delete it. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_MOVE_TOOL (ww_move_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwMoveTool, ww_move_tool, WW, MOVE_TOOL, WwTool)

/* Does nothing unless a piece is taken up. */
void ww_move_tool_delete (WwMoveTool *self);
