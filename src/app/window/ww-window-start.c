/* What a window begins with: the last document where it was left, or the start page. */
#include <glib/gi18n.h>

#include "app/window/ww-window-private.h"

gboolean
ww_window_shows_start (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), FALSE);

  return g_strcmp0 (gtk_stack_get_visible_child_name (self->screens), "start") == 0;
}

/* If the focus were hidden with the old screen, GTK would move it on in the next frame, even from
 * where it had been put since. */
static void
show_screen (WwWindow *self, const char *name)
{
  GtkWidget *start = gtk_stack_get_child_by_name (self->screens, "start");

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  /* Left visible behind the editor, it would be restyled with each press of a button. */
  gtk_widget_set_visible (start, g_str_equal (name, "start"));
  gtk_stack_set_visible_child_name (self->screens, name);
  ww_window_update_offers (self);
}

void
ww_window_show_start (WwWindow *self, const char *taken)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  if (ww_window_shows_start (self))
    return;
  ww_start_page_reset (self->start, taken);
  gtk_widget_set_visible (self->leave_start, !ww_session_is_empty (self->session));
  show_screen (self, "start");
  ww_start_page_focus (self->start, FALSE);
}

void
ww_window_show_editor (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  if (!ww_window_shows_start (self))
    return;
  show_screen (self, "editor");
  ww_window_finish_typing (self);
}

static void
new_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_show_start (self, ww_session_get_map (WW_WINDOW (self)->session)->settings->seed);
}

static void
show_recent (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  new_map (action, parameter, self);
  ww_start_page_focus (WW_WINDOW (self)->start, TRUE);
}

static void
leave_start (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_show_editor (self);
}

static void
begin_painting (gpointer window, gboolean succeeded)
{
  if (WW_WINDOW (window)->session == NULL || ww_session_is_empty (WW_WINDOW (window)->session))
    return;
  g_action_group_activate_action (window, "brush", g_variant_new_string ("land"));
  ww_session_notify (WW_WINDOW (window)->session,
                     _ ("Drag to draw a closed coastline, and the inside becomes land"));
}

void
ww_window_await_sea (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  ww_session_wait (self->session, begin_painting, self);
}

static void
create (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const kinds[] = { "world", "sea", "chart", "tiles", NULL };
  WwWindow *self = data;
  const char *kind = g_variant_get_string (parameter, NULL);

  if (!g_strv_contains (kinds, kind))
    return;

  g_autoptr (WwSettings) settings = ww_window_shows_start (self)
                                        ? ww_record_ref (ww_start_page_get_settings (self->start))
                                        : ww_preferences_recall (WW_PART_SETTINGS);
  WwWindow *window = ww_window_find_free (self);

  ww_preferences_remember (WW_PART_SETTINGS, settings);
  if (g_str_equal (kind, "chart"))
    ww_session_generate_chart (window->session, settings);
  else if (g_str_equal (kind, "tiles"))
    ww_session_generate_tile_world (window->session, settings);
  else
    ww_session_generate (window->session, settings, g_str_equal (kind, "sea"));
  ww_window_await_replacement (window);
  if (g_str_equal (kind, "sea"))
    ww_window_await_sea (window);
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
    ww_window_show_start (self, NULL);
    return;
  }
  ww_preferences_forget_document ();
  ww_session_reopen (self->session, file);
  ww_window_return_to (self, bookmark);
  ww_window_await_opening (self, file);
}

/* Whether the start page would offer this very world. */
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

  static const GActionEntry actions[] = {
    { .name = "new", .activate = new_map },
    { .name = "worlds", .activate = show_recent },
    { .name = "leave-start", .activate = leave_start },
    { .name = "create", .activate = create, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->start, "chosen", G_CALLBACK (ww_window_open), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (remember_if_in_front), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (remember_if_in_front), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (remember), NULL);
}
