/* Opening, saving and closing. */
#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

static gboolean
is_modified (WwWindow *self)
{
  return ww_document_is_modified (ww_session_get_document (self->session));
}

WwWindow *
ww_window_open_another (WwWindow *self)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), NULL);

  WwWindow *window = ww_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  if (!ww_session_is_empty (self->session))
    ww_window_show_editor (self);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

/* A window with unsaved work is never reused, so the user does not have to be asked. */
WwWindow *
ww_window_find_free (WwWindow *self)
{
  return is_modified (self) ||
                 (ww_session_is_busy (self->session) && !ww_session_is_empty (self->session))
             ? ww_window_open_another (self)
             : self;
}

static void
set_editable (WwWindow *self, gboolean editable)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->canvas), editable);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tools), editable);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pages), editable);
}

/* The start page must not offer a world with the title of a file that failed to open. */
static void
start_if_empty (gpointer window, gboolean succeeded)
{
  WwWindow *self = window;
  g_autoptr (GFile) file = g_steal_pointer (&self->opening);
  g_autofree char *title = file != NULL ? ww_file_dup_title (file) : NULL;

  if (self->session != NULL && ww_session_is_empty (self->session))
    ww_window_show_start (self, title);
}

static void
on_replaced (gpointer window, gboolean succeeded)
{
  WwWindow *self = window;

  if (self->session == NULL)
    return;
  set_editable (self, TRUE);
  g_array_set_size (self->visited, 0);
  ww_index_page_clear (self->index);
  ww_window_update_actions (self);
  if (ww_snapshot_count (ww_session_get_snapshot (self->session)) > 1)
    gtk_stack_set_visible_child_name (self->pages, "maps");
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  start_if_empty (self, succeeded);
}

/* Whatever was done to the old map while the new one was on its way would be lost. */
void
ww_window_await_replacement (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  ww_window_show_editor (self);
  set_editable (self, FALSE);
  ww_session_wait (self->session, on_replaced, self);
}

void
ww_window_await_opening (WwWindow *self, GFile *file)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  g_set_object (&self->opening, file);
  ww_window_await_replacement (self);
}

static gboolean
is_same_file (GFile *a, GFile *b)
{
  g_autofree char *left = a != NULL && g_file_peek_path (a) != NULL
                              ? realpath (g_file_peek_path (a), NULL)
                              : NULL,
                  *right = left != NULL && g_file_peek_path (b) != NULL
                               ? realpath (g_file_peek_path (b), NULL)
                               : NULL;

  return right != NULL && g_str_equal (left, right);
}

WwWindow *
ww_window_find_for_file (GtkApplication *application, GFile *file)
{
  for (const GList *item = gtk_application_get_windows (application); item != NULL;
       item = item->next) {
    WwWindow *window = WW_IS_WINDOW (item->data) ? item->data : NULL;

    if (window != NULL &&
        is_same_file (window->opening != NULL ? window->opening
                                              : ww_session_get_file (window->session),
                      file))
      return window;
  }
  return NULL;
}

void
ww_window_open (WwWindow *self, GFile *file)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  WwWindow *other = ww_window_find_for_file (gtk_window_get_application (GTK_WINDOW (self)), file);

  /* Two windows on one map would each save over the other. */
  if (other != NULL && ww_session_owns_file (other->session) &&
      (other != self || is_modified (self))) {
    if (!ww_session_is_empty (self->session))
      ww_window_show_editor (self);
    gtk_window_present (GTK_WINDOW (other));
    return;
  }
  if (ww_window_open_picture (self, file)) {
    ww_session_wait (self->session, start_if_empty, self);
    return;
  }

  WwWindow *window = ww_window_find_free (self);

  ww_session_open (window->session, file);
  ww_window_await_opening (window, file);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  g_autofree char *patterns = ww_open_join_patterns ();

  ww_choose_file (GTK_WIDGET (self), _ ("Open"), NULL, ww_session_get_file (self->session),
                  _ ("Maps"), patterns, (WwFileFunc) ww_window_open);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_choose_file (GTK_WIDGET (self), _ ("Open Realm Folder"), NULL,
                  ww_session_get_file (self->session), NULL, NULL, (WwFileFunc) ww_window_open);
}

static void
import_json (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_choose_file (GTK_WIDGET (self), _ ("Import JSON"), NULL, ww_session_get_file (self->session),
                  _ ("JSON Files"), "*.json *.json.gz", (WwFileFunc) ww_window_open);
}

