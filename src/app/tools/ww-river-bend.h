/* Dragging a point of the selected river to another place. */
#pragma once

#include "app/canvas/ww-tool.h"

void ww_river_bend_preview (WwTool *tool, WwPoint from, WwPoint to);
void ww_river_bend_commit (WwTool *tool, WwPoint from, WwPoint to);
