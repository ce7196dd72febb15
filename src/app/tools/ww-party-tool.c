#include "app/tools/ww-party-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-cell-travel.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock-tables.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-fog-cells.h"
#include "model/ww-lore.h"

#define WAY_COLOR 0xff7043

struct _WwPartyTool {
  WwTool parent_instance;

  GtkLabel *outcome;
  GtkWidget *roll, *rest;

  WwCellTravel *travel; /* NULL until it is needed */
  gboolean is_dragging;
  WwPoint dragged_to;
  int goal;    /* the number of the cell that the way leads to, or 0 */
  int asked;   /* a far cell that has been clicked once, or 0 */
  int warned;  /* a cell of water that a key has led to once, or 0 */
  GArray *way; /* WwPartyStep; NULL if there is none */
};

G_DEFINE_FINAL_TYPE (WwPartyTool, ww_party_tool, WW_TYPE_TOOL)

static WwSession *
get_session (WwPartyTool *self)
{
  return ww_tool_get_session (WW_TOOL (self));
}

/* NULL unless the map has terrain, and a grid that can be made. */
static const WwGrid *
get_grid (WwPartyTool *self)
{
  const WwMap *map = ww_tool_get_map (WW_TOOL (self));

  if (self->travel != NULL && !ww_cell_travel_suits (self->travel, map))
    g_clear_pointer (&self->travel, ww_cell_travel_free);
  if (self->travel == NULL && ww_map_get_terrain (map) != NULL)
    self->travel = ww_cell_travel_new (map, NULL);
  return self->travel != NULL ? ww_cell_travel_get_grid (self->travel) : NULL;
}

static gboolean
find_cell (WwPartyTool *self, WwPoint p, WwGridCell *cell)
{
  return get_grid (self) != NULL && ww_grid_find (get_grid (self), p, cell);
}

static gboolean
find_party (WwPartyTool *self, WwGridCell *cell)
{
  return get_grid (self) != NULL &&
         ww_map_find_party (ww_tool_get_map (WW_TOOL (self)), get_grid (self), cell);
}

/* To the next cell it goes straight. Further off, it takes to the water only if it must. */
static GArray *
find_way (WwPartyTool *self, const WwGridCell *from, const WwGridCell *to)
{
  const WwParty *party = ww_tool_get_map (WW_TOOL (self))->party;
  WwPartyStep step;

  if (ww_cell_travel_step (self->travel, party, from, to, &step))
    return g_array_append_val (g_array_new (FALSE, FALSE, sizeof step), step);

  GArray *way = ww_cell_travel_find (self->travel, party, from->number, to->number, FALSE);

  return way != NULL ? way
                     : ww_cell_travel_find (self->travel, party, from->number, to->number, TRUE);
}

static char *
describe_way (WwPartyTool *self)
{
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell goal;
  double days = 0;

  ww_grid_get_cell (get_grid (self), self->goal, &goal);
  ww_grid_format_label (get_grid (self), &goal, label);
  if (self->way == NULL)
    return g_strdup_printf (_ ("There is no way to %s"), label);
  for (guint i = 0; i < self->way->len; i++)
    days += g_array_index (self->way, WwPartyStep, i).days;
  if (self->asked == self->goal)
    return g_strdup_printf (_ ("Click again to travel %'.1f days to %s"), days, label);
  return g_strdup_printf (
      ngettext ("To %s: %u cell, %'.1f days", "To %s: %u cells, %'.1f days", self->way->len), label,
      self->way->len, days);
}

static void
show_outcome (WwPartyTool *self)
{
  WwGridCell cell;
  gboolean is_placed = find_party (self, &cell);
  g_autofree char *text = NULL;

  if (!is_placed)
    text =
        g_strdup (_ ("Click the cell where the party starts. Fog will cover the rest of the map."));
  else if (self->goal == 0)
    text = g_strdup_printf (_ ("Day %d. Click where the party goes, or press an arrow key."),
                            ww_party_get_day (ww_tool_get_map (WW_TOOL (self))->party));
  else
    text = describe_way (self);
  gtk_label_set_text (self->outcome, text);
  gtk_widget_set_sensitive (self->roll, is_placed);
  gtk_widget_set_sensitive (self->rest, is_placed);
}

static gboolean
get_pointer (WwPartyTool *self, WwPoint *p)
{
  *p = self->dragged_to;
  return self->is_dragging || ww_tool_get_pointer (WW_TOOL (self), p);
}

