#include "app/tools/ww-brush-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-stroke.h"
#include "model/ww-entity-class.h"

#define POINT_SPACING 0.15f /* of the radius */
#define TRAIL_OVERLAP 4     /* points, as the blocks of a preview arrive a little after it */
#define RIVER_SPACING 4     /* widget units */

#define AS_AT_START (WW_NONE - 1) /* paints with the owner of the place where the stroke begins */

struct _WwBrushTool {
  WwTool parent_instance;

  GtkDropDown *brush;
  GtkDropDown *value;
  GtkWidget *sizing;
  GtkAdjustment *radius;
  GtkCheckButton *natural;
  GtkCheckButton *follow;

  gboolean for_owners;
  WwTableKind tables[WW_N_TABLES]; /* what each item of the brush drop-down then stands for */
  GArray *values;                  /* int: what each item of the value drop-down stands for */
  WwTable *listed;                 /* the table that those are ids of, if they are */
  int painted;                     /* the value of the stroke under way */
  GArray *points;
  /* How many of the points the preview on screen has, and how many the one being made has. */
  guint n_shown, n_coming;
  WwPoint pointer; /* while dragging */
};

G_DEFINE_FINAL_TYPE (WwBrushTool, ww_brush_tool, WW_TYPE_TOOL)

static WwBrush
get_brush (WwBrushTool *self)
{
  return self->for_owners ? WW_BRUSH_AREA : gtk_drop_down_get_selected (self->brush);
}

/* For the owners' brush, the drop-down lists the kinds of area. */
static WwTableKind
get_table (WwBrushTool *self)
{
  return self->tables[gtk_drop_down_get_selected (self->brush)];
}

static int
get_value (WwBrushTool *self)
{
  guint item = gtk_drop_down_get_selected (self->value);

  return item < self->values->len ? g_array_index (self->values, int, item) : WW_NONE;
}

static const WwTable *
get_owners (WwBrushTool *self)
{
  return ww_session_get_map (ww_tool_get_session (WW_TOOL (self)))->tables[get_table (self)];
}

static void
select_value (WwBrushTool *self, int value)
{
  for (guint i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, int, i) == value)
      gtk_drop_down_set_selected (self->value, i);
}

static void
add_value (WwBrushTool *self, GtkStringList *list, int value, const char *label)
{
  g_array_append_val (self->values, value);
  gtk_string_list_append (list, label);
}

static void
list_owners (WwBrushTool *self, GtkStringList *list)
{
  const WwMap *map = ww_session_get_map (ww_tool_get_session (WW_TOOL (self)));

  g_clear_pointer (&self->listed, ww_table_unref);
  self->listed = ww_table_ref (get_owners (self));
  add_value (self, list, AS_AT_START, _ ("Push a Border Outwards"));
  for (int row = 0; row < ww_table_count (self->listed); row++) {
    g_autofree char *name =
        ww_map_describe_entity (map, get_table (self), ww_table_id_at (self->listed, row));

    add_value (self, list, ww_table_id_at (self->listed, row), name);
  }
  add_value (self, list, WW_NONE, _ ("Nobody"));
}

static void
list_values (WwBrushTool *self)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);
  WwBrush brush = get_brush (self);

  g_array_set_size (self->values, 0);
  for (int i = 0; brush == WW_BRUSH_LANDFORM && i < WW_N_LANDFORMS; i++)
    add_value (self, list, i, ww_choices_label (&ww_landform_choices, i));
  for (int i = 0; brush == WW_BRUSH_BIOME && i < WW_N_BIOMES; i++)
    if (ww_biome_is_paintable (i))
      add_value (self, list, i, ww_choices_label (&ww_biome_choices, i));
  if (self->for_owners)
    list_owners (self, list);
  gtk_drop_down_set_model (self->value, G_LIST_MODEL (list));
  if (!self->for_owners)
    select_value (self, brush == WW_BRUSH_LANDFORM ? (int) WW_LANDFORM_MOUNTAIN
                                                   : (int) WW_BIOME_TEMPERATE_FOREST);

  gtk_widget_set_visible (GTK_WIDGET (self->value), self->values->len > 0);
  gtk_widget_set_visible (self->sizing, brush != WW_BRUSH_RIVER);
  gtk_widget_set_visible (GTK_WIDGET (self->natural),
                          brush == WW_BRUSH_LANDFORM || brush == WW_BRUSH_BIOME);
  gtk_widget_set_visible (GTK_WIDGET (self->follow), brush != WW_BRUSH_BIOME &&
                                                         brush != WW_BRUSH_RIVER &&
                                                         brush != WW_BRUSH_AREA);
}

static void
refresh_owners (WwBrushTool *self)
{
  int value = get_value (self);

  if (get_owners (self) != self->listed) {
    list_values (self);
    select_value (self, value);
  }
}

