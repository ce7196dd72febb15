/* The handles of the selection, for a tool that offers them. The tool passes its input on to these
 * functions first, and each returns TRUE if a handle has taken it. */
#pragma once

#include "app/tools/ww-handle.h"

/* Zero is its state at rest. */
typedef struct {
  WwHandle handle; /* Its class is NULL unless it is held. */
  WwPoint pressed, to;
  gboolean moved;
} WwGrip;

gboolean ww_grip_press (WwGrip *grip, WwTool *tool, WwPoint p);
gboolean ww_grip_drag (WwGrip *grip, WwTool *tool, WwPoint p);
gboolean ww_grip_release (WwGrip *grip, WwTool *tool);
gboolean ww_grip_cancel (WwGrip *grip, WwTool *tool);
gboolean ww_grip_double_click (WwTool *tool, WwPoint p);
/* NULL unless there is a handle at @p. */
const char *ww_grip_get_cursor (WwTool *tool, WwPoint p);
void ww_grip_draw (const WwGrip *grip, WwTool *tool, GtkSnapshot *snapshot);
