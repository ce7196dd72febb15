#include "app/tools/ww-terrain-tool.h"

#include "config.h"

#include "app/tools/ww-brush-size.h"
#include "app/util/ww-widgets.h"

#define FIRST_RADIUS 45 /* map units */

struct _WwTerrainTool {
  WwBrushTool parent_instance;

  AdwBin *swatch;
  GtkLabel *chosen;
  WwBrushSize *size;
  GtkCheckButton *natural, *follow;

  WwPaint paint;
};

G_DEFINE_FINAL_TYPE (WwTerrainTool, ww_terrain_tool, WW_TYPE_BRUSH_TOOL)

void
ww_terrain_tool_set_paint (WwTerrainTool *self, WwPaint paint)
{
  g_return_if_fail (WW_IS_TERRAIN_TOOL (self));

  self->paint = paint;
  adw_bin_set_child (self->swatch, ww_paint_create_swatch (paint));
  gtk_label_set_text (self->chosen, ww_paint_get_label (paint));
  gtk_widget_set_visible (GTK_WIDGET (self->size), paint.brush != WW_BRUSH_RIVER);
  gtk_widget_set_visible (GTK_WIDGET (self->natural),
                          paint.brush == WW_BRUSH_LANDFORM || paint.brush == WW_BRUSH_BIOME);
  gtk_widget_set_visible (GTK_WIDGET (self->follow),
                          paint.brush != WW_BRUSH_BIOME && paint.brush != WW_BRUSH_RIVER);
}

static gboolean
begin_stroke (WwBrushTool *tool, WwPoint p, WwStroke *stroke, WwColor *color)
{
  WwTerrainTool *self = WW_TERRAIN_TOOL (tool);

  *stroke = (WwStroke){ .brush = self->paint.brush,
                        .value = self->paint.value,
                        .follow = gtk_check_button_get_active (self->follow),
                        .natural = gtk_check_button_get_active (self->natural),
                        .table = WW_N_TABLES };
  *color = ww_paint_get_color (self->paint);
  return TRUE;
}

static gboolean
is_pen (WwBrushTool *tool)
{
  return WW_TERRAIN_TOOL (tool)->paint.brush == WW_BRUSH_RIVER;
}

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return ww_brush_size_get_radius (WW_TERRAIN_TOOL (tool)->size);
}

static void
choose (WwTool *tool)
{
  gtk_widget_activate_action (GTK_WIDGET (tool), "win.turn-to-page", "s", "brushes");
}

static void
attach (WwTool *tool)
{
  WW_TOOL_CLASS (ww_terrain_tool_parent_class)->attach (tool);
  ww_brush_size_attach (WW_TERRAIN_TOOL (tool)->size, ww_tool_get_session (tool), FIRST_RADIUS);
}

static void
ww_terrain_tool_class_init (WwTerrainToolClass *klass)
{
  WW_TOOL_CLASS (klass)->attach = attach;
  WW_TOOL_CLASS (klass)->choose = choose;
  WW_TOOL_CLASS (klass)->get_radius = get_radius;
  WW_BRUSH_TOOL_CLASS (klass)->begin_stroke = begin_stroke;
  WW_BRUSH_TOOL_CLASS (klass)->is_pen = is_pen;
  g_type_ensure (WW_TYPE_BRUSH_SIZE);
  WW_TEMPLATE (klass, "terrain-tool");
  WW_CHILD (klass, WwTerrainTool, swatch);
  WW_CHILD (klass, WwTerrainTool, chosen);
  WW_CHILD (klass, WwTerrainTool, size);
  WW_CHILD (klass, WwTerrainTool, natural);
  WW_CHILD (klass, WwTerrainTool, follow);
}

static void
ww_terrain_tool_init (WwTerrainTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
