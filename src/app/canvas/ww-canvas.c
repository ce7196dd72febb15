#include <glib/gi18n.h>

#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-detail-frames.h"
#include "app/util/ww-widgets.h"

G_DEFINE_FINAL_TYPE (WwCanvas, ww_canvas, GTK_TYPE_WIDGET)

static void
start_afresh (WwCanvas *self)
{
  if (ww_viewer_is_pinned (self->viewer))
    return;
  ww_canvas_cancel_drag (self);
  if (self->tool != NULL)
    ww_tool_cancel (self->tool);
  self->fitted = TRUE;
  self->reveals = FALSE;
}

void
ww_canvas_set_session (WwCanvas *self, WwSession *session)
{
  g_return_if_fail (WW_IS_CANVAS (self) && self->session == NULL);

  self->session = g_object_ref (session);
  self->viewer = ww_viewer_new (session);
  g_signal_connect_object (session, "shown", G_CALLBACK (ww_canvas_update_scene), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->viewer, "redirected", G_CALLBACK (ww_canvas_update_scene), self,
                           G_CONNECT_SWAPPED);
  /* The frames of detail maps are no part of the scene. */
  g_signal_connect_object (session, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  /* The players must not see the full picture while theirs is being made. */
  g_signal_connect_object (self->viewer, "audience-changed", G_CALLBACK (ww_canvas_clear_scene),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->viewer, "selected", G_CALLBACK (ww_canvas_drop_selection_picture),
                           self, G_CONNECT_SWAPPED);
}

WwSession *
ww_canvas_get_session (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return self->session;
}

WwViewer *
ww_canvas_get_viewer (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return self->viewer;
}

void
ww_canvas_set_tool (WwCanvas *self, WwTool *tool)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  ww_canvas_cancel_drag (self);
  self->tool = tool;
  if (tool != NULL)
    ww_canvas_update_scene (self);
  ww_canvas_update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

WwTool *
ww_canvas_get_active_tool (const WwCanvas *self)
{
  if (self->tool == NULL || self->scene == NULL || self->scene->projection != WW_PROJECTION_FLAT ||
      !ww_tool_suits (self->tool, ww_session_get_map (self->session)))
    return NULL;
  return ww_tool_is_allowed (self->tool) ? self->tool : NULL;
}

void
ww_canvas_show_layer (WwCanvas *self, WwLayer layer)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  g_autofree char *action = g_strconcat ("win.layer-", ww_layers[layer].choice.id, NULL);

  if (!ww_view_shows (ww_session_get_map (self->session)->view, layer))
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

void
ww_canvas_set_projection (WwCanvas *self, WwProjection projection)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  ww_canvas_cancel_drag (self);
  self->projection = projection;
  ww_canvas_update_scene (self);
}

WwRect
ww_canvas_get_visible_rect (WwCanvas *self)
{
  WwViewport viewport = ww_camera_viewport (&self->goal);

  return ww_viewport_get_visible_area (&viewport, 0).rect;
}

const WwCamera *
ww_canvas_get_camera (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return &self->camera;
}

const WwScene *
ww_canvas_get_scene (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), NULL);

  return self->scene;
}

static void
request_pictures (WwCanvas *self)
{
  WwEntityRef selection = ww_viewer_get_selection (self->viewer);

  ww_canvas_request_outline (self);
  ww_block_cache_request (self->blocks, &self->goal);
  ww_label_sprites_request (self->labels, self->labelled,
                            selection.table == WW_TABLE_LOCATIONS ? selection.id : WW_NONE,
                            &self->goal);
}

gboolean
ww_canvas_is_settled (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  if (ww_viewer_is_map_withheld (self->viewer))
    return TRUE;
  if (self->scene == NULL || ww_viewer_is_redacting (self->viewer) || self->building ||
      self->tick != 0 || self->camera.width == 0)
    return FALSE;
  request_pictures (self);
  return !self->tracing && ww_block_cache_is_ready (self->blocks) &&
         ww_label_sprites_is_ready (self->labels);
}

gboolean
ww_canvas_get_pointer (WwCanvas *self, graphene_point_t *pointer)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  *pointer = self->pointer;
  return self->pointer_inside && self->drag == WW_DRAG_NONE;
}

static void
ww_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WwCanvas *self = WW_CANVAS (widget);

  if (self->scene == NULL)
    return;
  self->camera.density = self->goal.density = gtk_widget_get_scale_factor (widget);
  request_pictures (self);
  GdkRGBA backdrop = ww_color_to_rgba (self->scene->style->backdrop);

  gtk_snapshot_append_color (
      snapshot, &backdrop,
      &GRAPHENE_RECT_INIT (0, 0, (float) self->camera.width, (float) self->camera.height));
  ww_block_cache_snapshot (self->blocks, &self->camera, snapshot);
  ww_canvas_draw_selection (self, snapshot);
  ww_label_sprites_snapshot (self->labels, &self->camera, snapshot);
  ww_canvas_draw_detail_frames (self, snapshot);
  if (ww_canvas_get_active_tool (self) != NULL)
    ww_tool_draw (self->tool, snapshot);
  ww_canvas_draw_beacon (self, snapshot);
  ww_canvas_draw_cross (self, snapshot);
}

static void
ww_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ww_canvas_resize_camera (WW_CANVAS (widget), width, height);
}

static void
ww_canvas_dispose (GObject *object)
{
  WwCanvas *self = WW_CANVAS (object);

  if (self->session != NULL) {
    g_signal_handlers_disconnect_by_data (self->session, self);
    g_signal_handlers_disconnect_by_data (self->viewer, self);
  }
  self->tool = NULL;
  g_clear_pointer (&self->selection.picture, gsk_render_node_unref);
  g_clear_object (&self->viewer);
  g_clear_object (&self->session);
  g_clear_pointer (&self->blocks, ww_block_cache_free);
  g_clear_pointer (&self->labels, ww_label_sprites_free);
  g_clear_pointer (&self->source, ww_map_unref);
  g_clear_pointer (&self->scene, ww_scene_unref);
  g_clear_pointer (&self->labelled, ww_scene_unref);
  G_OBJECT_CLASS (ww_canvas_parent_class)->dispose (object);
}

static void
ww_canvas_class_init (WwCanvasClass *klass)
{
  static const char *const signals[] = { "menu", "scene", "hovered", "moved" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ww_canvas_dispose;
  widget_class->snapshot = ww_canvas_snapshot;
  widget_class->size_allocate = ww_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "mapcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
ww_canvas_init (WwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->blocks = ww_block_cache_new (widget);
  self->labels = ww_label_sprites_new (widget);
  self->camera = self->goal = (WwCamera){ .zoom = 1, .density = 1 };
  self->fitted = TRUE;
  self->framed_map = WW_NONE;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
                                  -1);
  ww_canvas_init_input (self);
}
