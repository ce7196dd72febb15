/* Paints terrain or owners. A worker previews the whole stroke so far, again and again; what it has
 * not reached yet is drawn over the map at once; and the release commits it. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_BRUSH_TOOL (ww_brush_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwBrushTool, ww_brush_tool, WW, BRUSH_TOOL, WwTool)

/* Has it paint who owns the land, instead of the terrain. Call it before attaching. */
void ww_brush_tool_use_for_owners (WwBrushTool *self);
