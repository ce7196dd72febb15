/* What a window shows when the program starts: the last document, where it was left. */
#include "app/util/ww-preferences.h"
#include "app/util/ww-recent.h"
#include "app/window/ww-window-private.h"
#include "generate/ww-generate.h"

static gboolean
is_titled (GFile *file, const char *title)
{
  g_autofree char *own = ww_file_dup_title (file), *left = ww_text_loosen (own),
                  *right = ww_text_loosen (title);

  return g_str_equal (left, right);
}

static gboolean
is_recent_title (const char *title)
{
  g_autoptr (GPtrArray) recent = ww_recent_list ();

  for (guint i = 0; i < recent->len; i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (gtk_recent_info_get_uri (recent->pdata[i]));

    if (is_titled (file, title))
      return TRUE;
  }
  return FALSE;
}

/* A world is named after its seed. Under the title of one that the user has saved, it would look
 * like that one with all their work gone, so then it gets another seed. */
void
ww_window_generate_first (WwWindow *self, GFile *unopened)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  g_autoptr (WwSettings) settings = ww_preferences_recall (WW_PART_SETTINGS);

  if (settings->seed != NULL && ((unopened != NULL && is_titled (unopened, settings->seed)) ||
                                 is_recent_title (settings->seed))) {
    g_free (settings->seed);
    settings->seed = ww_roll_seed ();
    ww_preferences_remember (WW_PART_SETTINGS, settings);
  }
  ww_session_generate (self->session, settings, FALSE);
}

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

/* The map may have been deleted since, by another program. */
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

/* The last document is forgotten until it has opened, so that a file that fails is tried only
 * once. */
void
ww_window_start (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  WwBookmark bookmark;
  g_autoptr (GFile) file = ww_preferences_recall_document (&bookmark);

  if (file == NULL) {
    ww_window_generate_first (self, NULL);
    return;
  }
  ww_preferences_forget_document ();
  ww_session_reopen (self->session, file);
  ww_window_return_to (self, bookmark);
  ww_window_await_opening (self, file);
}

/* Whether the next start would generate this very world. */
static gboolean
is_last_generated (const WwMap *map)
{
  g_autoptr (WwSettings) settings = ww_preferences_recall (WW_PART_SETTINGS);

  return map->info->origin == WW_ORIGIN_GENERATED && ww_record_equal (settings, map->settings);
}

static void
remember (WwWindow *self)
{
  if (self->session == NULL || ww_session_is_empty (self->session))
    return;
  if (ww_session_get_file (self->session) != NULL)
    ww_preferences_remember_document (ww_session_get_file (self->session),
                                      ww_window_get_bookmark (self));
  else if (is_last_generated (ww_session_get_map (self->session)))
    ww_preferences_forget_document ();
}

/* Closing a window remembers it too, but a crash or a logout closes none. */
static void
remember_if_in_front (WwWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (application != NULL && gtk_application_get_active_window (application) == GTK_WINDOW (self))
    remember (self);
}

void
ww_window_init_start (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  g_signal_connect_swapped (self->canvas, "scene", G_CALLBACK (on_scene), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (remember_if_in_front), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (remember_if_in_front), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (remember), NULL);
}
