#include "app/tools/ww-text-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"

struct _WwTextTool {
  WwTool parent_instance;
};

G_DEFINE_FINAL_TYPE (WwTextTool, ww_text_tool, WW_TYPE_TOOL)

static void
click (WwTool *tool, WwPoint p)
{
  g_autoptr (WwMap) map = ww_session_copy_map (ww_tool_get_session (tool));

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return;

  int id = ww_edit_add_location (map, WW_LOCATION_LABEL, p);

  ww_tool_show_layer (map, WW_LAYER_LABELS);
  ww_session_commit (ww_tool_get_session (tool), map, _ ("Add Label"), NULL);
  ww_tool_name_added (tool, WW_TABLE_LOCATIONS, id);
}

static void
ww_text_tool_class_init (WwTextToolClass *klass)
{
  WW_TOOL_CLASS (klass)->cursor = "text";
  WW_TOOL_CLASS (klass)->needs = WW_CAPABILITY_FREE_LABELS;
  WW_TOOL_CLASS (klass)->click = click;
  WW_TEMPLATE (klass, "text-tool");
}

static void
ww_text_tool_init (WwTextTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
