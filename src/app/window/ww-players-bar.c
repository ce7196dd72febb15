#include "app/window/ww-players-bar.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"

#define NO_MONITOR (-1) /* the state of "players-monitor" for an ordinary window */

struct _WwPlayersBar {
  GtkBox parent_instance;

  GtkLabel *status;
  GtkToggleButton *pointing;
  GMenu *monitors;

  WwCanvas *canvas;
  GActionMap *actions;
  WwPlayersWindow *window; /* or NULL */
  GdkMonitor *monitor;     /* that it was last sent to, or NULL */
  int fogged_map;          /* the id of the game master's map if it had fog, or WW_NONE */
};

G_DEFINE_FINAL_TYPE (WwPlayersBar, ww_players_bar, GTK_TYPE_BOX)

static void
set_state (WwPlayersBar *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name)),
                             state);
}

static GVariant *
dup_state (WwPlayersBar *self, const char *name)
{
  return g_action_get_state (g_action_map_lookup_action (self->actions, name));
}

static GListModel *
get_monitors (WwPlayersBar *self)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
}

static char *
describe_status (WwPlayersBar *self)
{
  WwViewer *viewer = ww_canvas_get_viewer (ww_players_window_get_canvas (self->window));
  g_autoptr (GVariant) frozen = dup_state (self, "players-freeze");
  const WwMap *shown = ww_viewer_get_map (viewer);

  if (g_variant_get_boolean (frozen))
    return g_strdup (_ ("The players’ picture is frozen"));
  if (ww_viewer_is_map_withheld (viewer))
    return g_strdup (_ ("The players see nothing, as they do not know this map"));
  if (shown != NULL &&
      shown->info->id != ww_session_get_map (ww_viewer_get_session (viewer))->info->id)
    return g_strdup_printf (_ ("The players see “%s”"), ww_map_get_title (shown));
  if (shown != NULL && shown->fog->hidden == NULL)
    return g_strdup (_ ("No fog: the players see all the land"));
  return g_strdup (_ ("The players see their copy of this map"));
}

static void
update_status (WwPlayersBar *self)
{
  if (self->window == NULL)
    return;

  g_autofree char *status = describe_status (self);

  gtk_label_set_text (self->status, status);
}

/* What the players have seen cannot be taken back, and one Undo too many takes all the fog away.
 * Their copy is made on a worker, so it is still the old one here. */
static void
on_changed (WwPlayersBar *self)
{
  WwSession *session = ww_canvas_get_session (self->canvas);
  const WwMap *map = ww_session_get_map (session);
  gboolean has_lifted = self->fogged_map == map->info->id && map->fog->hidden == NULL;
  g_autoptr (GVariant) frozen = dup_state (self, "players-freeze");

  self->fogged_map = map->fog->hidden != NULL ? map->info->id : WW_NONE;
  if (self->window != NULL && has_lifted && !g_variant_get_boolean (frozen)) {
    g_action_change_state (g_action_map_lookup_action (self->actions, "players-freeze"),
                           g_variant_new_boolean (TRUE));
    ww_session_notify (session, _ ("All the fog is gone, so the Players’ Window was frozen. Turn "
                                   "off Freeze to let them see the map"));
  }
  update_status (self);
}

static void
forget_fog (WwPlayersBar *self)
{
  self->fogged_map = WW_NONE;
}

static int
find_monitor (WwPlayersBar *self, const GdkMonitor *wanted)
{
  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);

    if (monitor == wanted)
      return (int) i;
  }
  return NO_MONITOR;
}

static void
list_monitors (WwPlayersBar *self)
{
  g_menu_remove_all (self->monitors);
  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);
    const char *model = gdk_monitor_get_model (monitor);
    g_autoptr (GString) label = g_string_new (NULL);

    g_string_printf (label, _ ("Full Screen on Monitor %u"), i + 1);
    if (model != NULL)
      g_string_append_printf (label, " (%s)", model);
    ww_menu_append_plain (self->monitors, label->str, "win.players-monitor",
                          g_variant_new_int32 ((int) i));
  }
  ww_menu_append_plain (self->monitors, _ ("In a Window"), "win.players-monitor",
                        g_variant_new_int32 (NO_MONITOR));
}