/* The area that was last selected is the one to paint with. */
static void
follow_selection (WwBrushTool *self)
{
  WwEntityRef selection = ww_viewer_get_selection (ww_tool_get_viewer (WW_TOOL (self)));

  if (selection.id != WW_NONE && ww_table_holds_areas (selection.table)) {
    guint item = 0;

    while (self->tables[item] != selection.table)
      item++;
    gtk_drop_down_set_selected (self->brush, item);
    select_value (self, selection.id);
  }
}

static WwMap *
apply_stroke (const WwMap *map, gpointer stroke, WwJob *job, GError **error)
{
  return ww_map_get_terrain (map) != NULL ? ww_stroke_apply (stroke, map) : ww_map_copy (map);
}

/* The stroke and its points are allocated as one block, so g_free() frees both. */
static WwStroke *
copy_stroke (WwBrushTool *self)
{
  int count = (int) self->points->len;
  WwStroke *stroke = g_malloc (sizeof *stroke + (count + 1) * sizeof (WwPoint));
  WwPoint *points = memcpy (stroke + 1, self->points->data, count * sizeof *points);

  points[count] = self->pointer;
  *stroke = (WwStroke){ .brush = get_brush (self),
                        .value = self->painted,
                        .radius = (float) gtk_adjustment_get_value (self->radius),
                        .follow = gtk_check_button_get_active (self->follow),
                        .natural = gtk_check_button_get_active (self->natural),
                        .points = points,
                        .n_points = count + 1,
                        .table = self->for_owners ? get_table (self) : WW_N_TABLES };
  return stroke;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwBrushTool *self = WW_BRUSH_TOOL (tool);
  float spacing = get_brush (self) == WW_BRUSH_RIVER
                      ? ww_tool_measure (tool, RIVER_SPACING)
                      : POINT_SPACING * (float) gtk_adjustment_get_value (self->radius);

  self->pointer = p;
  if (self->points->len == 0 ||
      ww_point_distance (g_array_index (self->points, WwPoint, self->points->len - 1), p) >=
          spacing) {
    g_array_append_val (self->points, p);
    ww_session_preview (ww_tool_get_session (tool), apply_stroke, copy_stroke (self), g_free);
  }
}

/* Painting owners with none of their layers on would seem to do nothing. */
static void
show_owners (WwBrushTool *self)
{
  const WwAreaKind *area = ww_table_get_area_kind (get_table (self));
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (!ww_view_shows (map->view, area->borders_layer)) {
    ww_tool_show_layer (map,
                        area->fill_layer != WW_N_LAYERS ? area->fill_layer : area->borders_layer);
    ww_session_commit (session, map, _ ("Change Layers"), NULL);
  }
}

static void
on_preview_shown (WwBrushTool *self)
{
  self->n_shown = self->n_coming;
  self->n_coming = self->points->len;
}

static int
find_owner (WwBrushTool *self, const WwTerrain *terrain, WwPoint p)
{
  const int *owners = terrain->cells.all[ww_table_get_column (get_table (self))];

  return owners[ww_mesh_find_cell (terrain->mesh, p)];
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwBrushTool *self = WW_BRUSH_TOOL (tool);
  WwSession *session = ww_tool_get_session (tool);
  const WwTerrain *terrain = ww_map_get_terrain (ww_session_get_map (session));

  if (terrain == NULL) {
    ww_session_notify (session, _ ("There is no land to paint. Choose “Generate Terrain” under "
                                   "“Edit Map” in the menu first"));
    return FALSE;
  }
  self->painted =
      get_value (self) == AS_AT_START ? find_owner (self, terrain, p) : get_value (self);
  if (get_value (self) == AS_AT_START && self->painted == WW_NONE) {
    ww_session_notify (session,
                       _ ("Begin on the land that is to grow, and drag across its border"));
    return FALSE;
  }
  self->n_shown = self->n_coming = 0;
  if (self->for_owners)
    show_owners (self);
  drag (tool, p);
  return TRUE;
}

static void
release (WwTool *tool)
{
  WwBrushTool *self = WW_BRUSH_TOOL (tool);
  WwStroke *stroke = copy_stroke (self);

  ww_session_run (ww_tool_get_session (tool), ww_stroke_get_label (stroke), apply_stroke, stroke,
                  g_free);
  g_array_set_size (self->points, 0);
}

static void
cancel (WwTool *tool)
{
  if (WW_BRUSH_TOOL (tool)->points->len > 0)
    ww_session_drop_preview (ww_tool_get_session (tool));
  g_array_set_size (WW_BRUSH_TOOL (tool)->points, 0);
}

