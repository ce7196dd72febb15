/* What tools ask of the canvas that they are attached to. */

#pragma once

#include "app/canvas/ww-canvas.h"
#include "app/canvas/ww-overlay.h"
#include "app/canvas/ww-tool.h"

WwCanvas *ww_tool_get_canvas (WwTool *self);
const WwCamera *ww_tool_get_camera (WwTool *self);
/* Map units for a length in widget units. */
float ww_tool_measure (WwTool *self, float widget_units);
/* Turns a layer on in @map, so that what the tool makes can be seen. */
void ww_tool_show_layer (WwMap *map, WwLayer layer);
/* Where on the map the pointer is. FALSE if it is elsewhere, or dragging. */
gboolean ww_tool_get_pointer (WwTool *self, WwPoint *p);
/* Draws @path as the thin white line that shows where a tool would work. */
void ww_tool_outline (WwTool *self, GtkSnapshot *snapshot, const WwPath *path);
/* Selects what the tool has just added, so that typing names it. */
void ww_tool_name_added (WwTool *self, WwTableKind table, int id);
/* Adds a free label at @p, if that is on the map, and has the user type its words. */
void ww_tool_add_label (WwTool *self, WwPoint p);
/* The place of the location that is under @p, or else @p. */
WwPoint ww_tool_snap_to_location (WwTool *self, WwPoint p);