static void
send_to_monitor (WwPlayersBar *self, int index)
{
  g_clear_object (&self->monitor);
  if (index != NO_MONITOR)
    self->monitor = g_list_model_get_item (get_monitors (self), (guint) index);
  if (self->monitor != NULL)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self->window), self->monitor);
  else
    gtk_window_unfullscreen (GTK_WINDOW (self->window));
  set_state (self, "players-monitor", g_variant_new_int32 (find_monitor (self, self->monitor)));
}

static GdkMonitor *
get_monitor_of (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  return surface != NULL
             ? gdk_display_get_monitor_at_surface (gtk_widget_get_display (widget), surface)
             : NULL;
}

/* The one that was used last, or else the first other one. The game master's is never covered. */
static int
choose_monitor (WwPlayersBar *self)
{
  int own = find_monitor (self, get_monitor_of (GTK_WIDGET (self->canvas))),
      last = find_monitor (self, self->monitor);

  if (last != NO_MONITOR && last != own)
    return last;
  if (g_list_model_get_n_items (get_monitors (self)) < 2)
    return NO_MONITOR;
  return own == 0 ? 1 : 0;
}

/* Left full screen, a window whose monitor is unplugged would cover the game master's. */
static void
on_monitors_changed (WwPlayersBar *self)
{
  list_monitors (self);
  if (self->window != NULL && gtk_window_is_fullscreen (GTK_WINDOW (self->window)))
    send_to_monitor (self, find_monitor (self, self->monitor));
}

/* The keys and the window manager can change that too. */
static void
on_fullscreened (WwPlayersBar *self)
{
  gboolean is_full = gtk_window_is_fullscreen (GTK_WINDOW (self->window));
  g_autoptr (GVariant) state = dup_state (self, "players-monitor");

  if (is_full == (g_variant_get_int32 (state) != NO_MONITOR))
    return;

  GdkMonitor *monitor = is_full ? get_monitor_of (GTK_WIDGET (self->window)) : NULL;

  g_set_object (&self->monitor, monitor);
  set_state (self, "players-monitor", g_variant_new_int32 (find_monitor (self, self->monitor)));
}

static void
destroy_window (WwPlayersBar *self)
{
  if (self->window == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->window, self);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->window)));
}

static gboolean
on_close_request (WwPlayersBar *self)
{
  g_action_change_state (g_action_map_lookup_action (self->actions, "players-window"),
                         g_variant_new_boolean (FALSE));
  return GDK_EVENT_STOP;
}

static void
apply_following (WwPlayersBar *self)
{
  g_autoptr (GVariant) state = dup_state (self, "players-follow");
  gboolean follows_view = g_str_equal (g_variant_get_string (state, NULL), "view");

  if (self->window != NULL)
    ww_players_window_follow (self->window, follows_view ? WW_FOLLOW_VIEW : WW_FOLLOW_PARTY);
  update_status (self);
}

static void
open_window (WwPlayersBar *self)
{
  /* In a group of its own, it is not held up by the game master's dialogs. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->window = ww_players_window_new (self->canvas);
  gtk_window_group_add_window (group, GTK_WINDOW (self->window));
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  g_signal_connect_swapped (self->window, "notify::fullscreened", G_CALLBACK (on_fullscreened),
                            self);
  g_signal_connect_object (ww_canvas_get_viewer (ww_players_window_get_canvas (self->window)),
                           "redirected", G_CALLBACK (update_status), self, G_CONNECT_SWAPPED);
  apply_following (self);
  send_to_monitor (self, choose_monitor (self));
  gtk_window_present (GTK_WINDOW (self->window));
  /* The keys stay with the game master, unless that would bury the new window. */
  if (self->monitor != NULL)
    gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

static void
change_open (GSimpleAction *action, GVariant *state, gpointer data)
{
  WwPlayersBar *self = data;
  gboolean is_open = g_variant_get_boolean (state);

  if (is_open == (self->window != NULL))
    return;
  g_simple_action_set_state (action, state);
  set_state (self, "players-freeze", g_variant_new_boolean (FALSE));
  gtk_toggle_button_set_active (self->pointing, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), is_open);
  if (is_open)
    open_window (self);
  else
    destroy_window (self);
}

