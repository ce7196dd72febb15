#include "app/tools/ww-stamp-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-brush-size.h"
#include "app/tools/ww-grip.h"
#include "app/tools/ww-symbol-button.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "model/ww-plan.h"

#define FIRST_SYMBOL "ship"
#define FIRST_FURNISHING "barrel"
#define FIRST_RADIUS 40 /* map units */
#define FURNISHING_RADIUS (WW_PLAN_SQUARE / 2.)
#define LEAST_STROKE 0.5f /* of a stamp's size; a shorter drag is a click */

struct _WwStampTool {
  WwTool parent_instance;

  WwSymbolButton *symbol;
  WwBrushSize *size;
  GtkWidget *own;
  GtkDropDown *role;

  WwGrip grip;
  GArray *points;
  gboolean strews;     /* the drag has gone far enough for that */
  gboolean has_chosen; /* a symbol */
  gboolean showing;    /* the controls are being set from the map */
};

G_DEFINE_FINAL_TYPE (WwStampTool, ww_stamp_tool, WW_TYPE_TOOL)

typedef struct {
  WwStamp *stamp;
  GArray *points;
  WwMap *library;
} Strewing;

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return ww_brush_size_get_radius (WW_STAMP_TOOL (tool)->size);
}

static WwStamp *
new_stamp (WwStampTool *self, WwPoint at)
{
  WwStamp *stamp = ww_record_new (&ww_stamp_schema);

  ww_set_text (&stamp->symbol, ww_symbol_button_get_symbol (self->symbol));
  /* Like a secret door, a trap is hidden from the players until they find it. */
  stamp->known = g_strcmp0 (stamp->symbol, "trap") != 0;
  stamp->size = ww_stamp_limit_size (2 * gtk_adjustment_get_value (get_radius (WW_TOOL (self))));
  stamp->x = at.x;
  stamp->y = at.y;
  return stamp;
}

static Strewing *
strewing_new (WwStampTool *self)
{
  Strewing strewing = { .stamp = new_stamp (self, (WwPoint){ 0, 0 }),
                        .points = g_array_copy (self->points),
                        .library = ww_map_ref (ww_symbol_button_get_library (self->symbol)) };

  return g_memdup2 (&strewing, sizeof strewing);
}

static void
strewing_free (gpointer data)
{
  g_autofree Strewing *strewing = data;

  ww_record_unref (strewing->stamp);
  g_array_unref (strewing->points);
  ww_map_unref (strewing->library);
}

static WwMap *
strew (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Strewing *strewing = data;
  WwMap *strewn = ww_map_copy (map);

  ww_edit_scatter_stamps (strewn, strewing->stamp, (const WwPoint *) strewing->points->data,
                          (int) strewing->points->len);
  ww_edit_adopt_assets (strewn, strewing->library);
  return strewn;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwStampTool *self = WW_STAMP_TOOL (tool);

  if (!ww_grip_press (&self->grip, tool, p))
    g_array_append_val (self->points, p);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwStampTool *self = WW_STAMP_TOOL (tool);

  if (ww_grip_drag (&self->grip, tool, p))
    return;
  g_array_append_val (self->points, p);
  self->strews |= ww_point_distance (g_array_index (self->points, WwPoint, 0), p) >
                  LEAST_STROKE * 2 * gtk_adjustment_get_value (get_radius (tool));
  if (self->strews)
    ww_session_preview (ww_tool_get_session (tool), strew, strewing_new (self), strewing_free);
}

static void
put_one (WwStampTool *self, WwPoint at)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwStamp) stamp = new_stamp (self, at);

  if (!ww_rect_contains (ww_map_get_bounds (map), at))
    return;

  int id = ww_edit_add_stamp (map, stamp);

  ww_edit_adopt_assets (map, ww_symbol_button_get_library (self->symbol));
  ww_session_commit (session, map, _ ("Add Stamp"), NULL);
  ww_viewer_select (ww_tool_get_viewer (WW_TOOL (self)), WW_TABLE_STAMPS, id);
}

static void
end_stroke (WwStampTool *self)
{
  g_array_set_size (self->points, 0);
  self->strews = FALSE;
}

static void
release (WwTool *tool)
{
  WwStampTool *self = WW_STAMP_TOOL (tool);

  if (ww_grip_release (&self->grip, tool))
    return;
  if (self->strews)
    ww_session_run (ww_tool_get_session (tool), _ ("Add Stamps"), strew, strewing_new (self),
                    strewing_free);
  else
    put_one (self, g_array_index (self->points, WwPoint, 0));
  end_stroke (self);
}

