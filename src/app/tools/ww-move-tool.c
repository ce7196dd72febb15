#include "app/tools/ww-move-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-land-moves.h"
#include "geometry/ww-polygon.h"

/* Widget units. */
#define POINT_SPACING 4
#define HANDLE 5
#define KNOB_DISTANCE 24

#define LEAST_SCALE 0.1f
#define MOST_SCALE 10.f

typedef enum {
  NOTHING,
  LASSO,
  PIECE,
  CORNER,
  KNOB,
} Held;

/* Each drag moves the piece from where it first was, so it loses no detail, and what it was put
 * down on in passing comes back. */
struct _WwMoveTool {
  WwTool parent_instance;

  GtkWidget *delete;
  GtkLabel *hint;

  GArray *outline;
  WwMap *original; /* from which the piece was taken; NULL if there is none */
  WwMap *latest;   /* what the last move made of that */
  WwLandMove move, move_at_press;
  Held held;
  WwPoint start;
  gboolean moved;
  int n_running;
};

G_DEFINE_FINAL_TYPE (WwMoveTool, ww_move_tool, WW_TYPE_TOOL)

typedef struct {
  WwMap *original;
  GArray *outline;
  WwLandMove move;
  gboolean deletes;
} Order;

static Order *
order_new (WwMoveTool *self, gboolean deletes)
{
  Order order = { .original = ww_map_ref (self->original),
                  .outline = g_array_copy (self->outline),
                  .move = self->move,
                  .deletes = deletes };

  order.move.outline = (const WwPoint *) order.outline->data;
  order.move.n_points = (int) order.outline->len;
  return g_memdup2 (&order, sizeof order);
}

static void
order_free (gpointer data)
{
  g_autofree Order *order = data;

  ww_map_unref (order->original);
  g_array_unref (order->outline);
}

static WwMap *
carry_out (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Order *order = data;

  if (map->info->id != order->original->info->id)
    return ww_map_copy (map);

  g_autoptr (WwMap) result =
      order->deletes
          ? ww_edit_delete_land (order->original, order->move.outline, order->move.n_points)
          : ww_edit_move_land (order->original, &order->move);

  return ww_map_copy_with_presentation (result, map);
}

static void
show_state (WwMoveTool *self)
{
  gtk_widget_set_sensitive (self->delete, self->original != NULL);
  gtk_label_set_text (self->hint, self->original == NULL
                                      ? _ ("Drag a loop around an island or a mountain range.")
                                      : _ ("Drag the land to move it, a corner to scale it, or the "
                                           "knob to turn it. Escape deselects it."));
  gtk_widget_queue_draw (ww_tool_get_view (WW_TOOL (self)));
}

static void
cancel (WwTool *tool)
{
  WwMoveTool *self = WW_MOVE_TOOL (tool);
  gboolean was_moving = self->held > LASSO;

  self->held = NOTHING;
  if (was_moving) {
    self->move = self->move_at_press;
    ww_session_drop_preview (ww_tool_get_session (tool));
    return;
  }
  g_clear_pointer (&self->original, ww_map_unref);
  g_clear_pointer (&self->latest, ww_map_unref);
  g_array_set_size (self->outline, 0);
  show_state (self);
}

/* After any other change, the outline no longer says where the piece is. */
static void
on_changed (WwMoveTool *self)
{
  if (self->original != NULL && self->n_running == 0 &&
      !ww_map_shares_content (ww_tool_get_map (WW_TOOL (self)), self->latest)) {
    self->held = NOTHING;
    cancel (WW_TOOL (self));
  }
}

static void
on_moved (gpointer tool, gboolean succeeded)
{
  WwMoveTool *self = tool;
  const WwMap *map = ww_tool_get_map (tool);

  self->n_running--;
  if (self->original != NULL && map->info->id == self->original->info->id) {
    ww_map_unref (self->latest);
    self->latest = ww_map_ref (map);
  }
  on_changed (self);
}

static void
commit (WwMoveTool *self)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));

  self->n_running++;
  ww_session_run (session, _ ("Move Land"), carry_out, order_new (self, FALSE), order_free);
  ww_session_wait (session, on_moved, self);
}

void
ww_move_tool_delete (WwMoveTool *self)
{
  g_return_if_fail (WW_IS_MOVE_TOOL (self));

  if (self->original == NULL || self->held != NOTHING)
    return;
  ww_session_run (ww_tool_get_session (WW_TOOL (self)), _ ("Delete Land"), carry_out,
                  order_new (self, TRUE), order_free);
  cancel (WW_TOOL (self));
}

static WwRect
get_bounds (WwMoveTool *self)
{
  WwRect bounds = WW_RECT_EMPTY;

  for (guint i = 0; i < self->outline->len; i++)
    bounds = ww_rect_include (bounds, g_array_index (self->outline, WwPoint, i));
  return bounds;
}

/* The four corners of the piece's box, and then the knob. */
static void
find_handles (WwMoveTool *self, WwPoint handles[5])
{
  WwRect box = get_bounds (self);
  WwPoint places[] = { { box.x0, box.y0 },
                       { box.x1, box.y0 },
                       { box.x1, box.y1 },
                       { box.x0, box.y1 },
                       { self->move.pivot.x,
                         box.y0 -
                             ww_tool_measure (WW_TOOL (self), KNOB_DISTANCE) / self->move.scale } };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    handles[i] = ww_land_move_transform (&self->move, places[i]);
}

