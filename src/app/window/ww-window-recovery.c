/* What the window says and asks so that no version of a map is lost. */
#include <glib/gi18n.h>

#include "app/window/ww-window-private.h"

#include "app/util/ww-widgets.h"

static void
on_changed (WwWindow *self)
{
  WwFileState state = ww_session_get_file_state (self->session);

  gtk_revealer_set_reveal_child (self->alarm, state != WW_FILE_AS_LEFT);
  if (state == WW_FILE_AS_LEFT)
    return;

  g_autoptr (GFile) source =
      state == WW_FILE_SOURCE_CHANGED ? ww_session_dup_source (self->session) : NULL;
  g_autofree char
      *name = source != NULL ? ww_file_dup_title (source) : NULL,
      *text =
          name != NULL
              ? g_strdup_printf (
                    _ ("Another program has changed “%s”, which this map is written back to"), name)
              : NULL;

  gtk_widget_set_visible (self->reload, state != WW_FILE_GONE);
  if (state == WW_FILE_GONE)
    gtk_label_set_text (self->alarm_text,
                        _ ("This map’s file has been moved or deleted. Save to keep the map"));
  else
    gtk_label_set_text (self->alarm_text,
                        text != NULL ? text : _ ("Another program has changed this map’s file"));
}

static void
on_active (WwWindow *self)
{
  if (self->session != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    ww_session_check_file (self->session);
}

static void
reload (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_finish_typing (self);
  ww_session_reload (WW_WINDOW (self)->session);
}

static void
keep_mine (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_dismiss_file_state (WW_WINDOW (self)->session);
}

static void
restore_previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_finish_typing (self);
  ww_session_restore_previous (WW_WINDOW (self)->session);
}

static void
on_conflict_answer (WwWindow *self, const char *response)
{
  if (g_str_equal (response, "replace"))
    ww_session_save (self->session, ww_session_get_file (self->session), NULL, NULL);
  else if (g_str_equal (response, "save-as"))
    g_action_group_activate_action (G_ACTION_GROUP (self), "save-as", NULL);
}

static void
on_conflict (WwWindow *self)
{
  g_autofree char *title = ww_viewer_dup_title (self->viewer);
  g_autofree char *body = g_strdup_printf (_ ("Another program has changed “%s” since you opened "
                                              "or saved it. Save under another name to keep both."),
                                           title);
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_DEFAULT },
    { 0 },
  };
  AdwMessageDialog *dialog =
      ww_question_new (self, _ ("Replace the Other Version?"), body, "save-as", answers);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_conflict_answer), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* An open map is not replaced, unless the draft is of that same map. In that case the view keeps
 * its position. */
static void
recover (WwWindow *self, WwDraft *draft, gboolean is_first)
{
  GFile *file = self->opening != NULL ? self->opening : ww_session_get_file (self->session);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;
  gboolean is_same = uri != NULL && g_strcmp0 (uri, draft->uri) == 0;
  WwBookmark bookmark = self->opening != NULL ? self->bookmark : ww_window_get_bookmark (self);
  WwWindow *window = is_same || (uri == NULL && is_first) ? ww_window_find_free (self)
                                                          : ww_window_open_another (self);

  ww_session_recover (window->session, draft);
  if (is_same)
    ww_window_return_to (window, bookmark);
  ww_window_await_replacement (window);
}

static void
on_drafts_answer (WwWindow *self, const char *response, GObject *dialog)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (dialog, "drafts");

  for (gboolean is_first = TRUE;
       drafts != NULL && drafts->len > 0 && !g_str_equal (response, "later"); is_first = FALSE) {
    WwDraft *draft = g_ptr_array_steal_index (drafts, 0);

    if (g_str_equal (response, "discard"))
      ww_draft_discard (draft);
    else
      recover (self, draft, is_first);
  }
}

void
ww_window_offer_drafts (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  g_autoptr (GPtrArray) drafts = ww_draft_find_orphans ();
  g_autoptr (GString) body =
      g_string_new (_ ("Worldwright did not close properly. It has kept the unsaved changes to:"));

  if (drafts->len == 0)
    return;
  for (guint i = 0; i < drafts->len; i++) {
    const WwDraft *draft = drafts->pdata[i];

    g_string_append_printf (body, "\n%s", draft->title != NULL ? draft->title : _ ("Untitled"));
  }

  const WwAnswer answers[] = {
    { "later", _ ("_Not Now"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  AdwMessageDialog *dialog =
      ww_question_new (self, _ ("Recover Unsaved Work?"), body->str, "recover", answers);

  g_object_set_data_full (G_OBJECT (dialog), "drafts", g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_drafts_answer), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ww_window_init_recovery (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "reload", .activate = reload },
    { .name = "keep-mine", .activate = keep_mine },
    { .name = "restore-previous", .activate = restore_previous },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->session, "conflict", G_CALLBACK (on_conflict), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active), NULL);
  on_changed (self);
}
