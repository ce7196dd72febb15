/* Using any handle also pins the label, so that it stays where it was. */
#include "app/tools/ww-label-handles.h"

#include <glib/gi18n.h>

#define GAP 8.f        /* widget units from the letters to a handle */
#define STALK 20.f     /* likewise, for the one that turns */
#define ANGLE_SNAP 2.5 /* degrees from level or upright */
#define CURVE_SNAP 8.  /* degrees from straight */
#define VEIL 0.75f     /* the opacity of the halo's colour, which covers the label during a drag */
#define DEGREES (360 / (double) WW_TAU) /* in a radian */

/* A handle's pivot is the middle of the name, and its index is 1 or -1 for the end of the name that
 * it is at. Its state has the label's pose, and the bend that shows. */
typedef struct {
  WwLabelPose pose;
  double angle, curve; /* as in a pose */
  gboolean has_symbol;
} State;

G_STATIC_ASSERT (sizeof (State) <= sizeof ((WwHandle *) NULL)->state);

static State
get_state (const WwHandle *handle)
{
  State state;

  memcpy (&state, handle->state, sizeof state);
  return state;
}

/* In degrees anticlockwise, how far the handle has gone around the pivot. */
static double
measure_turn (const WwHandle *handle, WwPoint to)
{
  WwPoint pivot = handle->pivot;

  return remainder (DEGREES * (atan2f (handle->at.y - pivot.y, handle->at.x - pivot.x) -
                               atan2f (to.y - pivot.y, to.x - pivot.x)),
                    360);
}

static double
snap (double value, double step, double reach)
{
  return rint (fabs (remainder (value, step)) < reach ? step * rint (value / step) : value);
}

static WwLabelPose
find_pose (const WwHandle *handle, WwPoint to)
{
  State state = get_state (handle);
  WwLabelPose pose = state.pose;

  if (handle->klass->look == WW_HANDLE_TURN) {
    pose.angle = snap (remainder (state.angle + measure_turn (handle, to), 360), 90, ANGLE_SNAP);
  } else if (handle->klass->look == WW_HANDLE_POINT) {
    /* The line from the middle of an arc to its end leans by a quarter of the whole curve. */
    double curve = state.curve - 4 * handle->index * measure_turn (handle, to);

    pose.curve = snap (CLAMP (curve, -WW_MOST_LABEL_CURVE, WW_MOST_LABEL_CURVE), 3600, CURVE_SNAP);
  } else {
    float growth = ww_clamp (ww_point_distance (handle->pivot, to) /
                                 ww_point_distance (handle->pivot, handle->at),
                             0.2f, 8);

    pose.scale *= growth;
    /* The name of a location grows away from its symbol. */
    if (state.has_symbol)
      pose.pin = (WwPoint){ pose.pin.x * growth, pose.pin.y * growth };
  }
  return pose;
}

static void
drag (WwMap *map, const WwHandle *handle, WwPoint to)
{
  WwLabelPose pose = find_pose (handle, to);

  ww_edit_pose_label (map, handle->entity.table, handle->entity.id, &pose);
}