static Held
find_held (WwMoveTool *self, WwPoint p)
{
  WwPoint handles[5];

  if (self->original == NULL)
    return LASSO;
  find_handles (self, handles);
  for (int i = 0; i < 5; i++)
    if (ww_point_distance (handles[i], p) < ww_tool_measure (WW_TOOL (self), 2.5f * HANDLE))
      return i < 4 ? CORNER : KNOB;
  return ww_polygon_contains (handles, 4, p) ? PIECE : LASSO;
}

static const char *
get_cursor (WwTool *tool, WwPoint p)
{
  static const char *const cursors[] = {
    [PIECE] = "move", [CORNER] = "nwse-resize", [KNOB] = "grab"
  };

  return cursors[find_held (WW_MOVE_TOOL (tool), p)];
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwMoveTool *self = WW_MOVE_TOOL (tool);
  Held held = find_held (self, p);

  self->held = NOTHING;
  if (held == LASSO) {
    cancel (tool);
    g_array_append_val (self->outline, p);
  }
  self->held = held;
  self->start = p;
  self->moved = FALSE;
  self->move_at_press = self->move;
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwMoveTool *self = WW_MOVE_TOOL (tool);
  const WwLandMove *was = &self->move_at_press;
  WwPoint middle = { was->pivot.x + was->shift.x, was->pivot.y + was->shift.y },
          start = self->start;

  self->moved = TRUE;
  if (self->held == LASSO &&
      ww_point_distance (g_array_index (self->outline, WwPoint, self->outline->len - 1), p) >=
          ww_tool_measure (tool, POINT_SPACING))
    g_array_append_val (self->outline, p);
  else if (self->held == PIECE)
    self->move.shift = (WwPoint){ was->shift.x + p.x - start.x, was->shift.y + p.y - start.y };
  else if (self->held == CORNER)
    self->move.scale =
        ww_clamp (was->scale * ww_point_distance (middle, p) / ww_point_distance (middle, start),
                  LEAST_SCALE, MOST_SCALE);
  else if (self->held == KNOB)
    self->move.angle = was->angle + atan2f (p.y - middle.y, p.x - middle.x) -
                       atan2f (start.y - middle.y, start.x - middle.x);
  if (self->held > LASSO)
    ww_session_preview (ww_tool_get_session (tool), carry_out, order_new (self, FALSE), order_free);
}

static void
release (WwTool *tool)
{
  WwMoveTool *self = WW_MOVE_TOOL (tool);
  const WwMap *map = ww_tool_get_map (tool);
  Held held = self->held;

  self->held = NOTHING;
  if (held > LASSO && self->moved) {
    commit (self);
  } else if (held == LASSO && self->outline->len >= 3 && ww_map_get_terrain (map) != NULL) {
    self->original = ww_map_ref (map);
    self->latest = ww_map_ref (map);
    self->move = (WwLandMove){ .pivot = ww_rect_centre (get_bounds (self)), .scale = 1 };
    show_state (self);
  } else if (held == LASSO) {
    cancel (tool);
  }
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwMoveTool *self = WW_MOVE_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint handles[5];

  for (guint i = 0; self->outline->len > 0 && i <= self->outline->len; i++) {
    WwPoint p = g_array_index (self->outline, WwPoint, i % self->outline->len);

    ww_path_add (path, self->original != NULL ? ww_land_move_transform (&self->move, p) : p);
  }
  ww_path_end (path);
  if (self->original != NULL) {
    find_handles (self, handles);
    for (int i = 0; i < 4; i++)
      ww_path_add_rect (path, ww_rect_around (handles[i], ww_tool_measure (tool, HANDLE)));
    ww_path_add_circle (path, handles[4], ww_tool_measure (tool, 1.3f * HANDLE));
    ww_path_add_figure (
        path, (WwPoint[]){ ww_point_lerp (handles[0], handles[1], 0.5f), handles[4] }, 2, FALSE);
  }
  ww_tool_outline (tool, snapshot, path);
}

/* With nothing selected, the Delete key acts on the piece of land. */
static void
choose (WwTool *tool)
{
  ww_viewer_deselect (ww_tool_get_viewer (tool));
}

static void
attach (WwTool *tool)
{
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (on_changed), tool,
                           G_CONNECT_SWAPPED);
  show_state (WW_MOVE_TOOL (tool));
}

static void
ww_move_tool_finalize (GObject *object)
{
  WwMoveTool *self = WW_MOVE_TOOL (object);

  g_clear_pointer (&self->original, ww_map_unref);
  g_clear_pointer (&self->latest, ww_map_unref);
  g_array_unref (self->outline);
  G_OBJECT_CLASS (ww_move_tool_parent_class)->finalize (object);
}

static void
ww_move_tool_class_init (WwMoveToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_move_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->needs = WW_CAPABILITY_TERRAIN;
  tool_class->attach = attach;
  tool_class->choose = choose;
  tool_class->get_cursor = get_cursor;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "move-tool");
  WW_CHILD (klass, WwMoveTool, delete);
  WW_CHILD (klass, WwMoveTool, hint);
  WW_CALLBACK (klass, ww_move_tool_delete);
}

static void
ww_move_tool_init (WwMoveTool *self)
{
  self->outline = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
