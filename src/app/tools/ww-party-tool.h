/* Puts the party on the map, and takes it from cell to cell. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_PARTY_TOOL (ww_party_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwPartyTool, ww_party_tool, WW, PARTY_TOOL, WwTool)
