/* The session's file: opening it, saving it, and watching what others do to it. */
#include <glib/gi18n.h>

#include "app/ww-recent.h"
#include "app/ww-session-private.h"
#include "app/ww-versions.h"
#include "app/ww-widgets.h"
#include "base/ww-error.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

GFile *
ww_session_get_file (WwSession *self)
{
  return self->file;
}

gboolean
ww_session_owns_file (WwSession *self)
{
  return self->owns_file;
}

/* The files of every realm world have the same names; the folder above them tells them apart. */
static GFile *
find_namesake (WwSession *self)
{
  static const char *const common[] = { "tabs",        "config.json",  "settings.json",
                                        "realms.json", "regions.json", "locations.json",
                                        NULL };
  GFile *file = g_object_ref (self->file);

  while (g_file_has_parent (file, NULL)) {
    g_autofree char *name = g_file_get_basename (file);
    g_autoptr (GFile) parent = g_file_get_parent (file);

    if (!g_strv_contains (common, name))
      break;
    g_set_object (&file, parent);
  }
  return file;
}

char *
ww_session_dup_title (WwSession *self)
{
  const char *name = ww_session_get_map (self)->info->name;

  if (self->file == NULL)
    return g_strdup (name != NULL ? name : _ ("Untitled"));

  g_autoptr (GFile) named = find_namesake (self);
  g_autofree char *basename = g_file_get_basename (named);
  char *title = g_filename_display_name (basename);

  if (g_str_has_suffix (title, ".gz"))
    title[strlen (title) - 3] = '\0';
  if (strrchr (title, '.') > title)
    *strrchr (title, '.') = '\0';
  /* As the JSON export names its files. */
  if (g_str_has_suffix (title, ".wwmap") && strrchr (title, '.') > title)
    *strrchr (title, '.') = '\0';
  return title;
}

static void save_file (WwOperation *operation, WwJob *job, GError **error);

void
ww_session_check_file (WwSession *self)
{
  if (!self->owns_file || (self->running != NULL && self->running->work == save_file))
    return;

  g_autofree char *stamp = ww_versions_stamp (g_file_peek_path (self->file));
  const char *now = stamp != NULL ? stamp : "";

  if (g_str_equal (now, self->noticed != NULL ? self->noticed : self->stamp))
    return;
  g_free (self->noticed);
  self->noticed = g_strdup (now);
  self->alarmed = !g_str_equal (now, self->stamp);
  /* What the window shows is now in no file, so closing it must ask. */
  ww_document_mark_unsaved (self->document);
  ww_session_emit_changed (self);
}

WwFileState
ww_session_get_file_state (WwSession *self)
{
  return !self->alarmed             ? WW_FILE_AS_LEFT
         : self->noticed[0] != '\0' ? WW_FILE_CHANGED
                                    : WW_FILE_GONE;
}

void
ww_session_dismiss_file_state (WwSession *self)
{
  self->alarmed = FALSE;
  ww_session_emit_changed (self);
}

void
ww_session_set_file (WwSession *self, GFile *file, const char *stamp)
{
  g_set_object (&self->file, file);
  ww_set_text (&self->stamp, stamp);
  g_clear_pointer (&self->noticed, g_free);
  self->alarmed = FALSE;
  self->owns_file = stamp != NULL && g_file_peek_path (file) != NULL;
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  if (self->owns_file)
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (ww_session_check_file), self,
                             G_CONNECT_SWAPPED);
}

/* Our own JSON export reads as our format, but Save would turn it into something else. */
static void
open_file (WwOperation *operation, WwJob *job, GError **error)
{
  const char *path = ww_file_get_local_path (operation->data, error);
  g_autofree char *stamp = path != NULL ? ww_versions_stamp (path) : NULL;
  gboolean is_own = FALSE;

  if (path != NULL)
    operation->new_snapshot = ww_open (path, &is_own, job, error);
  ww_set_text (&operation->stamp,
               is_own && ww_export_guess_format (path) == WW_EXPORT_WWMAP ? stamp : NULL);
}

static void
enqueue_opening (WwSession *self, GFile *file, gboolean (*finish) (WwSession *, WwOperation *))
{
  ww_session_enqueue (self,
                      &(WwOperation){ open_file, finish, _ ("Could Not Open the File"),
                                      .data = g_object_ref (file), .destroy = g_object_unref },
                      NULL);
}