static void
change_following (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  apply_following (self);
}

static void
change_frozen (GSimpleAction *action, GVariant *state, gpointer data)
{
  WwPlayersBar *self = data;

  if (self->window == NULL)
    return;
  g_simple_action_set_state (action, state);
  ww_players_window_set_frozen (self->window, g_variant_get_boolean (state));
}

static void
change_monitor (GSimpleAction *action, GVariant *state, gpointer data)
{
  WwPlayersBar *self = data;

  if (self->window != NULL)
    send_to_monitor (self, MAX (g_variant_get_int32 (state), NO_MONITOR));
}

static void
point_at (WwPlayersBar *self, double x, double y)
{
  const WwScene *scene = ww_canvas_get_scene (self->canvas);
  WwPoint p;

  gtk_toggle_button_set_active (self->pointing, FALSE);
  if (self->window == NULL || scene == NULL ||
      !ww_scene_unproject (scene, ww_camera_to_map (ww_canvas_get_camera (self->canvas), x, y), &p))
    return;
  if (ww_players_window_point_at (self->window, p))
    ww_canvas_point_at (self->canvas, p);
  else
    ww_session_notify (ww_canvas_get_session (self->canvas),
                       _ ("That spot is not in the Players’ Window"));
}

/* Away from the map, the key stands for the button. */
static void
point_by_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwPlayersBar *self = data;
  graphene_point_t pointer;

  if (ww_canvas_get_pointer (self->canvas, &pointer))
    point_at (self, pointer.x, pointer.y);
  else
    gtk_toggle_button_set_active (self->pointing, self->window != NULL);
}

/* While the button is down, the next click points, and the tool does not get it. */
static void
on_pressed (WwPlayersBar *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (!gtk_toggle_button_get_active (self->pointing))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  point_at (self, x, y);
}

WwPlayersBar *
ww_players_bar_new (WwCanvas *canvas, GActionMap *actions)
{
  g_return_val_if_fail (WW_IS_CANVAS (canvas) && G_IS_ACTION_MAP (actions), NULL);

  static const GActionEntry entries[] = {
    { .name = "players-window", .state = "false", .change_state = change_open },
    { .name = "players-follow",
      .parameter_type = "s",
      .state = "'party'",
      .change_state = change_following },
    { .name = "players-freeze", .state = "false", .change_state = change_frozen },
    { .name = "players-monitor",
      .parameter_type = "i",
      .state = "-1",
      .change_state = change_monitor },
    { .name = "players-point", .activate = point_by_key },
  };
  WwPlayersBar *self = g_object_new (WW_TYPE_PLAYERS_BAR, NULL);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->canvas = canvas;
  self->actions = actions;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (canvas), click);
  g_signal_connect_object (canvas, "unrealize", G_CALLBACK (destroy_window), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_canvas_get_session (canvas), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_canvas_get_session (canvas), "replaced", G_CALLBACK (forget_fog),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static void
ww_players_bar_dispose (GObject *object)
{
  destroy_window (WW_PLAYERS_BAR (object));
  g_clear_object (&WW_PLAYERS_BAR (object)->monitor);
  G_OBJECT_CLASS (ww_players_bar_parent_class)->dispose (object);
}

static void
ww_players_bar_class_init (WwPlayersBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_players_bar_dispose;
  WW_TEMPLATE (klass, "players-bar");
  WW_CHILD (klass, WwPlayersBar, status);
  WW_CHILD (klass, WwPlayersBar, pointing);
  WW_CHILD (klass, WwPlayersBar, monitors);
}

static void
ww_players_bar_init (WwPlayersBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  forget_fog (self);
  list_monitors (self);
  g_signal_connect_object (get_monitors (self), "items-changed", G_CALLBACK (on_monitors_changed),
                           self, G_CONNECT_SWAPPED);
}
