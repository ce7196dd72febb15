#include "app/util/ww-workarounds.h"

#include <gtk/gtk.h>

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

/* A dialog that has closed lives on while its answer is handled or a worker holds it. If its parent
 * is freed in that time, GTK 4.8 leaves it with a dangling pointer, and uses that later. */
static gboolean
detach_closed_dialog (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                      gpointer unused)
{
  GObject *widget = g_value_get_object (values);

  if (GTK_IS_WINDOW (widget))
    gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  return TRUE;
}

/* After a layout, GTK makes up a motion event from the pointer's present state. If the button has
 * been released but that event is still in the queue, a gesture takes the motion for a broken grab
 * and cancels itself, so the click or the whole stroke is lost. Such a motion has no time. */
static gboolean
drop_early_motion (GtkEventController *controller, GdkEvent *event)
{
  static gboolean is_pressed;
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    is_pressed = type == GDK_BUTTON_PRESS;
  if (type != GDK_MOTION_NOTIFY || (gdk_event_get_modifier_state (event) & BUTTONS) != 0)
    return GDK_EVENT_PROPAGATE;
  if (gdk_event_get_time (event) != GDK_CURRENT_TIME)
    is_pressed = FALSE;
  return is_pressed;
}

static gboolean
unrealize_if_hidden (gpointer popover)
{
  if (!gtk_widget_get_visible (popover))
    gtk_widget_unrealize (popover);
  return G_SOURCE_REMOVE;
}

/* On X11, GTK 4.8 goes on making up such motion events for a popover that has closed, while the
 * pointer is where it was. They take the pointer away from what is there now, which then gets no
 * clicks. Without its surface, the popover gets none. */
static gboolean
drop_surface_of_closed_popover (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                                gpointer unused)
{
  GObject *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget))
    g_idle_add_full (G_PRIORITY_DEFAULT, unrealize_if_hidden, g_object_ref (widget),
                     g_object_unref);
  return TRUE;
}

/* Any motion in a popover starts the timer of GTK's tooltip. If the popover has lost its surface
 * when that runs out, GTK 4.8 asks where the pointer is on no surface. It has no call that stops
 * the timer, but makes a new tooltip whenever the display has none. */
static gboolean
drop_tooltip_of_popover (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                         gpointer unused)
{
  GObject *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget))
    g_object_set_data (G_OBJECT (gtk_widget_get_display (GTK_WIDGET (widget))),
                       "gdk-display-current-tooltip", NULL);
  return TRUE;
}

static void
guard_new_windows (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
    GtkEventController *controller = gtk_event_controller_legacy_new ();

    gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
    g_signal_connect (controller, "event", G_CALLBACK (drop_early_motion), NULL);
    gtk_widget_add_controller (window, controller);
  }
}

void
ww_workarounds_install (void)
{
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0,
                              detach_closed_dialog, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0,
                              drop_tooltip_of_popover, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("hide", GTK_TYPE_WIDGET), 0,
                              drop_surface_of_closed_popover, NULL, NULL);
  g_type_class_unref (widget_class);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (guard_new_windows),
                    NULL);
}