static gboolean
finish_opening (WwSession *self, WwOperation *operation)
{
  ww_session_replace (self, operation->new_snapshot, operation->data, operation->stamp);
  ww_recent_add (operation->data);
  return TRUE;
}

void
ww_session_open (WwSession *self, GFile *file)
{
  enqueue_opening (self, file, finish_opening);
}

static void
take_up_version (WwSession *self, const WwSnapshot *snapshot, const char *name)
{
  ww_session_deselect (self);
  ww_session_commit_all (self, snapshot, name,
                         ww_snapshot_find (snapshot, self->map_id) != NULL
                             ? self->map_id
                             : ww_snapshot_at (snapshot, 0)->info->id);
}

static gboolean
finish_reloading (WwSession *self, WwOperation *operation)
{
  take_up_version (self, operation->new_snapshot, _ ("Reload"));
  ww_session_set_file (self, operation->data, operation->stamp);
  ww_document_mark_saved (self->document, ww_document_get_state (self->document));
  ww_session_emit_changed (self);
  ww_session_notify (self, _ ("Reloaded. Undo brings back the map that you had"));
  return TRUE;
}

void
ww_session_reload (WwSession *self)
{
  enqueue_opening (self, self->file, finish_reloading);
}

static void
open_previous (WwOperation *operation, WwJob *job, GError **error)
{
  g_autofree char *previous = ww_versions_find_previous (g_file_peek_path (operation->data));

  if (previous != NULL)
    operation->new_snapshot = ww_open (previous, NULL, job, error);
}

static gboolean
finish_restoring (WwSession *self, WwOperation *operation)
{
  if (operation->new_snapshot != NULL)
    take_up_version (self, operation->new_snapshot, _ ("Restore Previous Version"));
  ww_session_notify (
      self, "%s",
      operation->new_snapshot != NULL
          ? _ ("This is the map as it was before the last save. Save to keep it, or undo")
          : _ ("This file has no previous version yet"));
  return TRUE;
}

void
ww_session_restore_previous (WwSession *self)
{
  ww_session_enqueue (
      self,
      &(WwOperation){ open_previous, finish_restoring, _ ("Could Not Restore the Previous Version"),
                      .data = g_object_ref (self->file), .destroy = g_object_unref },
      NULL);
}

/* Its data is the file that the user chose, whatever another program has done to that; or NULL for
 * the session's own. A turn that comes after another document has been made has nothing to save. */
static GFile *
get_target (const WwOperation *operation)
{
  return operation->data != NULL    ? operation->data
         : operation->stamp != NULL ? operation->file
                                    : NULL;
}

static void
save_file (WwOperation *operation, WwJob *job, GError **error)
{
  const char *path = get_target (operation) != NULL
                         ? ww_file_get_local_path (get_target (operation), error)
                         : NULL;
  g_autofree char *stamp =
      path != NULL && operation->data == NULL ? ww_versions_stamp (path) : NULL;

  if (stamp != NULL && g_strcmp0 (stamp, operation->stamp) != 0) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("Another program has changed this map’s file"));
  } else if (path != NULL && ww_versions_save (operation->snapshot, path, job, error)) {
    g_free (operation->stamp);
    operation->stamp = ww_versions_stamp (path);
  }
}

static gboolean
finish_saving (WwSession *self, WwOperation *operation)
{
  if (get_target (operation) == NULL)
    return TRUE;
  ww_session_set_file (self, get_target (operation), operation->stamp);
  ww_document_mark_saved (self->document, operation->state);
  ww_recent_add (self->file);
  ww_session_emit_changed (self);

  g_autofree char *title = ww_session_dup_visible_title (self);

  ww_session_notify (self, _ ("Saved “%s”"), title);
  return TRUE;
}

void
ww_session_save (WwSession *self, GFile *file, WwSessionFunc done, gpointer object)
{
  ww_session_enqueue (self,
                      &(WwOperation){ save_file, finish_saving, _ ("Could Not Save"),
                                      .data = file != NULL ? g_object_ref (file) : NULL,
                                      .destroy = file != NULL ? g_object_unref : NULL,
                                      .done = done },
                      object);
}
