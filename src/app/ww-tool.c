#include "app/ww-tool.h"

typedef struct {
  WwCanvas *canvas;
  WwSession *session;
} WwToolPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WwTool, ww_tool, GTK_TYPE_BOX)

void
ww_tool_attach (WwTool *self, WwCanvas *canvas)
{
  WwToolPrivate *priv = ww_tool_get_instance_private (self);

  priv->canvas = g_object_ref (canvas);
  priv->session = g_object_ref (ww_canvas_get_session (canvas));
  if (WW_TOOL_GET_CLASS (self)->attach != NULL)
    WW_TOOL_GET_CLASS (self)->attach (self);
}

WwCanvas *
ww_tool_get_canvas (WwTool *self)
{
  return ((WwToolPrivate *) ww_tool_get_instance_private (self))->canvas;
}

WwSession *
ww_tool_get_session (WwTool *self)
{
  return ((WwToolPrivate *) ww_tool_get_instance_private (self))->session;
}

const char *
ww_tool_get_cursor (WwTool *self, WwPoint p)
{
  const WwToolClass *klass = WW_TOOL_GET_CLASS (self);

  return klass->can_move != NULL && klass->can_move (self, p) ? "move" : klass->cursor;
}

gboolean
ww_tool_press (WwTool *self, WwPoint p)
{
  return WW_TOOL_GET_CLASS (self)->press != NULL && WW_TOOL_GET_CLASS (self)->press (self, p);
}

void
ww_tool_drag (WwTool *self, WwPoint p)
{
  WW_TOOL_GET_CLASS (self)->drag (self, p);
}

void
ww_tool_release (WwTool *self)
{
  if (WW_TOOL_GET_CLASS (self)->release != NULL)
    WW_TOOL_GET_CLASS (self)->release (self);
}

void
ww_tool_click (WwTool *self, WwPoint p)
{
  if (WW_TOOL_GET_CLASS (self)->click != NULL)
    WW_TOOL_GET_CLASS (self)->click (self, p);
}

void
ww_tool_cancel (WwTool *self)
{
  if (WW_TOOL_GET_CLASS (self)->cancel != NULL)
    WW_TOOL_GET_CLASS (self)->cancel (self);
  gtk_widget_queue_draw (GTK_WIDGET (ww_tool_get_canvas (self)));
}

void
ww_tool_draw (WwTool *self, GtkSnapshot *snapshot)
{
  if (WW_TOOL_GET_CLASS (self)->draw != NULL)
    WW_TOOL_GET_CLASS (self)->draw (self, snapshot);
}

float
ww_tool_measure (WwTool *self, float widget_units)
{
  return widget_units / (float) ww_canvas_get_camera (ww_tool_get_canvas (self))->zoom;
}

void
ww_tool_show_layer (WwMap *map, WwLayer layer)
{
  if (!ww_view_shows (map->view, layer))
    ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), layer, TRUE);
}

static void
ww_tool_finalize (GObject *object)
{
  WwToolPrivate *priv = ww_tool_get_instance_private (WW_TOOL (object));

  g_clear_object (&priv->canvas);
  g_clear_object (&priv->session);
  G_OBJECT_CLASS (ww_tool_parent_class)->finalize (object);
}

static void
ww_tool_class_init (WwToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_tool_finalize;
}

static void
ww_tool_init (WwTool *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "toolbar");
}
