#include "app/tools/ww-terrain-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-brush-size.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-river-edits.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"

#define FIRST_RADIUS 40 /* map units */

struct _WwTerrainTool {
  WwBrushTool parent_instance;

  AdwBin *swatch;
  GtkLabel *chosen;
  WwBrushSize *size;
  GtkCheckButton *natural, *follow;
  GtkWidget *shapes, *options, *roughness_row, *density_row;
  GtkRange *roughness, *density;
  GtkDropDown *river_size;
  GtkWidget *trace, *sketch;
  GtkLabel *hint;

  WwPaint paint;
  WwStrokeShape shape;  /* for the paints that take any */
  gboolean chose_shape; /* the user did, so no paint changes it */
  gboolean setting;     /* the shape is being set for a paint */
  gboolean snapped;     /* when the options were last shown */
  WwMap *before;        /* the map that the last stroke began on, or NULL */
};

G_DEFINE_FINAL_TYPE (WwTerrainTool, ww_terrain_tool, WW_TYPE_BRUSH_TOOL)

/* Coasts are nearly always outlined, and relief is drawn along a line. Water and biomes are painted
 * either way, so they keep the @last shape. */
static WwStrokeShape
suggest_shape (WwPaint paint, WwStrokeShape last)
{
  if (paint.brush == WW_BRUSH_LAND || paint.brush == WW_BRUSH_FEATURE)
    return WW_STROKE_POLYGON;
  if (paint.brush == WW_BRUSH_BIOME || !ww_brush_takes_areas (paint.brush) ||
      (paint.brush == WW_BRUSH_LANDFORM && ww_landform_is_water (paint.value)))
    return last;
  return WW_STROKE_LINE;
}

static const char *
get_hint (WwPaint paint, WwStrokeShape shape, gboolean snaps)
{
  if (snaps && paint.brush == WW_BRUSH_RIVER)
    return _ ("Drag from cell to cell, from the source to the mouth.");
  if (snaps && shape == WW_STROKE_LINE)
    return _ ("Click a cell, or drag over several.");
  if (paint.brush == WW_BRUSH_RIVER)
    return _ ("Drag from the source to the mouth. Start on another river to branch off it.");
  if (paint.brush == WW_BRUSH_PASS)
    return _ ("Click a mountain range, or drag across it, to cut a pass.");
  if (shape == WW_STROKE_POLYGON)
    return _ ("Drag a loop around the area to paint.");
  return shape == WW_STROKE_FILL ? _ ("Click to fill a connected area of the same kind.") : "";
}

static void
show_options (WwBrushTool *tool)
{
  WwTerrainTool *self = WW_TERRAIN_TOOL (tool);
  WwBrush brush = self->paint.brush;
  WwStrokeShape shape = ww_brush_tool_get_shape (tool);
  gboolean snaps = ww_brush_tool_snaps (tool);
  gboolean has_edge =
      shape != WW_STROKE_FILL &&
      (brush == WW_BRUSH_LANDFORM || brush == WW_BRUSH_BIOME || brush == WW_BRUSH_LAND);

  if (!self->setting && snaps == self->snapped) {
    self->shape = shape;
    self->chose_shape = TRUE;
  }
  self->snapped = snaps;
  gtk_widget_set_visible (self->shapes, ww_brush_takes_areas (brush));
  gtk_widget_set_visible (GTK_WIDGET (self->size),
                          shape == WW_STROKE_LINE && brush != WW_BRUSH_RIVER && !snaps);
  gtk_widget_set_visible (GTK_WIDGET (self->river_size), brush == WW_BRUSH_RIVER);
  gtk_widget_set_visible (self->options,
                          brush != WW_BRUSH_RIVER && brush != WW_BRUSH_FEATURE && !snaps);
  gtk_widget_set_visible (GTK_WIDGET (self->natural), has_edge);
  gtk_widget_set_visible (self->roughness_row, has_edge);
  gtk_widget_set_visible (self->density_row,
                          brush == WW_BRUSH_BIOME && ww_biome_is_forest (self->paint.value));
  gtk_widget_set_visible (self->trace, brush == WW_BRUSH_LAND && shape == WW_STROKE_POLYGON);
  gtk_label_set_text (self->hint, get_hint (self->paint, shape, snaps));
}

