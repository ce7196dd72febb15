#include "app/tools/ww-walk-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-walk.h"

#define LEAST_WALKER 20.f /* widget units */
#define WALKER_DETAIL 4   /* times the sprite's pixels, to stay crisp when it is stretched */

struct _WwWalkTool {
  WwTool parent_instance;

  GtkLabel *outcome;
  GtkCheckButton *ignore_key, *keep;

  WwSnapshot *walked;  /* has what a test walk has explored and opened; or NULL */
  WwWalker *walker;    /* NULL until it is needed */
  gboolean travelling; /* the walker itself is having the session go to another map */
  gboolean lost;       /* the view has yet to find it */
  GdkTexture *figure;
};

G_DEFINE_FINAL_TYPE (WwWalkTool, ww_walk_tool, WW_TYPE_TOOL)

static WwSession *
get_session (WwWalkTool *self)
{
  return ww_tool_get_session (WW_TOOL (self));
}

/* The players see only what is in the document, so a walk in their view is no test. */
static gboolean
is_test (WwWalkTool *self)
{
  return !gtk_check_button_get_active (self->keep) &&
         !ww_viewer_is_for_players (ww_tool_get_viewer (WW_TOOL (self)));
}

/* The document as the walk has left it. */
static WwSnapshot *
dup_snapshot (WwWalkTool *self)
{
  const WwSnapshot *snapshot = ww_session_get_snapshot (get_session (self));

  return self->walked != NULL ? ww_edit_take_exploring (snapshot, self->walked)
                              : ww_snapshot_ref (snapshot);
}

static WwMap *
add_exploring (const WwMap *map, gpointer walked, WwJob *job, GError **error)
{
  g_autoptr (WwSnapshot) alone = ww_snapshot_new (map),
                         explored = ww_edit_take_exploring (alone, walked);

  return ww_map_ref (ww_snapshot_at (explored, 0));
}

/* A test walk is shown as a preview, for as long as this tool is. */
static void
show_test (WwWalkTool *self)
{
  if (self->walked != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) && is_test (self))
    ww_session_preview (get_session (self), add_exploring, ww_snapshot_ref (self->walked),
                        (GDestroyNotify) ww_snapshot_unref);
}

static void
hide_test (WwWalkTool *self)
{
  if (self->walked != NULL)
    ww_session_drop_preview (get_session (self));
}

/* Takes @walked, which may be NULL. */
static void
set_walked (WwWalkTool *self, WwSnapshot *walked)
{
  g_clear_pointer (&self->walked, ww_snapshot_unref);
  self->walked = walked;
}

/* NULL unless the map has tiles. */
static WwWalker *
get_walker (WwWalkTool *self)
{
  const WwMap *map = ww_session_get_map (get_session (self));

  if (self->walker != NULL &&
      (self->walker->map != map->info->id || ww_map_get_tiles (map) == NULL))
    g_clear_pointer (&self->walker, ww_walker_free);
  if (self->walker == NULL && ww_map_get_tiles (map) != NULL)
    self->walker = ww_walker_new (ww_session_get_snapshot (get_session (self)), map);
  return self->walker;
}

static void
show_outcome (WwWalkTool *self)
{
  const WwWalker *walker =
      self->travelling || !gtk_widget_get_mapped (GTK_WIDGET (self)) ? NULL : get_walker (self);
  const WwMap *map = ww_viewer_get_map (ww_tool_get_viewer (WW_TOOL (self)));

  if (walker == NULL)
    return;
  if (map == NULL || ww_map_get_tiles (map) == NULL) {
    gtk_label_set_text (self->outcome, "");
    return;
  }

  const WwLocation *shop = ww_tile_map_find_shop (map, walker->tile);
  int id = ww_tiles_get (map->ground.tiles, walker->tile);
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (map->ground.rules, id);
  g_autofree char *terrain = ww_rules_name_terrain (map->ground.rules, id),
                  *name = shop != NULL
                              ? ww_map_describe_entity (map, WW_TABLE_LOCATIONS, shop->entity.id)
                              : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("%s: %g%% encounter chance · %d gold"), terrain, 100 * rule->encounter,
                   walker->gold);
  if (walker->has_key)
    g_string_append_printf (text, " · %s", _ ("dungeon key"));
  g_string_append_c (text, '\n');
  if (shop != NULL)
    g_string_append_printf (text, _ ("Shop nearby: %s"), name);
  else
    g_string_append (text, _ ("Walk with the arrow keys, or click a tile to go there."));
  if (shop != NULL && shop->items != NULL)
    g_string_append_printf (text, " (%s)", shop->items);
  gtk_label_set_text (self->outcome, text->str);
}

