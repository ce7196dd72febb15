/* Selects what is clicked, and drags locations and names. Any other drag pans. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-tool.h"
#include "app/ww-widgets.h"
#include "edit/ww-commands.h"
#include "render/ww-markers.h"

typedef enum {
  NOTHING,
  LOCATION,
  NAME,
} Held;

struct _WwSelectTool {
  WwTool parent_instance;

  Held held;
  WwSelection entity;
  WwLabel label; /* the name that is held; its text is ours */
  WwPoint start; /* of the pointer */
  WwPoint shift;
  gboolean moved;
};

G_DEFINE_FINAL_TYPE (WwSelectTool, ww_select_tool, WW_TYPE_TOOL)

/* A free label is its location, and so is a symbol. */
static const WwLabel *
find_name (WwTool *tool, WwPoint p)
{
  const WwLabel *label = ww_canvas_pick_label (ww_tool_get_canvas (tool), p);

  if (label == NULL || label->table != WW_TABLE_LOCATIONS)
    return label;
  return label->symbol != WW_NONE && label->lettering.text != NULL &&
                 ww_point_distance (p, label->anchor) >
                     ww_tool_measure (tool, ww_marker_radius (label->symbol) + 2.5f)
             ? label
             : NULL;
}

static gboolean
can_move (WwTool *tool, WwPoint p)
{
  return ww_canvas_pick_label (ww_tool_get_canvas (tool), p) != NULL;
}

static void
let_go (WwSelectTool *self)
{
  g_free ((char *) self->label.lettering.text);
  self->label.lettering.text = NULL;
  self->held = NOTHING;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  const WwLabel *name = find_name (tool, p);
  WwProbe probe;

  if (name != NULL)
    self->entity = (WwSelection){ name->table, name->id };
  else if (ww_canvas_probe (ww_tool_get_canvas (tool), p, &probe, NULL))
    self->entity = (WwSelection){ WW_TABLE_LOCATIONS, probe.location };
  else
    return FALSE;
  if (ww_table_find (ww_session_get_map (ww_tool_get_session (tool))->tables[self->entity.table],
                     self->entity.id) == NULL)
    return FALSE;

  let_go (self);
  self->held = name != NULL ? NAME : LOCATION;
  self->start = p;
  self->moved = FALSE;
  if (name != NULL) {
    self->label = *name;
    self->label.lettering.text = g_strdup (name->lettering.text);
  }
  ww_session_select (ww_tool_get_session (tool), self->entity.table, self->entity.id);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  self->moved = TRUE;
  self->shift = (WwPoint){ p.x - self->start.x, p.y - self->start.y };
}

/* Where the location that is held would go. FALSE if it is gone. */
static gboolean
find_target (WwSelectTool *self, WwPoint *target)
{
  const WwLocation *location = ww_table_find (
      ww_session_get_map (ww_tool_get_session (WW_TOOL (self)))->locations, self->entity.id);

  if (location != NULL)
    *target = (WwPoint){ (float) location->x + self->shift.x, (float) location->y + self->shift.y };
  return location != NULL;
}

static void
release (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwPoint target;

  if (self->moved && self->held == NAME) {
    target = ww_label_get_pin (&self->label, 1 / ww_tool_measure (tool, 1), self->shift);
    ww_edit_move_label (map, self->entity.table, self->entity.id, &target);
    ww_session_commit (session, map, _ ("Move Label"), NULL);
  } else if (self->moved && find_target (self, &target)) {
    ww_edit_move_location (map, self->entity.id, target);
    ww_session_commit (session, map, _ ("Move Location"), NULL);
  }
  let_go (self);
}

/* The kind of area that the layers draw attention to. */
static WwTableKind
area_in_view (const WwView *view)
{
  if (ww_view_shows (view, WW_LAYER_ETHNIC_FILL) ||
      ((ww_view_shows (view, WW_LAYER_ETHNIC_BORDERS) ||
        ww_view_shows (view, WW_LAYER_ETHNIC_LABELS)) &&
       !ww_view_shows (view, WW_LAYER_NATION_FILL) &&
       !ww_view_shows (view, WW_LAYER_NATION_BORDERS)))
    return WW_TABLE_ETHNICS;
  return WW_TABLE_NATIONS;
}

static WwSelection
choose (const WwMap *map, const WwProbe *probe)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);

  if (probe->road != WW_NONE || terrain == NULL)
    return (WwSelection){ WW_TABLE_ROADS, probe->road };
  if (probe->river != WW_NONE)
    return (WwSelection){ WW_TABLE_RIVERS, probe->river };

  WwSelection area = { area_in_view (map->view),
                       ww_map_get_owner (map, area_in_view (map->view), probe->cell) };

  return area.id != WW_NONE
             ? area
             : (WwSelection){ WW_TABLE_FEATURES, terrain->cells.range[probe->cell] != WW_NONE
                                                     ? terrain->cells.range[probe->cell]
                                                     : terrain->cells.body[probe->cell] };
}

static void
click (WwTool *tool, WwPoint p)
{
  WwCanvas *canvas = ww_tool_get_canvas (tool);
  WwSelection selection = { WW_TABLE_NATIONS, WW_NONE };
  WwProbe probe;

  if (ww_canvas_probe (canvas, p, &probe, &selection) && selection.id == WW_NONE)
    selection = choose (ww_canvas_get_scene (canvas)->map, &probe);
  ww_session_select (ww_tool_get_session (tool), selection.table, selection.id);
}

static void
cancel (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  if (self->held == NOTHING)
    ww_session_select (ww_tool_get_session (tool), WW_TABLE_NATIONS, WW_NONE);
  let_go (self);
}

static void
draw_name (WwSelectTool *self, GtkSnapshot *snapshot)
{
  WwLettering lettering = self->label.lettering;
  WwRect bounds = self->label.bounds;
  g_autoptr (WwPainter) painter =
      ww_canvas_begin_painting (ww_tool_get_canvas (WW_TOOL (self)), snapshot,
                                (WwRect){ bounds.x0 + self->shift.x, bounds.y0 + self->shift.y,
                                          bounds.x1 + self->shift.x, bounds.y1 + self->shift.y });

  lettering.bend.centre.x += self->shift.x;
  lettering.bend.centre.y += self->shift.y;
  if (painter != NULL)
    painter->does->letter (painter, &lettering);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint target;

  if (self->held == NAME && self->moved) {
    draw_name (self, snapshot);
  } else if (self->held == LOCATION && self->moved && find_target (self, &target)) {
    ww_path_add_circle (path, target, ww_tool_measure (tool, 5));
    ww_canvas_draw_path (ww_tool_get_canvas (tool), snapshot, path, (WwInk){ 0xffffff, 1 }, 2.5f,
                         TRUE);
  }
}

static void
ww_select_tool_class_init (WwSelectToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  tool_class->can_move = can_move;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->click = click;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "select-tool");
}

static void
ww_select_tool_init (WwSelectTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
