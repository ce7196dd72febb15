/* Shows a session's map, pans and zooms, and passes the rest of the input to a tool.
 * The signal "hovered" says that what is under the pointer may be something else, and "scene" that
 * ww_canvas_get_scene() is another. "menu" asks for a context menu at the pointer. "moved" says
 * that the view is heading somewhere else. */
#pragma once

#include "analyse/ww-probe.h"
#include "app/canvas/ww-camera.h"
#include "app/canvas/ww-tool.h"
#include "app/session/ww-viewer.h"
#include "render/labels/ww-labels.h"

#define WW_TYPE_CANVAS (ww_canvas_get_type ())
G_DECLARE_FINAL_TYPE (WwCanvas, ww_canvas, WW, CANVAS, GtkWidget)

void ww_canvas_set_session (WwCanvas *self, WwSession *session);
WwSession *ww_canvas_get_session (WwCanvas *self);
/* The canvas's own, which says for whom it shows which map. */
WwViewer *ww_canvas_get_viewer (WwCanvas *self);
/* The tool is not owned, and must stay until it is replaced. */
void ww_canvas_set_tool (WwCanvas *self, WwTool *tool);

/* Builds a new scene if one is due. A tool calls this when the layers that it asks for change. */
void ww_canvas_update_scene (WwCanvas *self);
/* Turns a layer on as its switch would, unless it is on. */
void ww_canvas_show_layer (WwCanvas *self, WwLayer layer);
/* Tools work only in the flat projection. */
void ww_canvas_set_projection (WwCanvas *self, WwProjection projection);

const WwCamera *ww_canvas_get_camera (WwCanvas *self);
/* The part of the picture that shows. */
WwRect ww_canvas_get_visible_rect (WwCanvas *self);
/* Zooms about the middle of the view. */
void ww_canvas_zoom_by (WwCanvas *self, double factor);
void ww_canvas_fit (WwCanvas *self);
/* The point that the view is heading for, and the zoom, which is 0 while the map is fitted. */
void ww_canvas_get_aim (WwCanvas *self, WwPoint *centre, double *zoom);
/* Goes there at once. There must be a scene. */
void ww_canvas_set_aim (WwCanvas *self, WwPoint centre, double zoom);
/* Brings @rect into the middle, close enough to see it well. If another map was just chosen, it
 * waits for that. */
void ww_canvas_reveal (WwCanvas *self, WwRect rect);

/* Keeps a point of a tile map well within the view, and moves no more than it must. */
void ww_canvas_follow (WwCanvas *self, WwPoint p);

/* Fills the view with @rect of the picture, or with as much of the map as is nearest to that. */
void ww_canvas_frame (WwCanvas *self, WwRect rect, gboolean animate);
/* Draws the eye to a point of the map, with rings that last for a few seconds. */
void ww_canvas_point_at (WwCanvas *self, WwPoint p);
gboolean ww_canvas_is_pointing (WwCanvas *self);
/* Drops the pictures of earlier scenes that it keeps for what is out of view. */
void ww_canvas_drop_stale_pictures (WwCanvas *self);

/* What is being drawn, which may lag behind the session. NULL at first, and in Players' View
 * while there is no map to show. */
const WwScene *ww_canvas_get_scene (WwCanvas *self);
/* Whether the picture is complete and up to date. */
gboolean ww_canvas_is_settled (WwCanvas *self);
/* Where the pointer is in the widget. FALSE if it is elsewhere, or dragging. */
gboolean ww_canvas_get_pointer (WwCanvas *self, graphene_point_t *pointer);
/* The keys that were held when the button was last pressed. */
GdkModifierType ww_canvas_get_modifiers (WwCanvas *self);
/* The label that is showing at @p, or NULL. It is valid until the main loop runs again. */
const WwLabel *ww_canvas_pick_label (WwCanvas *self, WwPoint p);
/* Likewise the label of an entity. */
const WwLabel *ww_canvas_find_label (WwCanvas *self, WwEntityRef ref);
/* The layer of the title, legend, scale bar or compass at @p; or WW_N_LAYERS. */
WwLayer ww_canvas_pick_decoration (WwCanvas *self, WwPoint p);
/* What is showing at @p of the picture. If @named is not NULL, it is set to what a label there
 * stands for. */
gboolean ww_canvas_probe (WwCanvas *self, WwPoint p, WwProbe *probe, WwEntityRef *named);
/* Whether it is a generated settlement that is left out for lack of room. Such a one does not catch
 * clicks that are meant for the land. There must be a scene. */
gboolean ww_canvas_is_thinned_out (WwCanvas *self, WwEntityRef ref);
/* What a click at @p of the picture means. Its id is WW_NONE if that is nothing. */
WwEntityRef ww_canvas_pick (WwCanvas *self, WwPoint p);
/* The number of the grid cell that is selected, or NULL. */
char *ww_canvas_dup_cell_number (WwCanvas *self);
