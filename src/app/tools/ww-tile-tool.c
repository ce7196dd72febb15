#include "app/tools/ww-tile-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-tile-choice.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-tile-edits.h"
#include "formats/wwmap/ww-tiles-json.h"
#include "render/ww-thumbnail.h"

#define LARGEST_GHOST 1024. /* pixels */
#define GHOST_OPACITY 0.8

/* The shapes come first. */
typedef enum {
  PICK = WW_TILE_SHAPE_FILL + 1,
  SELECT,
  N_MODES,
} Mode;

struct _WwTileTool {
  WwTool parent_instance;

  GtkBox *modes;
  GtkAdjustment *size;
  GtkWidget *sizing;
  GtkLabel *hint;
  GtkToggleButton *buttons[N_MODES];

  int mode;
  GArray *points; /* of the drag */
  gboolean has_selection;
  WwTileRect selection;
  WwTiles *piece; /* that is being pasted */
  GdkTexture *ghost;
};

G_DEFINE_FINAL_TYPE (WwTileTool, ww_tile_tool, WW_TYPE_TOOL)

static const struct {
  const char *icon, *name, *hint;
} modes[N_MODES] = {
  [WW_TILE_SHAPE_BRUSH] = { "ww-freehand-symbolic", N_ ("Brush"), N_ ("Drag to paint.") },
  [WW_TILE_SHAPE_LINE] = { "ww-line-symbolic", N_ ("Line"),
                           N_ ("Drag from one end to the other.") },
  [WW_TILE_SHAPE_RECTANGLE] = { "ww-rectangle-symbolic", N_ ("Rectangle"),
                                N_ ("Drag from corner to corner.") },
  [WW_TILE_SHAPE_FRAME] = { "ww-frame-symbolic", N_ ("Frame"), N_ ("Drag from corner to corner.") },
  [WW_TILE_SHAPE_FILL] = { "ww-fill-symbolic", N_ ("Fill"),
                           N_ ("Click to fill all connected tiles of the same kind.") },
  [PICK] = { "ww-pick-symbolic", N_ ("Pick"),
             N_ ("Click a tile on the map to paint with that kind of tile.") },
  [SELECT] = { "ww-marquee-symbolic", N_ ("Select Tiles"), N_ ("Drag to select, and then copy.") },
};

typedef struct {
  WwTileStroke stroke;
  WwTile points[];
} Stroke;

static WwTileChoice
get_choice (WwTileTool *self)
{
  return ww_tile_choice_get (GTK_WIDGET (self), ww_tool_get_map (WW_TOOL (self)));
}

static WwTile
get_point (WwTileTool *self, gboolean last)
{
  return g_array_index (self->points, WwTile, last ? self->points->len - 1 : 0);
}

static Stroke *
copy_stroke (WwTileTool *self)
{
  WwTileChoice choice = get_choice (self);
  Stroke *copy = g_malloc (sizeof *copy + self->points->len * sizeof (WwTile));

  memcpy (copy->points, self->points->data, self->points->len * sizeof (WwTile));
  copy->stroke = (WwTileStroke){ .shape = self->mode,
                                 .layer = choice.layer,
                                 .id = choice.value,
                                 .size = (int) gtk_adjustment_get_value (self->size),
                                 .points = copy->points,
                                 .n_points = (int) self->points->len };
  return copy;
}

static WwMap *
apply_stroke (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  WwMap *painted = ww_map_copy (map);

  if (ww_map_get_tiles (map) != NULL)
    ww_edit_paint_tiles (painted, &((const Stroke *) data)->stroke);
  return painted;
}

static void
show_mode (WwTileTool *self)
{
  gtk_label_set_text (self->hint,
                      self->piece != NULL
                          ? _ ("Click to place the copied tiles, or press Escape to cancel.")
                          : _ (modes[self->mode].hint));
  gtk_widget_set_sensitive (self->sizing,
                            self->mode <= WW_TILE_SHAPE_LINE || self->mode == WW_TILE_SHAPE_FRAME);
}

static void
drop_piece (WwTileTool *self)
{
  g_clear_pointer (&self->piece, ww_tiles_unref);
  g_clear_object (&self->ghost);
  show_mode (self);
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwTileTool *self = WW_TILE_TOOL (tool);
  WwTile tile = ww_point_to_tile (p);

  if (self->points->len > 0 && ww_tile_equal (get_point (self, TRUE), tile))
    return;
  g_array_append_val (self->points, tile);
  if (self->piece != NULL)
    return;
  if (self->mode == SELECT) {
    self->selection = ww_tile_rect_between (get_point (self, FALSE), tile);
    self->has_selection = TRUE;
  } else if (self->mode < WW_TILE_SHAPE_FILL) {
    ww_session_preview (ww_tool_get_session (tool), apply_stroke, copy_stroke (self), g_free);
  }
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  if (get_choice (WW_TILE_TOOL (tool)).layer == WW_NONE) {
    ww_session_notify (ww_tool_get_session (tool),
                       _ ("This map has no layer of tiles. Add one in Tiled"));
    return FALSE;
  }
  drag (tool, p);
  return TRUE;
}

