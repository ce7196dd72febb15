#include "app/tools/ww-text-tool.h"

#include "config.h"

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"

struct _WwTextTool {
  WwTool parent_instance;
};

G_DEFINE_FINAL_TYPE (WwTextTool, ww_text_tool, WW_TYPE_TOOL)

static void
ww_text_tool_class_init (WwTextToolClass *klass)
{
  WW_TOOL_CLASS (klass)->cursor = "text";
  WW_TOOL_CLASS (klass)->needs = WW_CAPABILITY_FREE_LABELS;
  WW_TOOL_CLASS (klass)->click = ww_tool_add_label;
  WW_TEMPLATE (klass, "text-tool");
}

static void
ww_text_tool_init (WwTextTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
