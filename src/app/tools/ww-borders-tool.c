#include "app/tools/ww-borders-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "app/tools/ww-brush-size.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-widgets.h"
#include "model/ww-cell-survey.h"
#include "model/ww-entity-class.h"

#define FIRST_RADIUS 20 /* map units */

/* The list of owners has the rows of a table between two items of its own. */
#define AS_AT_START 0 /* the first item: whoever owns the place where the stroke begins */

struct _WwBordersTool {
  WwBrushTool parent_instance;

  GtkDropDown *kind, *owner;
  GtkWidget *add;
  WwBrushSize *size;
  GtkCheckButton *natural;

  WwTableKind tables[WW_N_TABLES]; /* what each of the kinds stands for */
  WwTable *listed;
};

G_DEFINE_FINAL_TYPE (WwBordersTool, ww_borders_tool, WW_TYPE_BRUSH_TOOL)

static WwTableKind
get_table (WwBordersTool *self)
{
  return self->tables[gtk_drop_down_get_selected (self->kind)];
}

/* WW_NONE for both of the list's own items. */
static int
get_owner (WwBordersTool *self)
{
  int row = (int) gtk_drop_down_get_selected (self->owner) - 1;

  return row >= 0 && row < ww_table_count (self->listed) ? ww_table_id_at (self->listed, row)
                                                         : WW_NONE;
}

static void
choose_owner (WwBordersTool *self, int id)
{
  gtk_drop_down_set_selected (self->owner, ww_table_index (self->listed, id) + 1);
}

static void
list_owners (WwBordersTool *self)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *const[]){ _ ("Push a Border Outwards"), NULL });
  const WwMap *map = ww_tool_get_map (WW_TOOL (self));

  g_clear_pointer (&self->listed, ww_table_unref);
  self->listed = ww_table_ref (map->tables[get_table (self)]);
  for (int row = 0; row < ww_table_count (self->listed); row++)
    gtk_string_list_take (
        names, ww_map_describe_entity (map, get_table (self), ww_table_id_at (self->listed, row)));
  gtk_string_list_append (names, _ ("Nobody"));
  gtk_drop_down_set_model (self->owner, G_LIST_MODEL (names));
}

static void
on_kind_chosen (WwBordersTool *self)
{
  const char *adding = _ (ww_table_get_area_kind (get_table (self))->add_label);

  list_owners (self);
  gtk_widget_set_tooltip_text (self->add, adding);
  ww_widget_set_name (self->add, adding);
  ww_canvas_update_scene (ww_tool_get_canvas (WW_TOOL (self)));
}

static void
follow_map (WwBordersTool *self)
{
  int owner = get_owner (self);
  gboolean erases = owner == WW_NONE && gtk_drop_down_get_selected (self->owner) != AS_AT_START;

  if (ww_tool_get_map (WW_TOOL (self))->tables[get_table (self)] == self->listed)
    return;
  list_owners (self);
  if (erases)
    gtk_drop_down_set_selected (self->owner, ww_table_count (self->listed) + 1);
  else
    choose_owner (self, owner);
}

/* The area that was last selected is the one to paint with. */
static void
follow_selection (WwBordersTool *self)
{
  WwEntityRef selection = ww_viewer_get_selection (ww_tool_get_viewer (WW_TOOL (self)));
  guint item = 0;

  if (selection.id == WW_NONE || !ww_table_holds_areas (selection.table))
    return;
  while (self->tables[item] != selection.table)
    item++;
  gtk_drop_down_set_selected (self->kind, item);
  choose_owner (self, selection.id);
}

static void
add_area (WwBordersTool *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.add-area", "s",
                              ww_entity_classes[get_table (self)].choice.id);
}

static int
find_owner_at (WwBordersTool *self, WwPoint p)
{
  const WwTerrain *terrain = ww_map_get_terrain (ww_tool_get_map (WW_TOOL (self)));
  const int *owners = terrain->cells.all[ww_table_get_column (get_table (self))];
  const WwGrid *grid = ww_tool_get_snap_grid (WW_TOOL (self));
  WwGridCell cell;

  if (grid == NULL || !ww_grid_find (grid, p, &cell))
    return owners[ww_mesh_find_cell (terrain->mesh, p)];

  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (ww_tool_get_map (WW_TOOL (self)), grid);

  return ww_cell_survey_find_owner (survey, &cell, get_table (self));
}

