#include "app/canvas/ww-tool.h"

#define SIZE_STEP 1.25

typedef struct {
  GtkWidget *canvas;
  WwViewer *viewer;
} WwToolPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WwTool, ww_tool, GTK_TYPE_BOX)

void
ww_tool_attach (WwTool *self, GtkWidget *canvas, WwViewer *viewer)
{
  g_return_if_fail (WW_IS_TOOL (self));

  WwToolPrivate *priv = ww_tool_get_instance_private (self);

  priv->canvas = g_object_ref (canvas);
  priv->viewer = g_object_ref (viewer);

  if (WW_TOOL_GET_CLASS (self)->attach != NULL)
    WW_TOOL_GET_CLASS (self)->attach (self);
}

GtkWidget *
ww_tool_get_view (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  return ((WwToolPrivate *) ww_tool_get_instance_private (self))->canvas;
}

WwViewer *
ww_tool_get_viewer (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  return ((WwToolPrivate *) ww_tool_get_instance_private (self))->viewer;
}

WwSession *
ww_tool_get_session (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  return ww_viewer_get_session (ww_tool_get_viewer (self));
}

const WwMap *
ww_tool_get_map (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  return ww_session_get_map (ww_tool_get_session (self));
}

gboolean
ww_tool_suits (WwTool *self, const WwMap *map)
{
  g_return_val_if_fail (WW_IS_TOOL (self), FALSE);
  g_return_val_if_fail (map != NULL, FALSE);

  return ww_map_supports (map, WW_TOOL_GET_CLASS (self)->needs);
}

gboolean
ww_tool_is_allowed (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), FALSE);

  return WW_TOOL_GET_CLASS (self)->suits_players ||
         !ww_viewer_is_for_players (ww_tool_get_viewer (self));
}

void
ww_tool_choose (WwTool *self)
{
  g_return_if_fail (WW_IS_TOOL (self));

  if (WW_TOOL_GET_CLASS (self)->choose != NULL)
    WW_TOOL_GET_CLASS (self)->choose (self);
}

void
ww_tool_resize (WwTool *self, gboolean larger)
{
  g_return_if_fail (WW_IS_TOOL (self));

  if (WW_TOOL_GET_CLASS (self)->get_radius == NULL)
    return;

  GtkAdjustment *adjustment = WW_TOOL_GET_CLASS (self)->get_radius (self);
  double radius = gtk_adjustment_get_value (adjustment);

  gtk_adjustment_set_value (adjustment,
                            larger ? ceil (radius * SIZE_STEP) : floor (radius / SIZE_STEP));
  gtk_widget_queue_draw (ww_tool_get_view (self));
}

const char *
ww_tool_get_cursor (WwTool *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  const WwToolClass *klass = WW_TOOL_GET_CLASS (self);

  const char *special = klass->get_cursor != NULL ? klass->get_cursor (self, p) : NULL;

  return special != NULL ? special : klass->cursor;
}

gboolean
ww_tool_press (WwTool *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_TOOL (self), FALSE);

  return WW_TOOL_GET_CLASS (self)->press != NULL && WW_TOOL_GET_CLASS (self)->press (self, p);
}

void
ww_tool_drag (WwTool *self, WwPoint p)
{
  g_return_if_fail (WW_IS_TOOL (self));

  WW_TOOL_GET_CLASS (self)->drag (self, p);
}

void
ww_tool_release (WwTool *self)
{
  g_return_if_fail (WW_IS_TOOL (self));

  if (WW_TOOL_GET_CLASS (self)->release != NULL)
    WW_TOOL_GET_CLASS (self)->release (self);
}

void
ww_tool_click (WwTool *self, WwPoint p)
{
  g_return_if_fail (WW_IS_TOOL (self));

  if (WW_TOOL_GET_CLASS (self)->click != NULL)
    WW_TOOL_GET_CLASS (self)->click (self, p);
}

void
ww_tool_cancel (WwTool *self)
{
  g_return_if_fail (WW_IS_TOOL (self));

  if (WW_TOOL_GET_CLASS (self)->cancel != NULL)
    WW_TOOL_GET_CLASS (self)->cancel (self);
  gtk_widget_queue_draw (ww_tool_get_view (self));
}

void
ww_tool_draw (WwTool *self, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_TOOL (self));

  if (WW_TOOL_GET_CLASS (self)->draw != NULL)
    WW_TOOL_GET_CLASS (self)->draw (self, snapshot);
}

static void
ww_tool_finalize (GObject *object)
{
  WwToolPrivate *priv = ww_tool_get_instance_private (WW_TOOL (object));

  g_clear_object (&priv->canvas);
  g_clear_object (&priv->viewer);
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
