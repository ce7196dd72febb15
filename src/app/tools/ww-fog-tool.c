#include "app/tools/ww-fog-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-brush-size.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-annotations.h"

#define POINT_SPACING 0.15f /* of the radius */
#define FIRST_RADIUS 60     /* map units */

struct _WwFogTool {
  WwTool parent_instance;

  GtkToggleButton *hide;
  WwBrushSize *size;

  GArray *points;
  WwPoint pointer; /* while dragging */
};

G_DEFINE_FINAL_TYPE (WwFogTool, ww_fog_tool, WW_TYPE_TOOL)

typedef struct {
  gboolean hide;
  float radius;
  int n_points;
  WwPoint points[];
} Stroke;

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return ww_brush_size_get_radius (WW_FOG_TOOL (tool)->size);
}

static Stroke *
copy_stroke (WwFogTool *self)
{
  int count = (int) self->points->len;
  Stroke *stroke = g_malloc (sizeof *stroke + (count + 1) * sizeof (WwPoint));

  stroke->hide = gtk_toggle_button_get_active (self->hide);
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

  ww_edit_paint_fog (fogged, stroke->hide, stroke->points, stroke->n_points, stroke->radius);
  return fogged;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwFogTool *self = WW_FOG_TOOL (tool);

  self->pointer = p;
  if (self->points->len == 0 ||
      ww_point_distance (g_array_index (self->points, WwPoint, self->points->len - 1), p) >=
          POINT_SPACING * gtk_adjustment_get_value (get_radius (WW_TOOL (self)))) {
    g_array_append_val (self->points, p);
    ww_session_preview (ww_tool_get_session (tool), apply_stroke, copy_stroke (self), g_free);
  }
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  ww_canvas_show_layer (ww_tool_get_canvas (tool), WW_LAYER_FOG);
  drag (tool, p);
  return TRUE;
}

static void
release (WwTool *tool)
{
  WwFogTool *self = WW_FOG_TOOL (tool);
  Stroke *stroke = copy_stroke (self);

  ww_session_run (ww_tool_get_session (tool), stroke->hide ? _ ("Hide") : _ ("Reveal"),
                  apply_stroke, stroke, g_free);
  g_array_set_size (self->points, 0);
}

static void
cancel (WwTool *tool)
{
  if (WW_FOG_TOOL (tool)->points->len > 0)
    ww_session_drop_preview (ww_tool_get_session (tool));
  g_array_set_size (WW_FOG_TOOL (tool)->points, 0);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwFogTool *self = WW_FOG_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint centre = self->pointer;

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

  ww_edit_fill_fog (map, hide);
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
attach (WwTool *tool)
{
  ww_brush_size_attach (WW_FOG_TOOL (tool)->size, ww_tool_get_session (tool), FIRST_RADIUS);
}

static void
ww_fog_tool_finalize (GObject *object)
{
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
