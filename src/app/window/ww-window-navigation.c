/* Going from one map of the document to another, and back to where one was. */
#include "app/window/ww-window-private.h"

#define MOST_VISITED 100

/* The canvas lags behind the session, and its camera means something only once it has caught up. */
static gboolean
is_canvas_current (WwWindow *self)
{
  const WwScene *scene = ww_canvas_get_scene (self->canvas);

  return scene != NULL && scene->projection == WW_PROJECTION_FLAT &&
         scene->map->info == ww_session_get_map (self->session)->info;
}

WwBookmark
ww_window_get_bookmark (WwWindow *self)
{
  WwBookmark bookmark = { .map = ww_session_get_map (self->session)->info->id };

  if (self->bookmark.zoom > 0 && self->bookmark.map == bookmark.map)
    return self->bookmark;
  if (is_canvas_current (self))
    ww_canvas_get_aim (self->canvas, &bookmark.centre, &bookmark.zoom);
  return bookmark;
}

static void
on_scene (WwWindow *self)
{
  if (self->bookmark.zoom <= 0 || ww_session_is_busy (self->session) || !is_canvas_current (self))
    return;
  if (self->bookmark.map == ww_session_get_map (self->session)->info->id)
    ww_canvas_set_aim (self->canvas, self->bookmark.centre, self->bookmark.zoom);
  self->bookmark.zoom = 0;
}

/* Another program may have deleted the map since the bookmark was made. */
static void
go_to_bookmark (gpointer window, gboolean succeeded)
{
  WwWindow *self = window;

  if (self->session == NULL)
    return;
  if (ww_session_is_empty (self->session) ||
      ww_snapshot_find (ww_session_get_snapshot (self->session), self->bookmark.map) == NULL)
    self->bookmark.zoom = 0;
  else if (self->bookmark.map != ww_session_get_map (self->session)->info->id)
    ww_session_choose_map (self->session, self->bookmark.map);
}

void
ww_window_return_to (WwWindow *self, WwBookmark bookmark)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  self->bookmark = bookmark;
  ww_session_wait (self->session, go_to_bookmark, self);
}

static int
get_map_id (WwWindow *self)
{
  return ww_session_get_map (self->session)->info->id;
}

static void
on_leaving (WwWindow *self)
{
  self->leaving = ww_window_get_bookmark (self);
}

static void
on_replaced (WwWindow *self)
{
  if (self->leaving.map != get_map_id (self))
    g_array_append_val (self->visited, self->leaving);
  if (self->visited->len > MOST_VISITED)
    g_array_remove_index (self->visited, 0);
  self->leaving = (WwBookmark){ .map = get_map_id (self) };
  ww_window_update_actions (self);
}

/* A map may have been deleted since, or be unknown to the players. */
static gboolean
can_go_to (WwWindow *self, int id)
{
  return id != get_map_id (self) &&
         ww_snapshot_find (ww_viewer_get_snapshot (self->viewer), id) != NULL;
}

/* Returns how many of the visited maps come before the one to go back to. With none of them left,
 * the way back leads to the parent. */
static guint
find_way_back (WwWindow *self, WwBookmark *to)
{
  const WwMap *map = ww_viewer_get_map (self->viewer);

  for (guint i = self->visited->len; i > 0; i--) {
    *to = g_array_index (self->visited, WwBookmark, i - 1);
    if (can_go_to (self, to->map))
      return i - 1;
  }
  *to = (WwBookmark){ .map = map != NULL ? map->info->parent : WW_NONE };
  return 0;
}

gboolean
ww_window_can_go_back (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), FALSE);

  WwBookmark to;

  find_way_back (self, &to);
  return can_go_to (self, to.map);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  WwBookmark to;
  guint before = find_way_back (self, &to);

  ww_session_choose_map (self->session, to.map);
  self->bookmark = to;
  g_array_set_size (self->visited, before);
  ww_window_update_actions (self);
}

static void
go_to_map (GSimpleAction *action, GVariant *id, gpointer self)
{
  if (can_go_to (self, g_variant_get_int32 (id)))
    ww_session_choose_map (WW_WINDOW (self)->session, g_variant_get_int32 (id));
}

static void
follow_link (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_session_choose_map (self->session,
                         ((const WwLocation *) ww_viewer_get_selected (self->viewer))->link);
}

void
ww_window_init_navigation (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "back", .activate = go_back },
    { .name = "map", .activate = go_to_map, .parameter_type = "i" },
    { .name = "follow-link", .activate = follow_link },
  };

  self->visited = g_array_new (FALSE, FALSE, sizeof (WwBookmark));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->canvas, "scene", G_CALLBACK (on_scene), self);
  g_signal_connect_swapped (self->session, "leaving", G_CALLBACK (on_leaving), self);
  g_signal_connect_swapped (self->session, "replaced", G_CALLBACK (on_replaced), self);
}
