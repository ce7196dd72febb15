/* The base of the tools that paint on terrain. A worker previews the whole stroke so far, again and
 * again; what it has not reached yet is drawn over the map at once; and the release commits it. */
#pragma once

#include "app/canvas/ww-tool.h"
#include "edit/ww-stroke.h"

#define WW_TYPE_BRUSH_TOOL (ww_brush_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (WwBrushTool, ww_brush_tool, WW, BRUSH_TOOL, WwTool)

/* A subclass has get_radius() too, and chains up in attach(). */
struct _WwBrushToolClass {
  WwToolClass parent_class;

  /* Fills in all but the shape, the radius and the points, for a stroke that begins at @p of the
   * session's map. FALSE refuses the stroke. */
  gboolean (*begin_stroke) (WwBrushTool *self, WwPoint p, WwStroke *stroke, WwColor *color);
  /* Whether it draws a line, which has no radius. May be NULL. */
  gboolean (*is_pen) (WwBrushTool *self);
  /* Called when the user has chosen another shape, with the action "stroke.shape", and when the
   * brush begins or ceases to snap to the grid. */
  void (*shape_changed) (WwBrushTool *self);
  /* Called when a stroke has been queued for commit. May be NULL. */
  void (*end_stroke) (WwBrushTool *self);
};

WwStrokeShape ww_brush_tool_get_shape (WwBrushTool *self);
/* Whether it takes whole cells, and so has no size and no natural edge. */
gboolean ww_brush_tool_snaps (WwBrushTool *self);
void ww_brush_tool_set_shape (WwBrushTool *self, WwStrokeShape shape);