static WwLettering
find_dragged (const WwLabel *label, const WwHandle *handle, WwPoint to, float zoom)
{
  State state = get_state (handle);
  WwLabelPose pose = find_pose (handle, to);
  WwLabel dragged = *label;
  float growth = (float) (pose.scale / state.pose.scale);

  dragged.lettering.size *= growth;
  dragged.lettering.tracking *= growth;
  if (state.has_symbol)
    dragged.lettering.bend.centre =
        (WwPoint){ label->anchor.x + pose.pin.x / zoom, label->anchor.y + pose.pin.y / zoom };
  dragged.shaping = (WwLabelShaping){
    .is_turned = TRUE,
    .is_curved = TRUE,
    .angle = (float) (-(pose.angle != WW_AUTOMATIC ? pose.angle : state.angle) / DEGREES),
    .curve = (float) ((pose.curve != WW_AUTOMATIC ? pose.curve : state.curve) / DEGREES)
  };
  ww_label_shape (&dragged, zoom);
  return dragged.lettering;
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot, const WwHandle *handle, WwPoint to)
{
  const WwLabel *label = ww_canvas_find_label (ww_tool_get_canvas (tool), handle->entity);

  if (label == NULL || label->lettering.text == NULL)
    return;

  WwLettering dragged = find_dragged (label, handle, to, 1 / ww_tool_measure (tool, 1)),
              veil = label->lettering;
  float reach = ww_tool_measure (tool, ww_lettering_width (&dragged) / 2 +
                                           ww_lettering_depth (&dragged) + dragged.size);
  g_autoptr (WwPainter) painter = ww_overlay_begin_painting (
      ww_tool_get_camera (tool), snapshot,
      ww_rect_union (label->bounds, ww_rect_around (dragged.bend.centre, reach)));

  if (painter == NULL)
    return;
  veil.ink = (WwInk){ veil.halo.color, VEIL };
  veil.halo.opacity = 0;
  dragged.halo.opacity = 1;
  painter->klass->draw_text (painter, &veil);
  painter->klass->draw_text (painter, &dragged);
}

static const WwHandleClass sizing = {
  .look = WW_HANDLE_SIZE, .command = N_ ("Resize Label"), .drag = drag, .draw = draw
};
static const WwHandleClass turning = {
  .look = WW_HANDLE_TURN, .command = N_ ("Turn Label"), .drag = drag, .draw = draw
};
static const WwHandleClass bending = {
  .look = WW_HANDLE_POINT, .command = N_ ("Bend Label"), .drag = drag, .draw = draw
};

static WwHandle
begin_handle (const WwLabel *label, float zoom)
{
  const WwLettering *lettering = &label->lettering;
  WwHandle handle = { .entity = { label->table, label->id }, .pivot = lettering->bend.centre };
  State state = { .pose = ww_label_get_pose (label, zoom, (WwPoint){ 0, 0 }),
                  .angle = -DEGREES * lettering->bend.angle,
                  .curve =
                      DEGREES * lettering->bend.curvature * ww_lettering_width (lettering) / zoom,
                  .has_symbol = label->symbol != WW_NONE };

  memcpy (handle.state, &state, sizeof state);
  return handle;
}

static void
add_handle (GArray *handles, WwHandle handle, const WwHandleClass *klass, WwPoint at)
{
  handle.klass = klass;
  handle.at = at;
  g_array_append_val (handles, handle);
}

/* Whether the point @along and @across the name is nearer to its symbol than the opposite one. */
static gboolean
faces_symbol (const WwLabel *label, float along, float across)
{
  const WwBend *bend = &label->lettering.bend;

  return label->symbol != WW_NONE &&
         ww_point_distance (ww_bend_point (bend, along, across), label->anchor) <
             0.8f * ww_point_distance (ww_bend_point (bend, -along, -across), label->anchor);
}

void
ww_list_label_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
  const WwLabel *label = ww_canvas_find_label (ww_tool_get_canvas (tool), entity);

  if (label == NULL || label->lettering.text == NULL)
    return;

  const WwLettering *lettering = &label->lettering;
  float unit = ww_tool_measure (tool, 1), half_width = unit * ww_lettering_width (lettering) / 2,
        half_height = unit * (lettering->size + ww_lettering_depth (lettering)) / 2;
  float end = faces_symbol (label, half_width, 0) ? -1 : 1,
        up = faces_symbol (label, 0, -half_height) ? 1 : -1;
  WwHandle handle = begin_handle (label, 1 / unit);

  handle.index = (int) end;
  add_handle (handles, handle, &sizing,
              ww_bend_point (&lettering->bend, end * half_width, -up * (half_height + GAP * unit)));
  add_handle (handles, handle, &turning,
              ww_bend_point (&lettering->bend, 0, up * (half_height + STALK * unit)));
  if (ww_text_may_spread (lettering->text))
    add_handle (handles, handle, &bending,
                ww_bend_point (&lettering->bend, end * (half_width + GAP * unit), 0));
}
