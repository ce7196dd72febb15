/* What the tools share for Snap to Grid. The action "win.snap" switches it. */
#pragma once

#include "app/canvas/ww-tool.h"

/* Puts the switch first in the tool's bar. It shows while the map has cells to snap to. */
void ww_tool_add_snap_button (WwTool *self);
/* The grid that the tool is to snap to, or NULL. It lasts until the main loop next runs. */
const WwGrid *ww_tool_get_snap_grid (WwTool *self);

/* Moves @p to where a location of @kind belongs in its cell, if the tool snaps. FALSE if that is a
 * settlement and the cell is water. */
gboolean ww_tool_snap_place (WwTool *self, WwLocationKind kind, WwPoint *p);
/* How far a drag moves the selection. A single location goes to the middle of the cell at @to, if
 * the tool snaps. The parts of a dungeon keep to its squares. */
WwPoint ww_tool_snap_shift (WwTool *self, WwPoint from, WwPoint to);

/* These draw nothing unless the tool snaps. */
void ww_tool_outline_pointed_cell (WwTool *self, GtkSnapshot *snapshot);
void ww_tool_tint_cells (WwTool *self, GtkSnapshot *snapshot, const GArray *numbers, WwColor color);

/* Tells the user if painting has moved any of the locations of @before. */
void ww_session_report_moved_ashore (WwSession *session, const WwMap *before);
