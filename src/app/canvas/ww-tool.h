/* A tool is what the primary button does on the canvas. As a widget, it is its bar of options. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-viewer.h"

#define WW_TYPE_TOOL (ww_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (WwTool, ww_tool, WW, TOOL, GtkBox)

/* Any function may be NULL, but a tool that has press() must have drag() too. */
struct _WwToolClass {
  GtkBoxClass parent_class;

  const char *cursor;
  WwCapabilities needs;     /* of the ground */
  gboolean follows_pointer; /* it draws at the pointer */
  gboolean suits_players;   /* it works in the players' view too */

  /* A cursor that shows what a drag from @p would do, or NULL for the usual one. */
  const char *(*get_cursor) (WwTool *self, WwPoint p);
  /* Called once, when the canvas and the session can be asked for. */
  void (*attach) (WwTool *self);
  /* Called each time that the user takes it up. */
  void (*choose) (WwTool *self);
  /* Returns the adjustment that the keys for a larger or smaller brush change. */
  GtkAdjustment *(*get_radius) (WwTool *self);
  /* Returns TRUE to take the drag until it is released or cancelled. Otherwise the drag pans. */
  gboolean (*press) (WwTool *self, WwPoint p);
  void (*drag) (WwTool *self, WwPoint p);
  void (*release) (WwTool *self);
  /* Called after a press that the tool did not take, if the pointer did not move. */
  void (*click) (WwTool *self, WwPoint p);
  /* Called after the second of two quick clicks, each of which has had its usual effect. */
  void (*double_click) (WwTool *self, WwPoint p);
  /* Layers that the canvas shows while the tool is in hand. The map's own stay as they are. */
  WwLayers (*get_layers) (WwTool *self);
  /* An arrow key, as one of ww_tile_steps. Without this, the arrows pan. */
  void (*step) (WwTool *self, WwTile step);
  /* Drops the drag, or whatever else is under way. */
  void (*cancel) (WwTool *self);
  void (*draw) (WwTool *self, GtkSnapshot *snapshot);
};

void ww_tool_attach (WwTool *self, GtkWidget *canvas, WwViewer *viewer);
/* The canvas, as a plain widget. */
GtkWidget *ww_tool_get_view (WwTool *self);
WwViewer *ww_tool_get_viewer (WwTool *self);
WwSession *ww_tool_get_session (WwTool *self);
/* The map that commands work on, even in Players' View. */
const WwMap *ww_tool_get_map (WwTool *self);

gboolean ww_tool_suits (WwTool *self, const WwMap *map);
/* FALSE in Players' View for a tool that does not suit it. */
gboolean ww_tool_is_allowed (WwTool *self);
void ww_tool_choose (WwTool *self);
void ww_tool_resize (WwTool *self, gboolean larger);
const char *ww_tool_get_cursor (WwTool *self, WwPoint p);
gboolean ww_tool_press (WwTool *self, WwPoint p);
void ww_tool_drag (WwTool *self, WwPoint p);
void ww_tool_release (WwTool *self);
void ww_tool_click (WwTool *self, WwPoint p);
void ww_tool_cancel (WwTool *self);
void ww_tool_draw (WwTool *self, GtkSnapshot *snapshot);
