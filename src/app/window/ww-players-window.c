#include "app/window/ww-players-window.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "model/ww-party.h"

#define USUAL_WIDTH 960
#define USUAL_HEIGHT 600
/* What is shown around the party at first, from top to bottom. */
#define CELLS_IN_VIEW 9.f
#define SHARE_IN_VIEW 0.4f   /* of a map without a grid */
#define POINTING_MARGIN 0.1f /* of the view's height: a spot nearer to its edge is brought in */

struct _WwPlayersWindow {
  GtkWindow parent_instance;

  WwCanvas *canvas;
  WwCanvas *master;
  WwFollowing following;
  gboolean frozen;
  WwMap *shown;      /* of the last scene, or NULL */
  int width, height; /* that the view was framed for */
};

G_DEFINE_FINAL_TYPE (WwPlayersWindow, ww_players_window, GTK_TYPE_WINDOW)

static WwViewer *
get_viewer (WwPlayersWindow *self)
{
  return ww_canvas_get_viewer (self->canvas);
}

static gboolean
has_party (const WwMap *map)
{
  WwPoint position;

  return map != NULL && ww_party_get_position (map->party, &position);
}

/* A copy that is behind the document may still hold a map that has just been made a secret. */
static void
choose_map (WwPlayersWindow *self)
{
  WwViewer *viewer = get_viewer (self);

  if (self->frozen || ww_viewer_is_redacting (viewer))
    return;

  const WwMap *current = ww_viewer_get_map (viewer),
              *edited =
                  ww_snapshot_find (ww_viewer_get_snapshot (viewer),
                                    ww_session_get_map (ww_viewer_get_session (viewer))->info->id);

  if (edited == NULL || edited == current ||
      (self->following == WW_FOLLOW_PARTY && has_party (current) && !has_party (edited)))
    return;
  ww_viewer_pin_map (viewer, edited->info->id);
}

/* The game master's scene, if it is of the map that the players see; or NULL. */
static const WwScene *
find_common_scene (WwPlayersWindow *self)
{
  const WwScene *own = ww_canvas_get_scene (self->canvas),
                *master = ww_canvas_get_scene (self->master);

  if (own == NULL || master == NULL || own->map->info->id != master->map->info->id)
    return NULL;
  return master;
}

static void
follow_view (WwPlayersWindow *self, gboolean animate)
{
  const WwScene *scene = find_common_scene (self);

  if (scene != NULL && scene->projection == WW_PROJECTION_FLAT)
    ww_canvas_frame (self->canvas,
                     ww_rect_intersect (ww_canvas_get_visible_rect (self->master), scene->bounds),
                     animate);
}

static void
centre_on (WwPlayersWindow *self, WwPoint p, float height, gboolean animate)
{
  ww_canvas_frame (self->canvas, (WwRect){ p.x, p.y - height / 2, p.x, p.y + height / 2 }, animate);
}

static float
get_height_in_view (WwPlayersWindow *self)
{
  WwRect visible = ww_canvas_get_visible_rect (self->canvas);

  return visible.y1 - visible.y0;
}

/* Sets the view afresh, whatever it was. */
static void
frame (WwPlayersWindow *self, gboolean animate)
{
  const WwScene *scene = ww_canvas_get_scene (self->canvas);
  WwPoint party;

  if (scene == NULL || self->frozen)
    return;
  if (self->following == WW_FOLLOW_VIEW)
    follow_view (self, animate);
  else if (!ww_party_get_position (scene->map->party, &party))
    ww_canvas_fit (self->canvas);
  else if (scene->grid != NULL)
    centre_on (self, party, CELLS_IN_VIEW * (float) scene->map->grid->size, animate);
  else
    centre_on (self, party, SHARE_IN_VIEW * scene->bounds.y1, animate);
}

static gboolean
has_new_bits (GBytes *before, GBytes *after)
{
  if (after == NULL || after == before)
    return FALSE;
  if (before == NULL || g_bytes_get_size (before) != g_bytes_get_size (after))
    return TRUE;

  const guint8 *old = g_bytes_get_data (before, NULL), *new = g_bytes_get_data (after, NULL);

  for (gsize i = 0; i < g_bytes_get_size (after); i++)
    if (new[i] & ~old[i])
      return TRUE;
  return FALSE;
}

/* Whether something may have been taken back, as when a reveal is undone. */
static gboolean
has_lost_something (const WwMap *before, const WwMap *after)
{
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (ww_table_count (after->tables[kind]) < ww_table_count (before->tables[kind]))
      return TRUE;
  return has_new_bits (before->fog->hidden, after->fog->hidden) ||
         (before->picture->data != NULL && after->picture->data == NULL);
}

