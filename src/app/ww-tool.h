/* A tool is what the primary button does on the canvas. As a widget, it is its bar of options. */
#pragma once

#include <adwaita.h>

#include "app/ww-canvas.h"

#define WW_TYPE_TOOL (ww_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (WwTool, ww_tool, WW, TOOL, GtkBox)

typedef enum {
  WW_FOR_ANY_MAP,
  WW_FOR_TILES,
  WW_NOT_FOR_TILES,
} WwToolUse;

/* Any function may be NULL, but one that takes presses must take drags. */
struct _WwToolClass {
  GtkBoxClass parent_class;

  const char *cursor;
  WwToolUse use;
  gboolean follows_pointer; /* it draws at the pointer */
  gboolean suits_players;   /* it works in the players' view too */

  /* A cursor that shows what a drag from @p would do, or NULL for the usual one. */
  const char *(*get_cursor) (WwTool *self, WwPoint p);
  /* Called once, when the canvas and the session can be asked for. */
  void (*attach) (WwTool *self);
  /* Called each time that the user takes it up. */
  void (*choose) (WwTool *self);
  /* For the keys that make a brush larger or smaller: its size. */
  GtkAdjustment *(*get_radius) (WwTool *self);
  /* TRUE takes the drag, up to its release or cancelling. Otherwise a drag pans. */
  gboolean (*press) (WwTool *self, WwPoint p);
  void (*drag) (WwTool *self, WwPoint p);
  void (*release) (WwTool *self);
  /* After a press that it did not take, if the pointer did not move. */
  void (*click) (WwTool *self, WwPoint p);
  /* An arrow key, as one of ww_tile_steps. Without this, the arrows pan. */
  void (*step) (WwTool *self, WwTile step);
  /* Drops the drag, or whatever else is under way. */
  void (*cancel) (WwTool *self);
  void (*draw) (WwTool *self, GtkSnapshot *snapshot);
};

void ww_tool_attach (WwTool *self, WwCanvas *canvas);
WwCanvas *ww_tool_get_canvas (WwTool *self);
WwSession *ww_tool_get_session (WwTool *self);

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

/* Map units for a length in widget units. */
float ww_tool_measure (WwTool *self, float widget_units);
/* Turns a layer on in @map, so that what the tool makes can be seen. */
void ww_tool_show_layer (WwMap *map, WwLayer layer);
/* Where on the map the pointer is. FALSE if it is elsewhere, or dragging. */
gboolean ww_tool_get_pointer (WwTool *self, WwPoint *p);
/* Draws @path as the thin white line that shows where a tool would work. */
void ww_tool_outline (WwTool *self, GtkSnapshot *snapshot, const WwPath *path);

#define WW_TYPE_REGION_TOOL (ww_region_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRegionTool, ww_region_tool, WW, REGION_TOOL, WwTool)

#define WW_TYPE_FOG_TOOL (ww_fog_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwFogTool, ww_fog_tool, WW, FOG_TOOL, WwTool)

#define WW_TYPE_GRID_TOOL (ww_grid_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwGridTool, ww_grid_tool, WW, GRID_TOOL, WwTool)

#define WW_TYPE_SELECT_TOOL (ww_select_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwSelectTool, ww_select_tool, WW, SELECT_TOOL, WwTool)

#define WW_TYPE_PLACE_TOOL (ww_place_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwPlaceTool, ww_place_tool, WW, PLACE_TOOL, WwTool)

#define WW_TYPE_ROAD_TOOL (ww_road_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRoadTool, ww_road_tool, WW, ROAD_TOOL, WwTool)

#define WW_TYPE_RULER_TOOL (ww_ruler_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRulerTool, ww_ruler_tool, WW, RULER_TOOL, WwTool)

#define WW_TYPE_ROUTE_TOOL (ww_route_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwRouteTool, ww_route_tool, WW, ROUTE_TOOL, WwTool)

#define WW_TYPE_WALK_TOOL (ww_walk_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwWalkTool, ww_walk_tool, WW, WALK_TOOL, WwTool)

#define WW_TYPE_TILE_TOOL (ww_tile_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwTileTool, ww_tile_tool, WW, TILE_TOOL, WwTool)

/* The selected tiles, as rows of ids in JSON. */
void ww_tile_tool_copy (WwTileTool *self);
/* The next click puts the clipboard's tiles down. */
void ww_tile_tool_paste (WwTileTool *self);
/* Takes up the brush, unless it paints already. */
void ww_tile_tool_prepare_to_paint (WwTileTool *self);

#define WW_TYPE_BRUSH_TOOL (ww_brush_tool_get_type ())
G_DECLARE_FINAL_TYPE (WwBrushTool, ww_brush_tool, WW, BRUSH_TOOL, WwTool)

/* Has it paint who owns the land, instead of the terrain. Call it before attaching. */
void ww_brush_tool_use_for_owners (WwBrushTool *self);
