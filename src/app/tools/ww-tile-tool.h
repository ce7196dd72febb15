/* Paints, picks, selects and pastes tiles. The terrain is the state of the action "win.terrain". */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_TILE_TOOL (ww_tile_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwTileTool, ww_tile_tool, WW, TILE_TOOL, WwTool)

/* The selected tiles, as rows of ids in JSON. */
void ww_tile_tool_copy (WwTileTool *self);
/* The next click puts the clipboard's tiles down. */
void ww_tile_tool_paste (WwTileTool *self);
/* Takes up the brush, unless it paints already. */
void ww_tile_tool_prepare_to_paint (WwTileTool *self);
