/* The size and state of the window, which the next one takes over. */
#include "app/window/ww-window-private.h"

static void
change_fullscreen (GSimpleAction *action, GVariant *wanted, gpointer self)
{
  g_object_set (self, "fullscreened", g_variant_get_boolean (wanted), NULL);
}

static void
on_fullscreened (WwWindow *self)
{
  g_simple_action_set_state (ww_window_get_action (self, "fullscreen"),
                             g_variant_new_boolean (gtk_window_is_fullscreen (GTK_WINDOW (self))));
}

/* A sidebar that has only folded away for lack of room comes back in a wider window. */
static void
remember (WwWindow *self)
{
  WwWindowState state = {
    .maximized = gtk_window_is_maximized (GTK_WINDOW (self)),
    .fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self)),
    .shows_sidebar = adw_flap_get_reveal_flap (self->flap) || adw_flap_get_folded (self->flap),
  };

  gtk_window_get_default_size (GTK_WINDOW (self), &state.width, &state.height);
  ww_preferences_remember_window (state);
}

static gboolean
on_close_request (WwWindow *self)
{
  remember (self);
  return GDK_EVENT_PROPAGATE;
}

void
ww_window_init_frame (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry action = { .name = "fullscreen",
                                       .state = "false",
                                       .change_state = change_fullscreen };
  WwWindowState state = ww_preferences_recall_window ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), &action, 1, self);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (state.width, 1), MAX (state.height, 1));
  g_object_set (self, "maximized", state.maximized, "fullscreened", state.fullscreen, NULL);
  adw_flap_set_reveal_flap (self->flap, state.shows_sidebar);
}
