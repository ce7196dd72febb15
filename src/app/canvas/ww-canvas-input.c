#include "app/canvas/ww-canvas-private.h"
#include "app/canvas/ww-overlay.h"
#include "app/util/ww-widgets.h"

#define WHEEL_STEP 1.3    /* zoom for one click */
#define TOUCHPAD_STEP 30. /* widget units of scrolling that count as a click */
#define FINE_KEY_STEP 8   /* widget units */
#define KEY_STEP 100      /* widget units */
#define CROSS_ARM 9.f     /* widget units */
#define CLICK_SLOP 4.     /* widget units that the pointer may move in a click */

static WwPoint
under_pointer (const WwCanvas *self)
{
  return ww_camera_to_map (&self->camera, self->pointer.x, self->pointer.y);
}

void
ww_canvas_update_cursor (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  WwTool *tool = ww_canvas_get_active_tool (self);
  const char *name = tool != NULL ? ww_tool_get_cursor (tool, under_pointer (self)) : NULL;
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));

  if (self->drag == WW_DRAG_PAN && self->drag_moved)
    name = "grabbing";
  else if (self->space_held)
    name = "grab";
  if (g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
pointer_changed (WwCanvas *self)
{
  if (self->tool != NULL && WW_TOOL_GET_CLASS (self->tool)->follows_pointer)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hovered");
}

static void
end_drag (WwCanvas *self)
{
  self->drag = WW_DRAG_NONE;
  ww_canvas_update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hovered");
}

gboolean
ww_canvas_cancel_drag (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), FALSE);

  if (self->drag == WW_DRAG_NONE)
    return FALSE;
  if (self->drag == WW_DRAG_TOOL)
    ww_tool_cancel (self->tool);
  end_drag (self);
  return TRUE;
}

static gboolean
tool_has_button (const WwCanvas *self, GtkGestureDrag *gesture)
{
  return ww_canvas_get_active_tool (self) != NULL && !self->space_held &&
         gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) <= GDK_BUTTON_PRIMARY;
}

static void
on_drag_begin (WwCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->scene == NULL)
    return;
  self->pointer = self->drag_last = (graphene_point_t){ (float) x, (float) y };
  self->pointer_inside = TRUE;
  self->by_keyboard = self->drag_moved = FALSE;
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  self->drag = tool_has_button (self, gesture) && ww_tool_press (self->tool, under_pointer (self))
                   ? WW_DRAG_TOOL
                   : WW_DRAG_PAN;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  pointer_changed (self);
}

/* GTK merges the motions of a frame into one; a fast curve needs them all. */
static void
replay_history (WwCanvas *self, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  guint count = 0;
  g_autofree GdkTimeCoord *history =
      event != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
          ? gdk_event_get_history (event, &count)
          : NULL;
  double x, y;

  for (guint i = 0; i < count && gdk_event_get_position (event, &x, &y); i++)
    if ((history[i].flags & (GDK_AXIS_FLAG_X | GDK_AXIS_FLAG_Y)) ==
        (GDK_AXIS_FLAG_X | GDK_AXIS_FLAG_Y))
      ww_tool_drag (self->tool,
                    ww_camera_to_map (&self->camera,
                                      self->pointer.x + history[i].axes[GDK_AXIS_X] - x,
                                      self->pointer.y + history[i].axes[GDK_AXIS_Y] - y));
}

static void
on_drag_update (WwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = (graphene_point_t){ (float) (x + dx), (float) (y + dy) };
  self->drag_moved |= hypot (dx, dy) > CLICK_SLOP;
  if (self->drag == WW_DRAG_TOOL && self->drag_moved) {
    replay_history (self, gesture);
    ww_tool_drag (self->tool, under_pointer (self));
    gtk_widget_queue_draw (GTK_WIDGET (self));
  } else if (self->drag == WW_DRAG_PAN && self->drag_moved) {
    ww_canvas_pan (self, self->pointer.x - self->drag_last.x, self->pointer.y - self->drag_last.y,
                   FALSE);
    self->drag_last = self->pointer;
    ww_canvas_update_cursor (self);
  }
}

static void
on_drag_end (WwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  WwDrag drag = self->drag;

  on_drag_update (self, dx, dy, gesture);
  end_drag (self);
  if (drag == WW_DRAG_TOOL)
    ww_tool_release (self->tool);
  else if (drag == WW_DRAG_PAN && !self->drag_moved && tool_has_button (self, gesture))
    ww_tool_click (self->tool, under_pointer (self));
  else if (drag == WW_DRAG_PAN && !self->drag_moved &&
           gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) ==
               GDK_BUTTON_SECONDARY)
    g_signal_emit_by_name (self, "menu");
}

