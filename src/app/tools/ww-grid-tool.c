#include "app/tools/ww-grid-tool.h"

#include "config.h"

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"

struct _WwGridTool {
  WwTool parent_instance;

  gboolean has_opened_note; /* with its last click */
};

G_DEFINE_FINAL_TYPE (WwGridTool, ww_grid_tool, WW_TYPE_TOOL)

static const WwGrid *
find_cell (WwTool *tool, WwPoint p, WwGridCell *cell)
{
  const WwGrid *grid = ww_canvas_get_scene (ww_tool_get_canvas (tool))->grid;

  return grid != NULL && ww_grid_find (grid, p, cell) ? grid : NULL;
}

static void
choose (WwTool *tool)
{
  WW_GRID_TOOL (tool)->has_opened_note = FALSE;
  ww_canvas_show_layer (ww_tool_get_canvas (tool), WW_LAYER_GRID);
  gtk_widget_activate_action (GTK_WIDGET (tool), "win.turn-to-page", "s", "grid");
}

static void
click (WwTool *tool, WwPoint p)
{
  WwGridTool *self = WW_GRID_TOOL (tool);
  WwViewer *viewer = ww_tool_get_viewer (tool);
  WwGridCell cell, selected;
  const WwGrid *grid = find_cell (tool, p, &cell);

  ww_canvas_show_layer (ww_tool_get_canvas (tool), WW_LAYER_GRID);
  if (grid == NULL)
    return;

  gboolean copies = self->has_opened_note && ww_viewer_get_cell (viewer, grid, &selected) &&
                    selected.number == cell.number;

  self->has_opened_note = !copies;
  if (copies) {
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.copy", NULL);
  } else {
    ww_viewer_select_cell (viewer, p);
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.edit-field", "s", "note");
  }
}

static void
cancel (WwTool *tool)
{
  ww_viewer_deselect (ww_tool_get_viewer (tool));
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  g_autoptr (WwPath) path = ww_path_new ();
  WwGridCell cell;
  WwPoint pointer;

  if (ww_tool_get_pointer (tool, &pointer) && find_cell (tool, pointer, &cell) != NULL)
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  ww_tool_outline (tool, snapshot, path);
}

static void
ww_grid_tool_class_init (WwGridToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  tool_class->follows_pointer = TRUE;
  tool_class->choose = choose;
  tool_class->click = click;
  tool_class->suits_players = TRUE;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "grid-tool");
}

static void
ww_grid_tool_init (WwGridTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