/* The piece is centred on the pointer. */
static WwTileRect
place_piece (WwTileTool *self, WwTile tile)
{
  WwTile corner = { tile.x - (self->piece->columns - 1) / 2, tile.y - (self->piece->rows - 1) / 2 };

  return (WwTileRect){ corner.x, corner.y, corner.x + self->piece->columns - 1,
                       corner.y + self->piece->rows - 1 };
}

static void
put_piece_down (WwTileTool *self, WwTile tile)
{
  g_autoptr (WwMap) map = ww_map_copy (ww_tool_get_map (WW_TOOL (self)));
  WwTileRect rect = place_piece (self, tile);

  ww_edit_paste_tiles (map, self->piece, get_choice (self).layer, (WwTile){ rect.x0, rect.y0 });
  ww_session_commit (ww_tool_get_session (WW_TOOL (self)), map, _ ("Paste"), NULL);
  self->selection = rect;
  drop_piece (self);
}

static void
release (WwTool *tool)
{
  WwTileTool *self = WW_TILE_TOOL (tool);
  WwTile tile = get_point (self, TRUE);
  WwTileChoice picked = { .layer = get_choice (self).layer };

  picked.value =
      ww_tiles_get_in (ww_tool_get_map (WW_TOOL (self))->ground.tiles, picked.layer, tile);
  if (self->piece != NULL)
    put_piece_down (self, tile);
  else if (self->mode == PICK && picked.value != WW_NONE)
    ww_tile_choice_set (GTK_WIDGET (self), picked);
  else if (self->mode < PICK)
    ww_session_run (ww_tool_get_session (tool), _ ("Paint Tiles"), apply_stroke, copy_stroke (self),
                    g_free);
  g_array_set_size (self->points, 0);
}

static void
cancel (WwTool *tool)
{
  WwTileTool *self = WW_TILE_TOOL (tool);

  if (self->points->len > 0)
    ww_session_drop_preview (ww_tool_get_session (tool));
  g_array_set_size (self->points, 0);
  self->has_selection = FALSE;
  drop_piece (self);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwTileTool *self = WW_TILE_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint p;
  gboolean hovering = ww_tool_get_pointer (tool, &p) || self->points->len > 0;
  WwTile tile = self->points->len > 0 ? get_point (self, TRUE) : ww_point_to_tile (p);
  int size =
      gtk_widget_get_sensitive (self->sizing) ? (int) gtk_adjustment_get_value (self->size) : 1;
  WwRect rect = ww_tile_rect_to_map (self->piece != NULL ? place_piece (self, tile)
                                                         : ww_tile_brush_get_rect (tile, size));

  if (hovering && self->ghost != NULL) {
    const WwCamera *camera = ww_canvas_get_camera (ww_tool_get_canvas (tool));
    graphene_point_t from = ww_camera_to_widget (camera, (WwPoint){ rect.x0, rect.y0 }),
                     to = ww_camera_to_widget (camera, (WwPoint){ rect.x1, rect.y1 });

    gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
    gtk_snapshot_append_texture (
        snapshot, self->ghost, &GRAPHENE_RECT_INIT (from.x, from.y, to.x - from.x, to.y - from.y));
    gtk_snapshot_pop (snapshot);
  }
  if (hovering)
    ww_path_add_rect (path, rect);
  if (self->has_selection && self->mode == SELECT)
    ww_path_add_rect (path, ww_tile_rect_to_map (self->selection));
  ww_tool_outline (tool, snapshot, path);
}

void
ww_tile_tool_copy (WwTileTool *self)
{
  g_return_if_fail (WW_IS_TILE_TOOL (self));

  const WwTiles *tiles = ww_tool_get_map (WW_TOOL (self))->ground.tiles;
  WwTileRect rect = ww_tile_rect_intersect (self->selection, ww_tiles_get_rect (tiles));
  WwSession *session = ww_tool_get_session (WW_TOOL (self));

  if (!self->has_selection || rect.x0 > rect.x1 || rect.y0 > rect.y1) {
    gtk_toggle_button_set_active (self->buttons[SELECT], TRUE);
    ww_session_notify (session, _ ("Drag over the tiles to copy first"));
    return;
  }

  g_autoptr (WwTiles) layer = ww_tiles_get_layer (tiles, MAX (get_choice (self).layer, 0));
  g_autoptr (WwTiles) piece = ww_tiles_cut (layer, rect, WW_NONE);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_tiles_write (piece, FALSE, writer);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), writer->text->str);
  ww_session_notify (session, _ ("Copied %d × %d tiles"), piece->columns, piece->rows);
}

