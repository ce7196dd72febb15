#include "app/tools/ww-fog-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-brush-size.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-room-fog.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-grid-sets.h"
#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"

#define POINT_SPACING 0.15f /* of the radius */
#define CELL_SPACING 4      /* widget units */
#define REVEALING_TINT 0xffffff
#define HIDING_TINT 0x101820
#define FIRST_RADIUS 60 /* map units */

struct _WwFogTool {
  WwTool parent_instance;

  GtkToggleButton *hide, *see;
  WwBrushSize *size;

  GArray *points;
  WwPoint pointer; /* while dragging */
  WwGrid *grid;    /* that the stroke snaps to, or NULL */
  GArray *cells;   /* the numbers that it has taken, if it does */
};

G_DEFINE_FINAL_TYPE (WwFogTool, ww_fog_tool, WW_TYPE_TOOL)

typedef struct {
  WwCellFog state;
  float radius;
  int n_points;
  WwPoint points[];
} Stroke;

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return ww_brush_size_get_radius (WW_FOG_TOOL (tool)->size);
}

/* In a dungeon, the tool takes whole rooms. */
static gboolean
takes_rooms (WwFogTool *self)
{
  return ww_map_has_rooms (ww_tool_get_map (WW_TOOL (self)));
}

static WwCellFog
get_state (WwFogTool *self)
{
  if (gtk_toggle_button_get_active (self->hide))
    return WW_CELL_HIDDEN;
  return gtk_toggle_button_get_active (self->see) ? WW_CELL_SEEN : WW_CELL_EXPLORED;
}

static Stroke *
copy_stroke (WwFogTool *self)
{
  int count = (int) self->points->len;
  Stroke *stroke = g_malloc (sizeof *stroke + (count + 1) * sizeof (WwPoint));

  stroke->state = get_state (self);
  stroke->radius = (float) gtk_adjustment_get_value (get_radius (WW_TOOL (self)));
  stroke->n_points = count + 1;
  memcpy (stroke->points, self->points->data, count * sizeof (WwPoint));
  stroke->points[count] = self->pointer;
  return stroke;
}

static WwMap *
apply_stroke (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Stroke *stroke = data;
  WwMap *fogged = ww_map_copy (map);

  if (ww_map_has_rooms (map))
    ww_edit_set_room_fog (fogged, stroke->points, stroke->n_points, stroke->state);
  else
    ww_edit_brush_fog (fogged, stroke->state, stroke->points, stroke->n_points, stroke->radius);
  return fogged;
}

typedef struct {
  WwCellFog state;
  WwGrid *grid;
  GArray *numbers;
} CellStroke;

static void
cell_stroke_free (gpointer data)
{
  CellStroke *stroke = data;

  ww_grid_unref (stroke->grid);
  g_array_unref (stroke->numbers);
  g_free (stroke);
}

static WwMap *
apply_cell_stroke (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const CellStroke *stroke = data;
  WwMap *fogged = ww_map_copy (map);

  ww_edit_set_cell_fog (fogged, stroke->grid, stroke->numbers, stroke->state);
  return fogged;
}

/* The cells are only tinted until the release, so there is nothing to preview. */
static void
take_cells (WwFogTool *self, WwPoint p)
{
  if (self->points->len > 0 &&
      ww_point_distance (g_array_index (self->points, WwPoint, self->points->len - 1), p) <
          ww_tool_measure (WW_TOOL (self), CELL_SPACING))
    return;
  g_array_append_val (self->points, p);
  g_clear_pointer (&self->cells, g_array_unref);
  self->cells = ww_grid_list_along (self->grid, (const WwPoint *) self->points->data,
                                    (int) self->points->len);
}

static void
end_stroke (WwFogTool *self)
{
  g_array_set_size (self->points, 0);
  g_clear_pointer (&self->grid, ww_grid_unref);
  g_clear_pointer (&self->cells, g_array_unref);
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwFogTool *self = WW_FOG_TOOL (tool);

  self->pointer = p;
  if (self->grid != NULL) {
    take_cells (self, p);
  } else if (self->points->len == 0 ||
             ww_point_distance (g_array_index (self->points, WwPoint, self->points->len - 1), p) >=
                 POINT_SPACING * (takes_rooms (self)
                                      ? WW_PLAN_SQUARE
                                      : gtk_adjustment_get_value (get_radius (tool)))) {
    g_array_append_val (self->points, p);
    ww_session_preview (ww_tool_get_session (tool), apply_stroke, copy_stroke (self), g_free);
  }
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  const WwGrid *grid = ww_tool_get_snap_grid (tool);

  if (grid == NULL && ww_map_snaps_to_grid (ww_tool_get_map (tool)))
    return FALSE;
  if (grid != NULL)
    WW_FOG_TOOL (tool)->grid = ww_grid_ref ((WwGrid *) grid);
  ww_canvas_show_layer (ww_tool_get_canvas (tool), WW_LAYER_FOG);
  drag (tool, p);
  return TRUE;
}

