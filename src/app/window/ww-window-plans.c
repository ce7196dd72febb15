/* The actions that make the plans of towns and dungeons. */
#include <glib/gi18n.h>

#include "app/session/ww-session-plans.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-structure-edits.h"

/* An empty plan is there to be drawn on. */
static void
show_plan (gpointer window, gboolean succeeded)
{
  WwWindow *self = window;

  if (self->session == NULL || !ww_map_is_plan (ww_session_get_map (self->session)))
    return;
  ww_window_set_tool (self,
                      ww_session_get_map (self->session)->plan->seed != NULL ? "select" : "plan");
  gtk_widget_activate_action (window, "win.turn-to-page", "s", "plan");
}

static void
make_plan (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_window_finish_typing (self);
  ww_session_add_plan (self->session, ww_viewer_get_selection (self->viewer).id);
  ww_session_wait (self->session, show_plan, self);
}

static void
line_street (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  g_autoptr (WwMap) map = ww_session_copy_map (self->session);

  ww_edit_line_street (map, ww_viewer_get_selection (self->viewer).id);
  ww_session_commit (self->session, map, _ ("Line with Houses"), NULL);
}

/* The parameter is the id of a kind, and whether the plan is left empty. Returns -1 for no kind. */
static int
read_parameter (GVariant *parameter, gboolean *is_empty)
{
  const char *kind;

  g_variant_get (parameter, "(&sb)", &kind, is_empty);
  return ww_choices_find (&ww_plan_choices, kind);
}

static void
add_plan (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  gboolean is_empty;
  int kind = read_parameter (parameter, &is_empty);

  if (kind < 0)
    return;
  ww_window_finish_typing (self);
  ww_session_add_lone_plan (self->session, kind, is_empty);
  ww_session_wait (self->session, show_plan, self);
}

static void
new_plan (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean is_empty;
  int kind = read_parameter (parameter, &is_empty);

  if (kind < 0)
    return;

  WwWindow *window = ww_window_find_free (self);

  ww_session_create_plan (window->session, kind, is_empty);
  ww_window_await_replacement (window);
  ww_session_wait (window->session, show_plan, window);
}

void
ww_window_init_plans (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "plan", .activate = make_plan },
    { .name = "line-street", .activate = line_street },
    { .name = "add-plan", .activate = add_plan, .parameter_type = "(sb)" },
    { .name = "new-plan", .activate = new_plan, .parameter_type = "(sb)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