void
ww_terrain_tool_set_paint (WwTerrainTool *self, WwPaint paint)
{
  g_return_if_fail (WW_IS_TERRAIN_TOOL (self));

  if (!self->chose_shape)
    self->shape = suggest_shape (paint, self->shape);
  self->paint = paint;
  adw_bin_set_child (self->swatch, ww_paint_create_swatch (paint));
  gtk_label_set_text (self->chosen, ww_paint_get_label (paint));
  self->setting = TRUE;
  ww_brush_tool_set_shape (WW_BRUSH_TOOL (self),
                           ww_brush_takes_areas (paint.brush) ? self->shape : WW_STROKE_LINE);
  self->setting = FALSE;
}

static float
get_amount (WwTerrainTool *self)
{
  if (self->paint.brush == WW_BRUSH_RIVER)
    return ww_river_sizes[gtk_drop_down_get_selected (self->river_size)].size;
  return (float) gtk_range_get_value (self->density);
}

static gboolean
begin_stroke (WwBrushTool *tool, WwPoint p, WwStroke *stroke, WwColor *color)
{
  WwTerrainTool *self = WW_TERRAIN_TOOL (tool);
  WwViewer *viewer = ww_tool_get_viewer (WW_TOOL (tool));

  /* The palette would otherwise go on offering the name of what an earlier stroke made. */
  if (ww_viewer_get_selected (viewer) != NULL &&
      ww_entity_classes[ww_viewer_get_selection (viewer).table].is_natural)
    ww_viewer_deselect (viewer);
  *stroke = (WwStroke){ .brush = self->paint.brush,
                        .value = self->paint.value,
                        .follow = gtk_check_button_get_active (self->follow),
                        .natural = gtk_check_button_get_active (self->natural),
                        .table = WW_N_TABLES,
                        .roughness = (float) gtk_range_get_value (self->roughness),
                        .amount = get_amount (self) };
  stroke->natural &= self->paint.brush != WW_BRUSH_FEATURE;
  g_clear_pointer (&self->before, ww_map_unref);
  self->before = ww_map_ref (ww_tool_get_map (WW_TOOL (tool)));
  *color = ww_paint_get_color (self->paint);
  return TRUE;
}

static void
name_feature (gpointer tool, gboolean succeeded)
{
  int id = WW_TERRAIN_TOOL (tool)->before->features->next_id;

  if (ww_table_find (ww_tool_get_map (tool)->features, id) != NULL)
    ww_tool_name_added (tool, WW_TABLE_FEATURES, id);
}

/* What the user has named is not asked about again when it is redrawn. */
static void
ask_name (WwTerrainTool *self, WwTableKind table, int id)
{
  gconstpointer old = ww_table_find (self->before->tables[table], id);

  if (id != WW_NONE && (old == NULL || !ww_entity_is_authored (table, old)))
    ww_tool_name_added (WW_TOOL (self), table, id);
}

static void
name_river (gpointer tool, gboolean succeeded)
{
  const WwMap *map = ww_tool_get_map (tool);

  ask_name (tool, WW_TABLE_RIVERS, ww_find_drawn_river (map, WW_TERRAIN_TOOL (tool)->before));
}

static void
name_landform (gpointer tool, gboolean succeeded)
{
  WwTerrainTool *self = tool;
  const WwMap *map = ww_tool_get_map (tool);

  ask_name (self, WW_TABLE_FEATURES,
            ww_find_painted_feature (map, self->before, self->paint.value));
}

static void
report_moved_ashore (gpointer tool, gboolean succeeded)
{
  ww_session_report_moved_ashore (ww_tool_get_session (tool), WW_TERRAIN_TOOL (tool)->before);
}

static gboolean
paints_forest (WwTerrainTool *self)
{
  return self->paint.brush == WW_BRUSH_BIOME && ww_biome_is_forest (self->paint.value);
}