static void
find_walker (WwWalkTool *self)
{
  WwCanvas *canvas = ww_tool_get_canvas (WW_TOOL (self));
  const WwScene *scene = ww_canvas_get_scene (canvas);

  if (!self->lost || self->walker == NULL || scene == NULL ||
      scene->map->info->id != self->walker->map)
    return;
  self->lost = FALSE;
  ww_canvas_follow (canvas, ww_tile_to_point (self->walker->tile));
}

static void
tell_of_step (WwWalkTool *self, const WwMap *map, int gold_before)
{
  const WwLocation *here = ww_tile_map_find_location (map, self->walker->tile);

  if (self->walker->last == WW_STEP_LOCKED)
    ww_session_notify (get_session (self),
                       _ ("The dungeon is locked. You need a “%s” from a shop or a chest"),
                       WW_DUNGEON_KEY);
  else if (self->walker->last == WW_STEP_OPENED_CHEST && here->items != NULL)
    ww_session_notify (get_session (self), _ ("The chest held %s"), here->items);
  else if (self->walker->last == WW_STEP_OPENED_CHEST)
    ww_session_notify (get_session (self), _ ("The chest was empty"));
  else if (self->walker->last == WW_STEP_FOUND_GOLD)
    ww_session_notify (get_session (self), _ ("Found %d gold"), self->walker->gold - gold_before);
  else if (self->walker->last == WW_STEP_GOT_KEY)
    ww_session_notify (get_session (self), _ ("Got the dungeon key at the shop"));
}

static void
move (WwWalkTool *self, WwMap *(*func) (WwWalker *, const WwSnapshot *, WwTile), WwTile tile)
{
  WwSession *session = get_session (self);
  WwWalker *walker = get_walker (self);
  int gold = walker->gold;

  walker->ignores_key = gtk_check_button_get_active (self->ignore_key);

  if (!is_test (self))
    set_walked (self, NULL);

  g_autoptr (WwSnapshot) snapshot = dup_snapshot (self);
  g_autoptr (WwMap) map = func (walker, snapshot, tile);

  self->travelling = TRUE;
  if (is_test (self))
    set_walked (self, ww_snapshot_replace (snapshot, map));
  else
    ww_session_commit (session, map, _ ("Walk"), "walk");
  if (walker->map != ww_session_get_map (session)->info->id)
    ww_session_choose_map (session, walker->map);
  self->travelling = FALSE;
  self->lost = TRUE;
  show_test (self);
  find_walker (self);
  tell_of_step (self, map, gold);
  show_outcome (self);
  gtk_widget_queue_draw (GTK_WIDGET (ww_tool_get_canvas (WW_TOOL (self))));
}

static void
step (WwTool *tool, WwTile direction)
{
  move (WW_WALK_TOOL (tool), ww_walker_step, direction);
}

static void
click (WwTool *tool, WwPoint p)
{
  move (WW_WALK_TOOL (tool), ww_walker_put, ww_point_to_tile (p));
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwWalkTool *self = WW_WALK_TOOL (tool);
  WwCanvas *canvas = ww_tool_get_canvas (tool);
  const WwWalker *walker = get_walker (self);

  if (ww_canvas_get_scene (canvas)->map->info->id != walker->map)
    return;
  if (self->figure == NULL) {
    g_autoptr (WwSprites) sprites = ww_sprites_new (NULL, NULL);

    self->figure =
        ww_texture_for_sprite (sprites, WW_SPRITE_FRAME (WW_STRIP_WALKER, 0), WALKER_DETAIL);
  }

  graphene_point_t at =
      ww_camera_to_widget (ww_canvas_get_camera (canvas), ww_tile_to_point (walker->tile));
  float side = ww_max (WW_TILE_UNITS / ww_tool_measure (tool, 1), LEAST_WALKER);

  gtk_snapshot_append_texture (
      snapshot, self->figure,
      &GRAPHENE_RECT_INIT (rintf (at.x - side / 2), rintf (at.y - side / 2), side, side));
}

