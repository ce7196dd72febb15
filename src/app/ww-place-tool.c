/* Adds a location or a label where the map is clicked. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-tool.h"
#include "app/ww-widgets.h"
#include "edit/ww-commands.h"

struct _WwPlaceTool {
  WwTool parent_instance;

  GtkDropDown *kind;
};

G_DEFINE_FINAL_TYPE (WwPlaceTool, ww_place_tool, WW_TYPE_TOOL)

static void
click (WwTool *tool, WwPoint p)
{
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwLocationKind kind = gtk_drop_down_get_selected (WW_PLACE_TOOL (tool)->kind);

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return;

  int id = ww_edit_add_location (map, kind, p);

  ww_tool_show_layer (map, kind == WW_LOCATION_LABEL ? WW_LAYER_LABELS : WW_LAYER_LOCATIONS);
  ww_session_commit (session, map, kind == WW_LOCATION_LABEL ? _ ("Add Label") : _ ("Add Location"),
                     NULL);
  ww_session_select (session, WW_TABLE_LOCATIONS, id);
}

static void
suit_map (WwPlaceTool *self)
{
  const WwMap *map = ww_session_get_map (ww_tool_get_session (WW_TOOL (self)));

  gtk_drop_down_set_selected (self->kind, map->ground.kind == WW_GROUND_BLANK ||
                                                  ww_table_count (map->regions) > 0
                                              ? WW_LOCATION_SITE
                                              : WW_LOCATION_PLACE);
}

static void
attach (WwTool *tool)
{
  g_signal_connect_object (ww_tool_get_session (tool), "replaced", G_CALLBACK (suit_map), tool,
                           G_CONNECT_SWAPPED);
}

static void
ww_place_tool_class_init (WwPlaceToolClass *klass)
{
  WW_TOOL_CLASS (klass)->attach = attach;
  WW_TOOL_CLASS (klass)->cursor = "crosshair";
  WW_TOOL_CLASS (klass)->click = click;
  WW_TEMPLATE (klass, "place-tool");
  WW_CHILD (klass, WwPlaceTool, kind);
}

static void
ww_place_tool_init (WwPlaceTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->kind, &ww_location_choices, 0, WW_N_LOCATION_KINDS - 1);
}