/* The zoom stays as it is while the party travels, so that it can be set by hand. */
static void
on_scene (WwPlayersWindow *self)
{
  g_autoptr (WwMap) before = self->shown;
  const WwMap *after = self->shown = ww_map_ref (ww_canvas_get_scene (self->canvas)->map);
  WwPoint from, to;

  if (before != NULL && has_lost_something (before, after))
    ww_canvas_drop_stale_pictures (self->canvas);
  if (before == NULL || before->info->id != after->info->id ||
      before->info->width != after->info->width || before->info->height != after->info->height) {
    frame (self, FALSE);
  } else if (self->following == WW_FOLLOW_PARTY && !self->frozen &&
             ww_party_get_position (after->party, &to)) {
    if (!ww_party_get_position (before->party, &from))
      frame (self, TRUE);
    else if (ww_point_distance (from, to) > 0)
      centre_on (self, to, get_height_in_view (self), TRUE);
  }
}

static void
on_master_moved (WwPlayersWindow *self)
{
  if (self->following == WW_FOLLOW_VIEW)
    frame (self, TRUE);
}

WwPlayersWindow *
ww_players_window_new (WwCanvas *master)
{
  g_return_val_if_fail (WW_IS_CANVAS (master), NULL);

  WwPlayersWindow *self = g_object_new (WW_TYPE_PLAYERS_WINDOW, NULL);
  WwSession *session = ww_canvas_get_session (master);

  self->master = master;
  ww_canvas_set_session (self->canvas, session);
  ww_viewer_skip_previews (get_viewer (self));
  ww_viewer_set_for_players (get_viewer (self), TRUE);
  ww_viewer_pin_map (get_viewer (self), ww_session_get_map (session)->info->id);
  g_signal_connect_object (session, "changed", G_CALLBACK (choose_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (master, "moved", G_CALLBACK (on_master_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->canvas, "scene", G_CALLBACK (on_scene), self);
  return self;
}

WwCanvas *
ww_players_window_get_canvas (WwPlayersWindow *self)
{
  g_return_val_if_fail (WW_IS_PLAYERS_WINDOW (self), NULL);

  return self->canvas;
}

void
ww_players_window_follow (WwPlayersWindow *self, WwFollowing following)
{
  g_return_if_fail (WW_IS_PLAYERS_WINDOW (self));

  self->following = following;
  choose_map (self);
  frame (self, TRUE);
}

void
ww_players_window_set_frozen (WwPlayersWindow *self, gboolean frozen)
{
  g_return_if_fail (WW_IS_PLAYERS_WINDOW (self));

  self->frozen = frozen;
  ww_viewer_set_frozen (get_viewer (self), frozen);
  choose_map (self);
  on_master_moved (self);
}

gboolean
ww_players_window_point_at (WwPlayersWindow *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_PLAYERS_WINDOW (self), FALSE);

  if (find_common_scene (self) == NULL)
    return FALSE;

  WwRect visible = ww_canvas_get_visible_rect (self->canvas);
  float height = get_height_in_view (self);

  if (self->frozen && !ww_rect_contains (visible, p))
    return FALSE;
  if (!self->frozen && !ww_rect_contains (ww_rect_grow (visible, -POINTING_MARGIN * height), p))
    centre_on (self, p, height, TRUE);
  ww_canvas_point_at (self->canvas, p);
  return TRUE;
}

static gboolean
toggle_fullscreen (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
  return TRUE;
}

static gboolean
leave_fullscreen (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gtk_window_unfullscreen (GTK_WINDOW (widget));
  return TRUE;
}

static void
ww_players_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WwPlayersWindow *self = WW_PLAYERS_WINDOW (widget);

  GTK_WIDGET_CLASS (ww_players_window_parent_class)
      ->size_allocate (widget, width, height, baseline);
  if (width != self->width || height != self->height)
    frame (self, FALSE);
  self->width = width;
  self->height = height;
}

static void
ww_players_window_dispose (GObject *object)
{
  WwPlayersWindow *self = WW_PLAYERS_WINDOW (object);

  /* A worker may hold the canvas for a while yet, and it must not go on following the session. */
  if (self->canvas != NULL) {
    g_autoptr (WwCanvas) canvas = g_object_ref (g_steal_pointer (&self->canvas));

    gtk_window_set_child (GTK_WINDOW (self), NULL);
    g_object_run_dispose (G_OBJECT (canvas));
  }
  g_clear_pointer (&self->shown, ww_map_unref);
  G_OBJECT_CLASS (ww_players_window_parent_class)->dispose (object);
}

static void
ww_players_window_class_init (WwPlayersWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_players_window_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = ww_players_window_size_allocate;
}

static void
ww_players_window_init (WwPlayersWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->canvas = g_object_new (WW_TYPE_CANVAS, NULL);
  gtk_window_set_child (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
  gtk_window_set_title (GTK_WINDOW (self), _ ("Players’ Window"));
  gtk_window_set_default_size (GTK_WINDOW (self), USUAL_WIDTH, USUAL_HEIGHT);
  gtk_widget_add_css_class (widget, "players-window");
  ww_widget_capture_keys (widget, "F11", gtk_callback_action_new (toggle_fullscreen, NULL, NULL));
  ww_widget_capture_keys (widget, "Escape", gtk_callback_action_new (leave_fullscreen, NULL, NULL));
  ww_widget_capture_keys (widget, "<Control>w", gtk_named_action_new ("window.close"));
}
