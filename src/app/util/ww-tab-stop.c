#include "app/util/ww-tab-stop.h"

struct _WwTabStop {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (WwTabStop, ww_tab_stop, ADW_TYPE_BIN)

static gboolean
ww_tab_stop_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (ww_tab_stop_parent_class)->focus (widget, direction);
}

static void
ww_tab_stop_class_init (WwTabStopClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ww_tab_stop_focus;
}

static void
ww_tab_stop_init (WwTabStop *self)
{
}