/* Whoever has just added a city wants to walk into it. */
static void
go_to_selection (WwWalkTool *self)
{
  WwSession *session = get_session (self);
  WwViewer *viewer = ww_tool_get_viewer (WW_TOOL (self));
  const WwMap *map = ww_session_get_map (session);
  const WwLocation *location = ww_viewer_get_selected_in (viewer, WW_TABLE_LOCATIONS);

  if (location == NULL || get_walker (self) == NULL)
    return;
  self->walker->tile = ww_tile_map_find_beside (map, ww_location_get_tile (location));
  ww_viewer_deselect (viewer);
  show_outcome (self);
}

static void
choose (WwTool *tool)
{
  WwWalkTool *self = WW_WALK_TOOL (tool);

  go_to_selection (self);
  self->lost = get_walker (self) != NULL;
  find_walker (self);
  gtk_widget_grab_focus (GTK_WIDGET (ww_tool_get_canvas (tool)));
}

static void
start_over (WwWalkTool *self)
{
  if (self->travelling)
    return;
  hide_test (self);
  set_walked (self, NULL);
  g_clear_pointer (&self->walker, ww_walker_free);
  show_outcome (self);
}

static void
on_keep_toggled (WwWalkTool *self)
{
  WwSession *session = get_session (self);

  if (self->walked != NULL && !is_test (self)) {
    g_autoptr (WwSnapshot) explored = dup_snapshot (self);

    set_walked (self, NULL);
    self->travelling = TRUE;
    ww_session_commit_all (session, explored, _ ("Walk"), ww_session_get_map (session)->info->id);
    self->travelling = FALSE;
  }
  choose (WW_TOOL (self));
}

static void
reset (WwWalkTool *self)
{
  WwSession *session = get_session (self);
  g_autoptr (WwSnapshot) unexplored = ww_edit_reset_exploring (ww_session_get_snapshot (session));
  const WwMap *overworld = ww_snapshot_find_overworld (unexplored);
  int start = (overworld != NULL ? overworld : ww_session_get_map (session))->info->id;

  if (is_test (self))
    ww_session_choose_map (session, start);
  else
    ww_session_commit_all (session, unexplored, _ ("Reset Exploring"), start);
  start_over (self);
  if (is_test (self))
    set_walked (self, g_steal_pointer (&unexplored));
  show_test (self);
  choose (WW_TOOL (self));
}

static void
attach (WwTool *tool)
{
  WwSession *session = ww_tool_get_session (tool);

  g_signal_connect_object (session, "replaced", G_CALLBACK (start_over), tool, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_outcome), tool, G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_canvas (tool), "scene", G_CALLBACK (find_walker), tool,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (tool, "map", G_CALLBACK (show_outcome), NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_test), tool, G_CONNECT_SWAPPED);
  g_signal_connect_after (tool, "map", G_CALLBACK (show_test), NULL);
  g_signal_connect (tool, "unmap", G_CALLBACK (hide_test), NULL);
}

static void
ww_walk_tool_finalize (GObject *object)
{
  g_clear_pointer (&WW_WALK_TOOL (object)->walker, ww_walker_free);
  g_clear_object (&WW_WALK_TOOL (object)->figure);
  set_walked (WW_WALK_TOOL (object), NULL);
  G_OBJECT_CLASS (ww_walk_tool_parent_class)->finalize (object);
}

static void
ww_walk_tool_class_init (WwWalkToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_walk_tool_finalize;
  tool_class->needs = WW_CAPABILITY_TILE_RULES;
  tool_class->suits_players = TRUE;
  tool_class->attach = attach;
  tool_class->choose = choose;
  tool_class->step = step;
  tool_class->click = click;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "walk-tool");
  WW_CHILD (klass, WwWalkTool, outcome);
  WW_CHILD (klass, WwWalkTool, ignore_key);
  WW_CHILD (klass, WwWalkTool, keep);
  WW_CALLBACK (klass, on_keep_toggled);
  WW_CALLBACK (klass, reset);
  WW_CALLBACK (klass, choose);
}

static void
ww_walk_tool_init (WwWalkTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