static void
close_if_saved (gpointer window, gboolean saved)
{
  if (saved)
    gtk_window_close (window);
}

static void ask_where (WwWindow *self, GFile *suggested, gboolean then_close);

/* A name typed without the extension gets it, so that no file of another format is written over.
 * The chooser has not asked about replacing that one, so it is opened again if there is one.
 * The document portal would throw away a file of any name but the one that was chosen. */
static void
save_under (WwWindow *self, GFile *file, gboolean then_close)
{
  g_autofree char *path = ww_file_dup_path (file), *extended = g_strconcat (path, ".wwmap", NULL);
  g_autoptr (GFile) named = g_file_peek_path (file) == NULL || ww_file_is_from_portal (file) ||
                                    ww_export_guess_format (path) == WW_EXPORT_WWMAP
                                ? g_object_ref (file)
                                : g_file_new_for_path (extended);

  if (named != file && g_file_test (extended, G_FILE_TEST_EXISTS))
    ask_where (self, named, then_close);
  else
    ww_session_save (self->session, named, then_close ? close_if_saved : NULL, self);
}

static void
save_to (gpointer window, GFile *file)
{
  save_under (window, file, FALSE);
}

static void
save_to_and_close (gpointer window, GFile *file)
{
  save_under (window, file, TRUE);
}

/* @suggested may be NULL. */
static void
ask_where (WwWindow *self, GFile *suggested, gboolean then_close)
{
  g_autofree char *title = ww_session_dup_title (self->session);
  g_autofree char *name = suggested != NULL
                              ? g_filename_display_basename (g_file_peek_path (suggested))
                              : g_strconcat (title, ".wwmap", NULL);

  ww_choose_file (GTK_WIDGET (self), _ ("Save As"), name,
                  suggested != NULL ? suggested : ww_session_get_file (self->session),
                  _ ("Worldwright Maps"), "*.wwmap", then_close ? save_to_and_close : save_to);
}

static void
save (WwWindow *self, gboolean ask, gboolean then_close)
{
  ww_window_finish_typing (self);
  if (ww_session_owns_file (self->session) && !ask)
    ww_session_save (self->session, NULL, then_close ? close_if_saved : NULL, self);
  else
    ask_where (self, NULL, then_close);
}

static void
save_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self, FALSE, FALSE);
}

static void
save_file_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self, TRUE, FALSE);
}

/* Write Back may have stopped to ask, or left out what only a .wwmap can hold. */
static void
close_if_unmodified (gpointer window, gboolean succeeded)
{
  if (!is_modified (window))
    gtk_window_close (window);
}

static void
on_close_answer (WwWindow *self, const char *response)
{
  if (g_str_equal (response, "save")) {
    save (self, FALSE, TRUE);
  } else if (g_str_equal (response, "write-back")) {
    ww_session_write_back (self->session, WW_CLASH_ASK);
    ww_session_wait (self->session, close_if_unmodified, self);
  } else if (g_str_equal (response, "discard")) {
    self->may_close = TRUE;
    gtk_window_close (GTK_WINDOW (self));
  }
}

static gboolean
on_close_request (WwWindow *self)
{
  if (self->may_close)
    return GDK_EVENT_PROPAGATE;
  ww_window_finish_typing (self);

  /* A stroke or a save that is running is allowed to finish. The generation of the first world is
   * not waited for. */
  if (ww_session_is_busy (self->session) && !ww_session_is_empty (self->session)) {
    ww_session_wait (self->session, close_if_saved, self);
    return GDK_EVENT_STOP;
  }
  if (!is_modified (self))
    return GDK_EVENT_PROPAGATE;

  g_autofree char *title = ww_viewer_dup_title (self->viewer);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that are not saved. If you discard them, they are lost."), title);
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  AdwMessageDialog *dialog = ww_question_new (self, _ ("Save Changes?"), body, "save", answers);

  if (ww_session_get_snapshot (self->session)->link != NULL &&
      !ww_session_owns_file (self->session))
    adw_message_dialog_add_response (dialog, "write-back", _ ("Write _Back"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_answer), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return GDK_EVENT_STOP;
}

void
ww_window_init_files (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "open", .activate = open_file },
    { .name = "open-folder", .activate = open_folder },
    { .name = "import", .activate = import_json },
    { .name = "save", .activate = save_file },
    { .name = "save-as", .activate = save_file_as },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
