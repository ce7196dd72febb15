/* Paints landforms, biomes and rivers, and moves the ground. */
#pragma once

#include "app/tools/ww-brush-tool.h"
#include "app/tools/ww-paints.h"

#define WW_TYPE_TERRAIN_TOOL (ww_terrain_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwTerrainTool, ww_terrain_tool, WW, TERRAIN_TOOL, WwBrushTool)

void ww_terrain_tool_set_paint (WwTerrainTool *self, WwPaint paint);