static void
release (WwTool *tool)
{
  static const char *const names[] = { [WW_CELL_HIDDEN] = N_ ("Hide"),
                                       [WW_CELL_SEEN] = N_ ("Reveal Terrain"),
                                       [WW_CELL_EXPLORED] = N_ ("Reveal") };
  WwFogTool *self = WW_FOG_TOOL (tool);
  WwSession *session = ww_tool_get_session (tool);
  const char *name = _ (names[get_state (self)]);

  if (self->grid == NULL) {
    ww_session_run (session, name, apply_stroke, copy_stroke (self), g_free);
  } else if (self->cells->len > 0) {
    CellStroke stroke = { get_state (self), g_steal_pointer (&self->grid),
                          g_steal_pointer (&self->cells) };

    ww_session_run (session, name, apply_cell_stroke, g_memdup2 (&stroke, sizeof stroke),
                    cell_stroke_free);
  }
  end_stroke (self);
}

static void
cancel (WwTool *tool)
{
  if (WW_FOG_TOOL (tool)->points->len > 0)
    ww_session_drop_preview (ww_tool_get_session (tool));
  end_stroke (WW_FOG_TOOL (tool));
}

/* In Players' View the scene has only what is revealed, so the outline gives nothing away. */
static void
outline_pointed_room (WwTool *tool, GtkSnapshot *snapshot)
{
  const WwScene *scene = ww_canvas_get_scene (ww_tool_get_canvas (tool));
  WwPoint pointer;

  if (scene == NULL || !ww_tool_get_pointer (tool, &pointer))
    return;

  const WwFloors *floors = ww_structures_get_floors (ww_linework_get_structures (scene->linework));
  g_autoptr (GArray) pieces = ww_floors_list_room (floors, scene->map, pointer);
  g_autoptr (WwPath) path = ww_path_new ();

  for (guint i = 0; i < pieces->len; i++)
    ww_path_add_figure (
        path, WW_POINTS (ww_rings_get (floors->rings, g_array_index (pieces, int, i))), TRUE);
  ww_tool_outline (tool, snapshot, path);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwFogTool *self = WW_FOG_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint centre = self->pointer;

  if (takes_rooms (self)) {
    outline_pointed_room (tool, snapshot);
    return;
  }
  if (self->cells != NULL && self->grid == ww_tool_get_snap_grid (tool))
    ww_tool_tint_cells (tool, snapshot, self->cells,
                        get_state (self) == WW_CELL_HIDDEN ? HIDING_TINT : REVEALING_TINT);
  ww_tool_outline_pointed_cell (tool, snapshot);
  if (ww_map_snaps_to_grid (ww_tool_get_map (tool)))
    return;
  if (self->points->len > 0 || ww_tool_get_pointer (tool, &centre))
    ww_path_add_circle (path, centre,
                        (float) gtk_adjustment_get_value (get_radius (WW_TOOL (self))));
  ww_tool_outline (tool, snapshot, path);
}

static void
fill (WwFogTool *self, gboolean hide)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_edit_set_all_fog (map, hide ? WW_CELL_HIDDEN : WW_CELL_EXPLORED);
  ww_tool_show_layer (map, WW_LAYER_FOG);
  ww_session_commit (session, map, hide ? _ ("Hide All") : _ ("Reveal All"), NULL);
}

static void
hide_all (WwFogTool *self)
{
  fill (self, TRUE);
}

static void
reveal_all (WwFogTool *self)
{
  fill (self, FALSE);
}

static void
follow_snapping (WwFogTool *self, WwSession *session)
{
  gtk_widget_set_visible (GTK_WIDGET (self->size),
                          !ww_map_snaps_to_grid (ww_session_get_map (session)) &&
                              !takes_rooms (self));
  gtk_widget_set_visible (GTK_WIDGET (self->see),
                          !takes_rooms (self) || gtk_toggle_button_get_active (self->see));
}

static void
attach (WwTool *tool)
{
  ww_brush_size_attach (WW_FOG_TOOL (tool)->size, ww_tool_get_session (tool), FIRST_RADIUS);
  ww_tool_add_snap_button (tool);
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (follow_snapping),
                           tool, G_CONNECT_SWAPPED);
}

static void
ww_fog_tool_finalize (GObject *object)
{
  end_stroke (WW_FOG_TOOL (object));
  g_array_unref (WW_FOG_TOOL (object)->points);
  G_OBJECT_CLASS (ww_fog_tool_parent_class)->finalize (object);
}

static void
ww_fog_tool_class_init (WwFogToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_fog_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->follows_pointer = TRUE;
  tool_class->suits_players = TRUE;
  tool_class->get_radius = get_radius;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  tool_class->attach = attach;
  g_type_ensure (WW_TYPE_BRUSH_SIZE);
  WW_TEMPLATE (klass, "fog-tool");
  WW_CHILD (klass, WwFogTool, hide);
  WW_CHILD (klass, WwFogTool, see);
  WW_CHILD (klass, WwFogTool, size);
  WW_CALLBACK (klass, hide_all);
  WW_CALLBACK (klass, reveal_all);
}

static void
ww_fog_tool_init (WwFogTool *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
