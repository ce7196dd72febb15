/* Puts symbols on the map as decoration, one with a click or many with a drag. */
#pragma once

#include "app/canvas/ww-tool.h"

#define WW_TYPE_STAMP_TOOL (ww_stamp_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwStampTool, ww_stamp_tool, WW, STAMP_TOOL, WwTool)

/* Adds those files or folders to the document, and takes up the first picture. */
void ww_stamp_tool_add_art (WwStampTool *self, const char *const *paths);
