#include "app/canvas/ww-tool.h"

#define SIZE_STEP 1.25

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

gboolean
ww_tool_suits (WwTool *self, const WwMap *map)
{
  return WW_TOOL_GET_CLASS (self)->use !=
         (ww_map_get_tiles (map) != NULL ? WW_NOT_FOR_TILES : WW_FOR_TILES);
}

gboolean
ww_tool_is_allowed (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), FALSE);

  return WW_TOOL_GET_CLASS (self)->suits_players ||
         !ww_session_is_for_players (ww_tool_get_session (self));
}

void
ww_tool_choose (WwTool *self)
{
  if (WW_TOOL_GET_CLASS (self)->choose != NULL)
    WW_TOOL_GET_CLASS (self)->choose (self);
}

void
ww_tool_resize (WwTool *self, gboolean larger)
{
  if (WW_TOOL_GET_CLASS (self)->get_radius == NULL)
    return;

  GtkAdjustment *adjustment = WW_TOOL_GET_CLASS (self)->get_radius (self);
  double radius = gtk_adjustment_get_value (adjustment);

  gtk_adjustment_set_value (adjustment,
                            larger ? ceil (radius * SIZE_STEP) : floor (radius / SIZE_STEP));
  gtk_widget_queue_draw (GTK_WIDGET (ww_tool_get_canvas (self)));
}

const char *
ww_tool_get_cursor (WwTool *self, WwPoint p)
{
  const WwToolClass *klass = WW_TOOL_GET_CLASS (self);

  const char *special = klass->get_cursor != NULL ? klass->get_cursor (self, p) : NULL;

  return special != NULL ? special : klass->cursor;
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

gboolean
ww_tool_get_pointer (WwTool *self, WwPoint *p)
{
  graphene_point_t pointer;
  gboolean inside = ww_canvas_get_pointer (ww_tool_get_canvas (self), &pointer);

  *p = ww_camera_to_map (ww_canvas_get_camera (ww_tool_get_canvas (self)), pointer.x, pointer.y);
  return inside;
}

void
ww_tool_outline (WwTool *self, GtkSnapshot *snapshot, const WwPath *path)
{
  ww_canvas_draw_path (ww_tool_get_canvas (self), snapshot, path, (WwInk){ 0xffffff, 0.95f }, 1.2f,
                       TRUE);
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