static void
on_released (WwCanvas *self, int n_presses)
{
  WwTool *tool = ww_canvas_get_active_tool (self);

  /* A click and then a drag is no double click. */
  if (n_presses == 2 && !self->drag_moved && tool != NULL &&
      WW_TOOL_GET_CLASS (tool)->double_click != NULL)
    WW_TOOL_GET_CLASS (tool)->double_click (tool, under_pointer (self));
}

static void
on_long_press (WwCanvas *self)
{
  if (self->scene == NULL)
    return;
  ww_canvas_cancel_drag (self);
  g_signal_emit_by_name (self, "menu");
}

GdkModifierType
ww_canvas_get_modifiers (WwCanvas *self)
{
  g_return_val_if_fail (WW_IS_CANVAS (self), 0);

  return self->modifiers;
}

static void
on_motion (WwCanvas *self, double x, double y)
{
  gboolean is_active = gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  /* GTK repeats the last position after a layout, even from behind a dialog. */
  if ((!is_active || self->by_keyboard) && self->mouse.x == (float) x && self->mouse.y == (float) y)
    return;
  if (self->by_keyboard)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->by_keyboard = FALSE;
  self->pointer = self->mouse = (graphene_point_t){ (float) x, (float) y };
  self->pointer_inside = TRUE;
  if (self->drag == WW_DRAG_NONE)
    ww_canvas_update_cursor (self);
  pointer_changed (self);
}

