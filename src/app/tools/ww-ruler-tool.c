#include "app/tools/ww-ruler-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"

struct _WwRulerTool {
  WwTool parent_instance;

  GtkLabel *reading;
  WwPoint ends[2];
  int n_ends;
};

G_DEFINE_FINAL_TYPE (WwRulerTool, ww_ruler_tool, WW_TYPE_TOOL)

/* In the map's own units, and then in the others. */
static char *
describe_distance (WwUnits units, double km)
{
  gboolean is_metric = units == WW_UNITS_METRIC;

  if (km < WW_SHORT_DISTANCE) {
    g_autofree char *own = ww_units_format (units, WW_QUANTITY_DISTANCE, km);
    g_autofree char *other =
        ww_units_format (is_metric ? WW_UNITS_IMPERIAL : WW_UNITS_METRIC, WW_QUANTITY_DISTANCE, km);

    return g_strdup_printf ("%s (%s)", own, other);
  }
  if (is_metric)
    return g_strdup_printf (_ ("%'.1f km (%'.1f miles)"), km, km / WW_KM_PER_MILE);
  return g_strdup_printf (_ ("%'.1f miles (%'.1f km)"), km / WW_KM_PER_MILE, km);
}

static void
set_ends (WwRulerTool *self, int count)
{
  const WwMap *map = ww_tool_get_map (WW_TOOL (self));
  double km = ww_point_distance (self->ends[0], self->ends[1]) * map->info->scale;
  g_autofree char *reading = describe_distance (map->view->units, km);

  self->n_ends = count;
  gtk_label_set_text (self->reading, count == 2 ? reading : "");
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwRulerTool *self = WW_RULER_TOOL (tool);

  self->ends[self->n_ends % 2] = p;
  set_ends (self, self->n_ends % 2 + 1);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WW_RULER_TOOL (tool)->ends[1] = p;
  set_ends (WW_RULER_TOOL (tool), 2);
}

static void
cancel (WwTool *tool)
{
  set_ends (WW_RULER_TOOL (tool), 0);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwRulerTool *self = WW_RULER_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_figure (path, self->ends, self->n_ends, FALSE);
  for (int i = 0; i < self->n_ends; i++)
    ww_path_add_circle (path, self->ends[i], ww_tool_measure (tool, 3));
  ww_overlay_draw_path (ww_tool_get_camera (tool), snapshot, path, (WwInk){ 0xffffff, 1 }, 2, TRUE);
}

static void
ww_ruler_tool_class_init (WwRulerToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  tool_class->cursor = "crosshair";
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->suits_players = TRUE;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "ruler-tool");
  WW_CHILD (klass, WwRulerTool, reading);
}

static void
ww_ruler_tool_init (WwRulerTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
