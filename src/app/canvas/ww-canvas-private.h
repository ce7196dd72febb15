#pragma once

#include "app/canvas/ww-block-cache.h"
#include "app/canvas/ww-canvas.h"
#include "app/canvas/ww-label-sprites.h"
#include "app/canvas/ww-tool.h"

typedef enum {
  WW_DRAG_NONE,
  WW_DRAG_PAN,
  WW_DRAG_TOOL,
} WwDrag;

struct _WwCanvas {
  GtkWidget parent_instance;

  WwSession *session;
  WwViewer *viewer;
  WwTool *tool;

  WwProjection projection;
  WwMap *source; /* what the scene was made from */
  gboolean is_preview;
  WwLayers tool_layers; /* that the tool asked for, beyond the map's own */
  int framed_map;       /* the id of the map that the camera was set for, or WW_NONE */
  WwProjection framed_projection;
  WwScene *scene;    /* NULL while there is no map that may be shown */
  WwScene *labelled; /* the scene of the last commit, so that labels hold still during a stroke */
  gboolean building;
  gboolean tracing; /* A worker is making the outline of the selection. */
  WwBlockCache *blocks;
  WwLabelSprites *labels;

  WwCamera camera;
  WwCamera goal;    /* where the camera is heading */
  gboolean fitted;  /* the user has not moved it, so it follows the window's size */
  gboolean reveals; /* when the viewer's map has its scene */
  WwRect revealed;
  guint tick;
  gint64 last_tick;

  struct {
    GskRenderNode *picture; /* of its outline, or NULL */
    WwCamera camera;        /* of the last frame */
  } selection;

  struct {
    WwPoint at;
    int map;   /* its id */
    float age; /* seconds */
    gint64 start;
    guint tick; /* 0 unless it is showing */
  } beacon;

  graphene_point_t pointer;
  graphene_point_t mouse; /* where the pointer was when the mouse last moved */
  gboolean pointer_inside;
  gboolean space_held;
  gboolean by_keyboard; /* The pointer stands in the middle of the view, as a cross. */
  GdkModifierType modifiers;
  WwDrag drag;
  graphene_point_t drag_last;
  gboolean drag_moved;
  double pinch_scale;
};

void ww_canvas_init_input (WwCanvas *self);
/* NULL while the picture is not one that tools can work on. */
WwTool *ww_canvas_get_active_tool (const WwCanvas *self);
void ww_canvas_update_cursor (WwCanvas *self);
/* Ends a drag without effect. FALSE if there was none. */
gboolean ww_canvas_cancel_drag (WwCanvas *self);

void ww_canvas_zoom_at (WwCanvas *self, double factor, graphene_point_t centre, gboolean animate);
void ww_canvas_pan (WwCanvas *self, double dx, double dy, gboolean animate);
/* Stops any easing, and has the next resizing fit the map. */
void ww_canvas_forget_camera (WwCanvas *self);
/* Keeps the view's middle, or the fit, when the widget or the map changes size. */
void ww_canvas_resize_camera (WwCanvas *self, int width, int height);
/* Draws the cross at which Enter clicks, while the keyboard is in use. */
void ww_canvas_draw_cross (WwCanvas *self, GtkSnapshot *snapshot);

void ww_canvas_draw_beacon (WwCanvas *self, GtkSnapshot *snapshot);

void ww_canvas_draw_selection (WwCanvas *self, GtkSnapshot *snapshot);
/* Call this when the outline of the selection may have changed. */
void ww_canvas_drop_selection_picture (WwCanvas *self);
/* The first column with outlines of the selection that @scene, which shows @map, has yet to trace,
 * or WW_N_COLUMNS. Without a scene, the first of all. */
WwColumn ww_canvas_find_untraced_column (WwCanvas *self, const WwMap *map, const WwScene *scene);
/* Has a worker trace that column, if there is one. */
void ww_canvas_request_outline (WwCanvas *self);

/* Shows nothing until the next scene is built. */
void ww_canvas_clear_scene (WwCanvas *self);