static gboolean
begin_stroke (WwBrushTool *tool, WwPoint p, WwStroke *stroke, WwColor *color)
{
  WwBordersTool *self = WW_BORDERS_TOOL (tool);
  gboolean pushes = gtk_drop_down_get_selected (self->owner) == AS_AT_START;
  int owner = pushes ? find_owner_at (self, p) : get_owner (self);
  const WwArea *area = ww_table_find (self->listed, owner);

  if (pushes && ww_brush_tool_get_shape (tool) == WW_STROKE_FILL &&
      ww_table_count (self->listed) > 0) {
    ww_session_notify (ww_tool_get_session (WW_TOOL (self)),
                       _ ("First choose who gets the land, in the bar above"));
    return FALSE;
  }
  if (pushes && owner == WW_NONE) {
    ww_session_notify (
        ww_tool_get_session (WW_TOOL (self)),
        ww_table_count (self->listed) > 0
            ? _ ("Start inside the area that you want to enlarge, and drag across its border")
            : _ ("There is nobody to give land to yet. Press + in the bar above"));
    return FALSE;
  }
  *stroke = (WwStroke){ .brush = WW_BRUSH_AREA,
                        .value = owner,
                        .table = get_table (self),
                        .natural = gtk_check_button_get_active (self->natural) };
  *color = area != NULL && area->color != 0 ? area->color : 0xffffff;
  return TRUE;
}

/* A kind with no colours of its own is shown within the nations'. */
static WwLayers
get_layers (WwTool *tool)
{
  const WwAreaKind *area = ww_table_get_area_kind (get_table (WW_BORDERS_TOOL (tool)));

  return WW_BIT (area->borders_layer) |
         WW_BIT (area->fill_layer != WW_N_LAYERS ? area->fill_layer : WW_LAYER_NATION_FILL);
}

static void
shape_changed (WwBrushTool *tool)
{
  WwBordersTool *self = WW_BORDERS_TOOL (tool);

  gtk_widget_set_visible (GTK_WIDGET (self->size),
                          ww_brush_tool_get_shape (tool) == WW_STROKE_LINE &&
                              !ww_brush_tool_snaps (tool));
  gtk_widget_set_visible (GTK_WIDGET (self->natural),
                          ww_brush_tool_get_shape (tool) != WW_STROKE_FILL &&
                              !ww_brush_tool_snaps (tool));
}

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return ww_brush_size_get_radius (WW_BORDERS_TOOL (tool)->size);
}

static void
attach (WwTool *tool)
{
  WwBordersTool *self = WW_BORDERS_TOOL (tool);

  WW_TOOL_CLASS (ww_borders_tool_parent_class)->attach (tool);
  ww_brush_size_attach (self->size, ww_tool_get_session (tool), FIRST_RADIUS);
  on_kind_chosen (self);
  g_signal_connect_object (self->kind, "notify::selected", G_CALLBACK (on_kind_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (follow_map), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_viewer (tool), "selected", G_CALLBACK (follow_selection),
                           self, G_CONNECT_SWAPPED);
}

static void
ww_borders_tool_finalize (GObject *object)
{
  g_clear_pointer (&WW_BORDERS_TOOL (object)->listed, ww_table_unref);
  G_OBJECT_CLASS (ww_borders_tool_parent_class)->finalize (object);
}

static void
ww_borders_tool_class_init (WwBordersToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_borders_tool_finalize;
  WW_TOOL_CLASS (klass)->attach = attach;
  WW_TOOL_CLASS (klass)->get_radius = get_radius;
  WW_TOOL_CLASS (klass)->get_layers = get_layers;
  WW_BRUSH_TOOL_CLASS (klass)->begin_stroke = begin_stroke;
  WW_BRUSH_TOOL_CLASS (klass)->shape_changed = shape_changed;
  g_type_ensure (WW_TYPE_BRUSH_SIZE);
  WW_TEMPLATE (klass, "borders-tool");
  WW_CHILD (klass, WwBordersTool, kind);
  WW_CHILD (klass, WwBordersTool, owner);
  WW_CHILD (klass, WwBordersTool, add);
  WW_CHILD (klass, WwBordersTool, size);
  WW_CHILD (klass, WwBordersTool, natural);
  WW_CALLBACK (klass, add_area);
}

static void
ww_borders_tool_init (WwBordersTool *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int count = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  WW_FOR_EACH_AREA_KIND (kind) {
    self->tables[count++] = kind;
    gtk_string_list_append (names, _ (ww_entity_classes[kind].label));
  }
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (names));
  ww_drop_down_ellipsize (self->owner);
}