/* Works out the way to the cell under the pointer. */
static void
aim (WwPartyTool *self)
{
  WwGridCell from, to;
  WwPoint p;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gboolean has_goal = get_pointer (self, &p) && find_party (self, &from) &&
                      find_cell (self, p, &to) && to.number != from.number;

  if (!has_goal || to.number != self->goal) {
    g_clear_pointer (&self->way, g_array_unref);
    self->goal = has_goal ? to.number : 0;
    self->asked = has_goal && to.number != self->asked ? 0 : self->asked;
    self->way = has_goal ? find_way (self, &from, &to) : NULL;
  }
  show_outcome (self);
  gtk_widget_queue_draw (ww_tool_get_view (WW_TOOL (self)));
}

static void
aim_anew (WwPartyTool *self)
{
  self->goal = self->asked = self->warned = 0;
  g_clear_pointer (&self->way, g_array_unref);
  aim (self);
}

static void
commit (WwPartyTool *self, WwMap *map, const char *name)
{
  ww_tool_show_layer (map, WW_LAYER_PARTY);
  ww_session_commit (get_session (self), map, name, NULL);
  /* The arrow keys go on moving the party. */
  gtk_widget_grab_focus (ww_tool_get_view (WW_TOOL (self)));
}

/* Cuts @way short where the game master has something to tell. A cell is only new once. */
static void
stop_at_discovery (WwPartyTool *self, GArray *way)
{
  WwGridCell cell;

  for (guint i = 0; i + 1 < way->len; i++) {
    ww_grid_get_cell (get_grid (self), g_array_index (way, WwPartyStep, i).number, &cell);
    if (ww_map_get_cell_fog (ww_tool_get_map (WW_TOOL (self)), &cell) != WW_CELL_EXPLORED &&
        ww_map_find_undiscovered (ww_tool_get_map (WW_TOOL (self)), get_grid (self), cell.number) !=
            NULL) {
      g_array_set_size (way, i + 1);
      ww_session_notify (get_session (self),
                         _ ("The party stops here, as there is something to find"));
    }
  }
}

static void
go_to (WwPartyTool *self, const WwGridCell *to)
{
  g_autoptr (WwMap) map = ww_session_copy_map (get_session (self));
  WwGridCell from;

  if (!find_party (self, &from)) {
    ww_edit_place_party (map, get_grid (self), to);
    ww_tool_show_layer (map, WW_LAYER_FOG);
    commit (self, map, _ ("Place Party"));
    return;
  }

  g_autoptr (GArray) way = find_way (self, &from, to);

  if (way == NULL) {
    ww_session_notify (
        get_session (self),
        _ ("The party cannot get there. It cannot enter terrain where its pace is 0"));
  } else if (way->len > 0) {
    stop_at_discovery (self, way);
    ww_edit_move_party (map, get_grid (self), way);
    commit (self, map, _ ("Move Party"));
  }
}

static gboolean
embarks (WwPartyTool *self, const WwGridCell *from, const GArray *way)
{
  g_autoptr (WwCellSurvey) survey =
      ww_cell_survey_new (ww_tool_get_map (WW_TOOL (self)), get_grid (self));

  return way != NULL && way->len > 0 &&
         ww_cell_terrain_is_water (g_array_index (way, WwPartyStep, 0).terrain) &&
         !ww_cell_terrain_is_water (ww_cell_survey_read (survey, from).terrain);
}

/* What a journey reveals cannot be unseen, so a far cell has to be clicked twice. */
static void
click (WwTool *tool, WwPoint p)
{
  WwPartyTool *self = WW_PARTY_TOOL (tool);
  WwGridCell from, cell;

  if (!find_cell (self, p, &cell))
    return;

  g_autoptr (GArray) way = find_party (self, &from) ? find_way (self, &from, &cell) : NULL;

  if (way != NULL && way->len > 1 && self->asked != cell.number) {
    self->asked = cell.number;
    aim (self);
  } else {
    go_to (self, &cell);
  }
}

static gboolean
is_on_party (WwPartyTool *self, WwPoint p)
{
  WwGridCell cell, party;

  return find_party (self, &party) && find_cell (self, p, &cell) && cell.number == party.number;
}

static const char *
get_cursor (WwTool *tool, WwPoint p)
{
  return is_on_party (WW_PARTY_TOOL (tool), p) ? "grab" : NULL;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwPartyTool *self = WW_PARTY_TOOL (tool);

  self->dragged_to = p;
  self->is_dragging = is_on_party (self, p);
  return self->is_dragging;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WW_PARTY_TOOL (tool)->dragged_to = p;
  aim (WW_PARTY_TOOL (tool));
}

static void
cancel (WwTool *tool)
{
  WW_PARTY_TOOL (tool)->is_dragging = FALSE;
  aim_anew (WW_PARTY_TOOL (tool));
}

static void
release (WwTool *tool)
{
  WwPartyTool *self = WW_PARTY_TOOL (tool);
  WwGridCell cell;

  cancel (tool);
  if (find_cell (self, self->dragged_to, &cell))
    go_to (self, &cell);
}