static void
end_stroke (WwBrushTool *tool)
{
  if (WW_TERRAIN_TOOL (tool)->paint.brush == WW_BRUSH_FEATURE ||
      paints_forest (WW_TERRAIN_TOOL (tool)))
    ww_session_wait (ww_tool_get_session (WW_TOOL (tool)), name_feature, tool);
  else if (WW_TERRAIN_TOOL (tool)->paint.brush == WW_BRUSH_RIVER)
    ww_session_wait (ww_tool_get_session (WW_TOOL (tool)), name_river, tool);
  else if (WW_TERRAIN_TOOL (tool)->paint.brush == WW_BRUSH_LANDFORM)
    ww_session_wait (ww_tool_get_session (WW_TOOL (tool)), name_landform, tool);
  else if (ww_brush_tool_snaps (tool))
    ww_session_wait (ww_tool_get_session (WW_TOOL (tool)), report_moved_ashore, tool);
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
follow_map (WwTerrainTool *self, WwSession *session)
{
  gtk_widget_set_visible (self->sketch, ww_session_get_map (session)->picture->data != NULL);
}

static void
attach (WwTool *tool)
{
  WW_TOOL_CLASS (ww_terrain_tool_parent_class)->attach (tool);
  ww_brush_size_attach (WW_TERRAIN_TOOL (tool)->size, ww_tool_get_session (tool), FIRST_RADIUS);
  follow_map (WW_TERRAIN_TOOL (tool), ww_tool_get_session (tool));
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (follow_map), tool,
                           G_CONNECT_SWAPPED);
}

static void
ww_terrain_tool_finalize (GObject *object)
{
  g_clear_pointer (&WW_TERRAIN_TOOL (object)->before, ww_map_unref);
  G_OBJECT_CLASS (ww_terrain_tool_parent_class)->finalize (object);
}

static void
ww_terrain_tool_class_init (WwTerrainToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_terrain_tool_finalize;
  WW_TOOL_CLASS (klass)->attach = attach;
  WW_TOOL_CLASS (klass)->choose = choose;
  WW_TOOL_CLASS (klass)->get_radius = get_radius;
  WW_BRUSH_TOOL_CLASS (klass)->begin_stroke = begin_stroke;
  WW_BRUSH_TOOL_CLASS (klass)->is_pen = is_pen;
  WW_BRUSH_TOOL_CLASS (klass)->shape_changed = show_options;
  WW_BRUSH_TOOL_CLASS (klass)->end_stroke = end_stroke;
  g_type_ensure (WW_TYPE_BRUSH_SIZE);
  WW_TEMPLATE (klass, "terrain-tool");
  WW_CHILD (klass, WwTerrainTool, swatch);
  WW_CHILD (klass, WwTerrainTool, chosen);
  WW_CHILD (klass, WwTerrainTool, size);
  WW_CHILD (klass, WwTerrainTool, natural);
  WW_CHILD (klass, WwTerrainTool, follow);
  WW_CHILD (klass, WwTerrainTool, shapes);
  WW_CHILD (klass, WwTerrainTool, options);
  WW_CHILD (klass, WwTerrainTool, roughness_row);
  WW_CHILD (klass, WwTerrainTool, density_row);
  WW_CHILD (klass, WwTerrainTool, roughness);
  WW_CHILD (klass, WwTerrainTool, density);
  WW_CHILD (klass, WwTerrainTool, river_size);
  WW_CHILD (klass, WwTerrainTool, trace);
  WW_CHILD (klass, WwTerrainTool, sketch);
  WW_CHILD (klass, WwTerrainTool, hint);
}

static void
ww_terrain_tool_init (WwTerrainTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->river_size, &ww_river_size_choices, 0, ww_river_size_choices.count - 1);
  gtk_drop_down_set_selected (self->river_size, WW_USUAL_RIVER_SIZE);
  gtk_range_set_value (self->density, WW_USUAL_TREE_COVER);
  g_object_bind_property (self->natural, "active", self->roughness_row, "sensitive",
                          G_BINDING_SYNC_CREATE);
}