static GdkTexture *
draw_ghost (const WwMap *onto, const WwTiles *piece, int layer)
{
  WwTiles *tiles = ww_tiles_new (piece->columns, piece->rows, WW_NONE);

  ww_tiles_set_layer (tiles, layer, piece);

  g_autoptr (WwMap) map = ww_map_new_tile_map (onto->tile_map->role, tiles, onto->ground.rules);
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  double scale = MIN (LARGEST_GHOST / MAX (map->info->width, map->info->height), 1);

  return ww_texture_take_surface (
      ww_render_thumbnail (scene, scene->bounds, (int) ceil (map->info->width * scale),
                           (int) ceil (map->info->height * scale), 1, WW_TABLE_NATIONS, WW_NONE));
}

static void
take_clipboard (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WwTileTool) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL ||
      ww_map_get_tiles (ww_tool_get_map (WW_TOOL (self))) == NULL)
    return;
  drop_piece (self);
  self->piece =
      text != NULL
          ? ww_tiles_parse (
                text, ww_rules_get_highest_value (ww_tool_get_map (WW_TOOL (self))->ground.rules),
                NULL)
          : NULL;
  if (self->piece == NULL)
    ww_session_notify (ww_tool_get_session (WW_TOOL (self)),
                       _ ("The clipboard holds no rows of tiles, such as [[0,1],[3,4]]"));
  else
    self->ghost = draw_ghost (ww_tool_get_map (WW_TOOL (self)), self->piece,
                              MAX (get_choice (self).layer, 0));
  show_mode (self);
  gtk_widget_queue_draw (GTK_WIDGET (ww_tool_get_canvas (WW_TOOL (self))));
}

void
ww_tile_tool_paste (WwTileTool *self)
{
  g_return_if_fail (WW_IS_TILE_TOOL (self));

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, take_clipboard,
                                 g_object_ref (self));
}

void
ww_tile_tool_prepare_to_paint (WwTileTool *self)
{
  g_return_if_fail (WW_IS_TILE_TOOL (self));

  if (self->mode >= PICK)
    gtk_toggle_button_set_active (self->buttons[WW_TILE_SHAPE_BRUSH], TRUE);
}

static void
on_mode_toggled (WwTileTool *self)
{
  for (int mode = 0; mode < N_MODES; mode++)
    if (gtk_toggle_button_get_active (self->buttons[mode]))
      self->mode = mode;
  drop_piece (self);
}

static GtkAdjustment *
get_radius (WwTool *tool)
{
  return WW_TILE_TOOL (tool)->size;
}

static void
choose (WwTool *tool)
{
  gtk_widget_activate_action (GTK_WIDGET (tool), "win.turn-to-page", "s", "palette");
}

static void
ww_tile_tool_finalize (GObject *object)
{
  WwTileTool *self = WW_TILE_TOOL (object);

  g_array_unref (self->points);
  g_clear_pointer (&self->piece, ww_tiles_unref);
  g_clear_object (&self->ghost);
  G_OBJECT_CLASS (ww_tile_tool_parent_class)->finalize (object);
}

static void
ww_tile_tool_class_init (WwTileToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_tile_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->needs = WW_CAPABILITY_TILES;
  tool_class->follows_pointer = TRUE;
  tool_class->choose = choose;
  tool_class->get_radius = get_radius;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "tile-tool");
  WW_CHILD (klass, WwTileTool, modes);
  WW_CHILD (klass, WwTileTool, size);
  WW_CHILD (klass, WwTileTool, sizing);
  WW_CHILD (klass, WwTileTool, hint);
}

static void
ww_tile_tool_init (WwTileTool *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (WwTile));
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_number_field_set_up (GTK_SPIN_BUTTON (self->sizing), TRUE);
  for (int mode = 0; mode < N_MODES; mode++) {
    self->buttons[mode] = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "icon-name", modes[mode].icon, "tooltip-text", _ (modes[mode].name),
        "group", mode > 0 ? self->buttons[0] : NULL, "active", mode == 0, NULL);
    ww_widget_set_name (self->buttons[mode], _ (modes[mode].name));
    gtk_box_append (self->modes, GTK_WIDGET (self->buttons[mode]));
  }
  for (int mode = 0; mode < N_MODES; mode++)
    g_signal_connect_swapped (self->buttons[mode], "toggled", G_CALLBACK (on_mode_toggled), self);
  show_mode (self);
}
