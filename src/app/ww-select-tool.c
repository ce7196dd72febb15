/* Selects what is clicked, and drags locations. Any other drag pans. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-tool.h"
#include "app/ww-widgets.h"
#include "edit/ww-commands.h"

struct _WwSelectTool {
  WwTool parent_instance;

  int dragged; /* a location, or WW_NONE */
  gboolean moved;
  WwPoint grip; /* from the pointer to the location */
  WwPoint target;
};

G_DEFINE_FINAL_TYPE (WwSelectTool, ww_select_tool, WW_TYPE_TOOL)

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  WwProbe probe;
  const WwLocation *location =
      ww_canvas_probe (ww_tool_get_canvas (tool), p, &probe, NULL)
          ? ww_table_find (ww_session_get_map (ww_tool_get_session (tool))->locations,
                           probe.location)
          : NULL;

  if (location == NULL)
    return FALSE;
  self->dragged = probe.location;
  self->moved = FALSE;
  self->grip = (WwPoint){ (float) location->x - p.x, (float) location->y - p.y };
  ww_session_select (ww_tool_get_session (tool), WW_TABLE_LOCATIONS, probe.location);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  self->moved = TRUE;
  self->target = (WwPoint){ p.x + self->grip.x, p.y + self->grip.y };
}

static void
release (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  if (self->moved) {
    g_autoptr (WwMap) map = ww_session_copy_map (ww_tool_get_session (tool));

    ww_edit_move_location (map, self->dragged, self->target);
    ww_session_commit (ww_tool_get_session (tool), map, _ ("Move Location"), NULL);
  }
  self->dragged = WW_NONE;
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

  if (self->dragged == WW_NONE)
    ww_session_select (ww_tool_get_session (tool), WW_TABLE_NATIONS, WW_NONE);
  self->dragged = WW_NONE;
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();

  if (self->dragged == WW_NONE || !self->moved)
    return;
  ww_path_add_circle (path, self->target, ww_tool_measure (tool, 5));
  ww_canvas_draw_path (ww_tool_get_canvas (tool), snapshot, path, (WwInk){ 0xffffff, 1 }, 2.5f,
                       TRUE);
}

static void
ww_select_tool_class_init (WwSelectToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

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
  self->dragged = WW_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