/* Keys go to the map under the pointer, unless the user is in the middle of typing. */
static void
on_enter (WwCanvas *self, double x, double y)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL || (!GTK_IS_EDITABLE (focus) && !GTK_IS_TEXT_VIEW (focus) &&
                        gtk_widget_get_native (focus) == gtk_widget_get_native (GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  on_motion (self, x, y);
}

static void
on_leave (WwCanvas *self)
{
  self->pointer_inside = FALSE;
  pointer_changed (self);
}

static gboolean
on_scroll (WwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  ww_canvas_zoom_at (self, pow (WHEEL_STEP, wheel ? -dy : -dy / TOUCHPAD_STEP), self->pointer,
                     TRUE);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (WwCanvas *self)
{
  ww_canvas_cancel_drag (self);
  self->pinch_scale = 1;
}

static void
on_pinch (WwCanvas *self, double scale, GtkGesture *gesture)
{
  double x = self->pointer.x, y = self->pointer.y;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  ww_canvas_zoom_at (self, scale / self->pinch_scale, (graphene_point_t){ (float) x, (float) y },
                     FALSE);
  self->pinch_scale = scale;
}

static void
hold_space (WwCanvas *self, gboolean held)
{
  self->space_held = held;
  ww_canvas_update_cursor (self);
}

static void
point_by_keyboard (WwCanvas *self)
{
  if (self->drag != WW_DRAG_NONE)
    return;
  self->by_keyboard = self->pointer_inside = TRUE;
  self->pointer =
      (graphene_point_t){ (float) self->camera.width / 2, (float) self->camera.height / 2 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
  pointer_changed (self);
}

void
ww_canvas_draw_cross (WwCanvas *self, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  if (!self->by_keyboard || !self->pointer_inside)
    return;

  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint p = under_pointer (self);
  float arm = CROSS_ARM / (float) self->camera.zoom;

  ww_path_add_figure (path, (WwPoint[]){ { p.x - arm, p.y }, { p.x + arm, p.y } }, 2, FALSE);
  ww_path_add_figure (path, (WwPoint[]){ { p.x, p.y - arm }, { p.x, p.y + arm } }, 2, FALSE);
  ww_overlay_draw_path (&self->camera, snapshot, path, (WwInk){ 0xffffff, 1 }, 1.5f, TRUE);
}

/* Shift moves what is selected, and Control pans by less. */
static void
take_step (WwCanvas *self, WwTile step, GdkModifierType state)
{
  WwTool *tool = ww_canvas_get_active_tool (self);
  double length = state & GDK_CONTROL_MASK ? FINE_KEY_STEP : KEY_STEP;

  if (tool != NULL && WW_TOOL_GET_CLASS (tool)->step != NULL) {
    WW_TOOL_GET_CLASS (tool)->step (tool, step);
  } else if (state & GDK_SHIFT_MASK && ww_viewer_get_selection_set (self->viewer)->len > 0) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.nudge", "(ii)", step.x, step.y);
  } else {
    ww_canvas_pan (self, -length * step.x, -length * step.y, TRUE);
    point_by_keyboard (self);
  }
}

/* The first press only shows where the next will click. */
static void
click_by_keyboard (WwCanvas *self, GdkModifierType state)
{
  WwTool *tool = ww_canvas_get_active_tool (self);
  gboolean was_pointing = self->by_keyboard;

  point_by_keyboard (self);
  if (tool == NULL || !was_pointing || self->drag != WW_DRAG_NONE)
    return;

  WwPoint p = ww_camera_to_map (&self->goal, self->pointer.x, self->pointer.y);

  self->modifiers = state;
  if (ww_tool_press (tool, p))
    ww_tool_release (tool);
  else
    ww_tool_click (tool, p);
}

static gboolean
open_menu_by_keyboard (GtkWidget *canvas, GVariant *arguments, gpointer unused)
{
  if (WW_CANVAS (canvas)->scene == NULL)
    return FALSE;
  point_by_keyboard (WW_CANVAS (canvas));
  g_signal_emit_by_name (canvas, "menu");
  return TRUE;
}

static gboolean
on_key_pressed (WwCanvas *self, guint key, guint code, GdkModifierType state)
{
  switch (key) {
  case GDK_KEY_space:
    hold_space (self, TRUE);
    return GDK_EVENT_STOP;
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    take_step (self, (WwTile){ key == GDK_KEY_Left ? -1 : 1, 0 }, state);
    return GDK_EVENT_STOP;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    take_step (self, (WwTile){ 0, key == GDK_KEY_Up ? -1 : 1 }, state);
    return GDK_EVENT_STOP;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    click_by_keyboard (self, state);
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    if (!ww_canvas_cancel_drag (self) && self->tool != NULL)
      ww_tool_cancel (self->tool);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void
on_key_released (WwCanvas *self, guint key)
{
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_leave (WwCanvas *self)
{
  hold_space (self, FALSE);
  if (self->by_keyboard) {
    gtk_widget_queue_draw (GTK_WIDGET (self));
    on_leave (self);
  }
}

/* While a modal dialog is up, nothing tells us that the pointer has left. */
static void
on_active_changed (WwCanvas *self, GParamSpec *property, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    on_leave (self);
}

static void
on_realize (WwCanvas *self)
{
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active",
                           G_CALLBACK (on_active_changed), self, G_CONNECT_SWAPPED);
}

void
ww_canvas_init_input (WwCanvas *self)
{
  g_return_if_fail (WW_IS_CANVAS (self));

  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *hold = GTK_EVENT_CONTROLLER (gtk_gesture_long_press_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  const struct {
    GtkEventController *controller;
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { click, "released", G_CALLBACK (on_released) },
    { hold, "pressed", G_CALLBACK (on_long_press) },
    { drag, "drag-begin", G_CALLBACK (on_drag_begin) },
    { drag, "drag-update", G_CALLBACK (on_drag_update) },
    { drag, "drag-end", G_CALLBACK (on_drag_end) },
    { drag, "cancel", G_CALLBACK (ww_canvas_cancel_drag) },
    { pinch, "begin", G_CALLBACK (on_pinch_begin) },
    { pinch, "scale-changed", G_CALLBACK (on_pinch) },
    { motion, "enter", G_CALLBACK (on_enter) },
    { motion, "motion", G_CALLBACK (on_motion) },
    { motion, "leave", G_CALLBACK (on_leave) },
    { scroll, "scroll", G_CALLBACK (on_scroll) },
    { keys, "key-pressed", G_CALLBACK (on_key_pressed) },
    { keys, "key-released", G_CALLBACK (on_key_released) },
    { focus, "leave", G_CALLBACK (on_focus_leave) },
  };

  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  ww_widget_capture_keys (GTK_WIDGET (self), "Menu|<Shift>F10",
                          gtk_callback_action_new (open_menu_by_keyboard, NULL, NULL));
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++) {
    g_signal_connect_swapped (handlers[i].controller, handlers[i].signal, handlers[i].handler,
                              self);
    if (gtk_event_controller_get_widget (handlers[i].controller) == NULL)
      gtk_widget_add_controller (GTK_WIDGET (self), handlers[i].controller);
  }
}