static void
cancel (WwTool *tool)
{
  WwStampTool *self = WW_STAMP_TOOL (tool);

  if (self->strews)
    ww_session_drop_preview (ww_tool_get_session (tool));
  ww_grip_cancel (&self->grip, tool);
  end_stroke (self);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwStampTool *self = WW_STAMP_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint pointer;

  if (ww_tool_get_pointer (tool, &pointer) && ww_grip_get_cursor (tool, pointer) == NULL) {
    ww_path_add_circle (path, pointer, (float) gtk_adjustment_get_value (get_radius (tool)));
    ww_tool_outline (tool, snapshot, path);
  }
  ww_grip_draw (&self->grip, tool, snapshot);
}

/* The picture of the user's own that is in hand, as @map has it; or NULL. */
static const WwAsset *
find_asset (WwStampTool *self, const WwMap *map)
{
  return ww_map_find_asset (map, ww_symbol_button_get_symbol (self->symbol));
}

static void
show_asset (WwStampTool *self)
{
  const WwAsset *asset = find_asset (self, ww_tool_get_map (WW_TOOL (self)));

  self->showing = TRUE;
  if (asset != NULL)
    gtk_drop_down_set_selected (self->role, asset->role);
  self->showing = FALSE;
  gtk_widget_set_visible (self->own, asset != NULL);
}

static void
on_changed (WwStampTool *self)
{
  ww_symbol_button_forget_removed (self->symbol, FIRST_SYMBOL);
  show_asset (self);
}

static void
on_role_chosen (WwStampTool *self)
{
  if (self->showing)
    return;

  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwAsset *asset = ww_map_edit_entity (map, WW_TABLE_ASSETS, find_asset (self, map)->entity.id);

  asset->role = (int) gtk_drop_down_get_selected (self->role);
  ww_session_commit (session, map, _ ("Change the Use of a Picture"), NULL);
  if (asset->role != WW_ASSET_SYMBOL && !ww_styles[map->view->style].has_symbols)
    ww_session_notify (
        session,
        _ ("The picture is used this way only in the Parchment, Ink and Watercolour styles"));
}

static void
remove_picture (WwStampTool *self)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_edit_remove (map, WW_TABLE_ASSETS, find_asset (self, map)->entity.id);
  ww_session_commit (session, map, _ ("Remove Picture"), NULL);
}

/* Nobody wants a ship in a crypt, or a barrel at sea, unless they chose it. */
static void
choose (WwTool *tool)
{
  WwSymbolButton *button = WW_STAMP_TOOL (tool)->symbol;
  gboolean indoors = ww_map_has_rooms (ww_tool_get_map (tool));

  if (!WW_STAMP_TOOL (tool)->has_chosen)
    ww_symbol_button_set_symbol (button, indoors ? FIRST_FURNISHING : FIRST_SYMBOL);
  if (gtk_adjustment_get_value (get_radius (tool)) == (indoors ? FIRST_RADIUS : FURNISHING_RADIUS))
    gtk_adjustment_set_value (get_radius (tool), indoors ? FURNISHING_RADIUS : FIRST_RADIUS);
}

static void
note_choice (WwStampTool *self)
{
  self->has_chosen = TRUE;
}

static void
attach (WwTool *tool)
{
  WwStampTool *self = WW_STAMP_TOOL (tool);

  ww_symbol_button_attach (self->symbol, ww_tool_get_session (tool));
  g_signal_connect_swapped (self->symbol, "chosen", G_CALLBACK (note_choice), self);
  ww_brush_size_attach (self->size, ww_tool_get_session (tool), FIRST_RADIUS);
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

void
ww_stamp_tool_add_art (WwStampTool *self, const char *const *paths)
{
  g_return_if_fail (WW_IS_STAMP_TOOL (self));

  ww_symbol_button_add_art (self->symbol, paths);
}

static void
ww_stamp_tool_finalize (GObject *object)
{
  g_array_unref (WW_STAMP_TOOL (object)->points);
  G_OBJECT_CLASS (ww_stamp_tool_parent_class)->finalize (object);
}

static void
ww_stamp_tool_class_init (WwStampToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_stamp_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->follows_pointer = TRUE;
  tool_class->get_cursor = ww_grip_get_cursor;
  tool_class->attach = attach;
  tool_class->choose = choose;
  tool_class->get_radius = get_radius;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  g_type_ensure (WW_TYPE_BRUSH_SIZE);
  g_type_ensure (WW_TYPE_SYMBOL_BUTTON);
  WW_TEMPLATE (klass, "stamp-tool");
  WW_CHILD (klass, WwStampTool, symbol);
  WW_CHILD (klass, WwStampTool, size);
  WW_CHILD (klass, WwStampTool, own);
  WW_CHILD (klass, WwStampTool, role);
  WW_CALLBACK (klass, show_asset);
  WW_CALLBACK (klass, on_role_chosen);
  WW_CALLBACK (klass, remove_picture);
}

static void
ww_stamp_tool_init (WwStampTool *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->role, &ww_asset_role_choices, 0, WW_N_ASSET_ROLES - 1);
  self->showing = FALSE;
  ww_symbol_button_set_symbol (self->symbol, FIRST_SYMBOL);
}