/* Where two sides face the way, as on hexes, each is taken by turns, and that keeps to a row. */
static void
step (WwTool *tool, WwTile direction)
{
  WwPartyTool *self = WW_PARTY_TOOL (tool);
  WwGridCell cell, next;
  float most = -G_MAXFLOAT;
  int best = 0;

  if (!find_party (self, &cell))
    return;

  float lean = cell.face % 2 == 0 ? 0.1f : -0.1f;
  WwPoint way = { direction.x != 0 ? (float) direction.x : lean,
                  direction.y != 0 ? (float) direction.y : lean };

  for (int side = 0; side < cell.n_corners; side++) {
    WwPoint out = ww_point_direction (cell.centre, ww_grid_cell_get_side_point (&cell, side, 0.5f));

    if (out.x * way.x + out.y * way.y > most) {
      most = out.x * way.x + out.y * way.y;
      best = side;
    }
  }
  if (!ww_grid_get_neighbor (get_grid (self), &cell, best, &next))
    return;

  g_autoptr (GArray) taken = find_way (self, &cell, &next);

  /* A key does not show which of two cells it leads to. */
  if (embarks (self, &cell, taken) && self->warned != next.number) {
    self->warned = next.number;
    ww_session_notify (get_session (self), _ ("That way is water. Press the key again to embark"));
    return;
  }
  go_to (self, &next);
  ww_canvas_follow (ww_tool_get_canvas (tool), next.centre);
}

static void
roll_encounter (WwPartyTool *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WwMap) map = ww_session_copy_map (get_session (self));
  g_autoptr (WwRandomTables) tables = ww_stock_tables_read (
      ww_snapshot_get_tables (ww_session_get_snapshot (get_session (self))), &error);
  g_autofree char *text = NULL;
  WwGridCell cell;

  if (tables != NULL && find_party (self, &cell))
    text = ww_encounters_roll (map, tables, get_grid (self), &cell, g_random_int (), &error);
  if (text == NULL) {
    ww_session_notify (get_session (self), "%s",
                       error != NULL ? error->message : _ ("This cell has no encounter table"));
    return;
  }
  ww_edit_log (map, get_grid (self), text);
  commit (self, map, _ ("Roll Encounter"));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "party");
}

static void
rest (WwPartyTool *self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (get_session (self));

  ww_edit_rest_party (map, get_grid (self));
  commit (self, map, _ ("Rest"));
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwPartyTool *self = WW_PARTY_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwGridCell cell;
  WwPoint p;

  if (get_pointer (self, &p) && find_cell (self, p, &cell))
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  ww_tool_outline (tool, snapshot, path);
  if (self->way == NULL || !find_party (self, &cell))
    return;
  ww_path_clear (path);
  ww_path_add (path, cell.centre);
  for (guint i = 0; i < self->way->len; i++) {
    ww_grid_get_cell (get_grid (self), g_array_index (self->way, WwPartyStep, i).number, &cell);
    ww_path_add (path, cell.centre);
  }
  ww_path_end (path);
  ww_overlay_draw_path (ww_tool_get_camera (tool), snapshot, path, (WwInk){ WAY_COLOR, 1 }, 2.5f,
                        TRUE);
}

static void
choose (WwTool *tool)
{
  ww_canvas_show_layer (ww_tool_get_canvas (tool), WW_LAYER_GRID);
  gtk_widget_activate_action (GTK_WIDGET (tool), "win.turn-to-page", "s", "party");
  gtk_widget_grab_focus (ww_tool_get_view (tool));
}

static void
attach (WwTool *tool)
{
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (aim_anew), tool,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_canvas (tool), "hovered", G_CALLBACK (aim), tool,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (tool, "map", G_CALLBACK (aim_anew), NULL);
}

static void
ww_party_tool_finalize (GObject *object)
{
  g_clear_pointer (&WW_PARTY_TOOL (object)->travel, ww_cell_travel_free);
  g_clear_pointer (&WW_PARTY_TOOL (object)->way, g_array_unref);
  G_OBJECT_CLASS (ww_party_tool_parent_class)->finalize (object);
}

static void
ww_party_tool_class_init (WwPartyToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_party_tool_finalize;
  tool_class->needs = WW_CAPABILITY_TERRAIN;
  tool_class->follows_pointer = TRUE;
  tool_class->get_cursor = get_cursor;
  tool_class->attach = attach;
  tool_class->choose = choose;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->click = click;
  tool_class->step = step;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "party-tool");
  WW_CHILD (klass, WwPartyTool, outcome);
  WW_CHILD (klass, WwPartyTool, roll);
  WW_CHILD (klass, WwPartyTool, rest);
  WW_CALLBACK (klass, roll_encounter);
  WW_CALLBACK (klass, rest);
}

static void
ww_party_tool_init (WwPartyTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