static WwColor
paint_color (WwBrushTool *self)
{
  const WwArea *area = self->for_owners ? ww_table_find (get_owners (self), self->painted) : NULL;

  if (get_brush (self) == WW_BRUSH_LANDFORM)
    return ww_landforms[self->painted].color;
  if (get_brush (self) == WW_BRUSH_BIOME)
    return ww_biomes[self->painted].color;
  return area != NULL && area->color != 0 ? area->color : 0xffffff;
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwBrushTool *self = WW_BRUSH_TOOL (tool);
  WwCanvas *canvas = ww_tool_get_canvas (tool);
  float radius = get_brush (self) == WW_BRUSH_RIVER
                     ? ww_tool_measure (tool, 3)
                     : (float) gtk_adjustment_get_value (self->radius);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint pointer;

  if (self->points->len > 0) {
    guint first = self->n_shown - MIN (self->n_shown, TRAIL_OVERLAP);

    g_array_append_vals (path->points, &g_array_index (self->points, WwPoint, first),
                         self->points->len - first);
    ww_path_add_figure (path, &self->pointer, 1, FALSE);
    ww_overlay_draw_path (ww_canvas_get_camera (canvas), snapshot, path,
                          (WwInk){ paint_color (self), 0.22f },
                          2 * radius / ww_tool_measure (tool, 1), FALSE);
    ww_path_clear (path);
    ww_path_add_circle (path, self->pointer, radius);
  } else if (ww_tool_get_pointer (tool, &pointer)) {
    ww_path_add_circle (path, pointer, radius);
  }
  ww_tool_outline (tool, snapshot, path);
}

static void
list_area_kinds (WwBrushTool *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int count = 0;

  WW_FOR_EACH_AREA_KIND (kind) {
    self->tables[count++] = kind;
    gtk_string_list_append (names, _ (ww_entity_classes[kind].label));
  }
  gtk_drop_down_set_model (self->brush, G_LIST_MODEL (names));
}

static void
attach (WwTool *tool)
{
  static const WwChoice brushes[] = {
    [WW_BRUSH_LANDFORM] = { NULL, N_ ("Landform") }, [WW_BRUSH_RAISE] = { NULL, N_ ("Raise") },
    [WW_BRUSH_LOWER] = { NULL, N_ ("Lower") },       [WW_BRUSH_SMOOTH] = { NULL, N_ ("Smooth") },
    [WW_BRUSH_BIOME] = { NULL, N_ ("Biome") },       [WW_BRUSH_RIVER] = { NULL, N_ ("River") },
    [WW_BRUSH_ERASE] = { NULL, N_ ("Eraser") },
  };
  WwBrushTool *self = WW_BRUSH_TOOL (tool);

  if (self->for_owners) {
    list_area_kinds (self);
    g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (refresh_owners),
                             self, G_CONNECT_SWAPPED);
    g_signal_connect_object (ww_tool_get_viewer (tool), "selected", G_CALLBACK (follow_selection),
                             self, G_CONNECT_SWAPPED);
  } else {
    ww_drop_down_fill (self->brush, &(WwChoices) WW_CHOICES (brushes), WW_BRUSH_LANDFORM,
                       WW_BRUSH_ERASE);
  }
  list_values (self);
  g_signal_connect_object (ww_tool_get_session (tool), "shown", G_CALLBACK (on_preview_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->brush, "notify::selected", G_CALLBACK (list_values), self,
                           G_CONNECT_SWAPPED);
}

void
ww_brush_tool_use_for_owners (WwBrushTool *self)
{
  g_return_if_fail (WW_IS_BRUSH_TOOL (self));

  self->for_owners = TRUE;
  gtk_adjustment_set_value (self->radius, 20);
}

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return WW_BRUSH_TOOL (tool)->radius;
}

static void
ww_brush_tool_finalize (GObject *object)
{
  WwBrushTool *self = WW_BRUSH_TOOL (object);

  g_array_unref (self->values);
  g_array_unref (self->points);
  g_clear_pointer (&self->listed, ww_table_unref);
  G_OBJECT_CLASS (ww_brush_tool_parent_class)->finalize (object);
}

static void
ww_brush_tool_class_init (WwBrushToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_brush_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->follows_pointer = TRUE;
  tool_class->attach = attach;
  tool_class->get_radius = get_radius;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  tool_class->needs = WW_CAPABILITY_FREE_PLACEMENT;
  WW_TEMPLATE (klass, "brush-tool");
  WW_CHILD (klass, WwBrushTool, brush);
  WW_CHILD (klass, WwBrushTool, value);
  WW_CHILD (klass, WwBrushTool, sizing);
  WW_CHILD (klass, WwBrushTool, radius);
  WW_CHILD (klass, WwBrushTool, natural);
  WW_CHILD (klass, WwBrushTool, follow);
}

static void
ww_brush_tool_init (WwBrushTool *self)
{
  self->values = g_array_new (FALSE, FALSE, sizeof (int));
  self->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
