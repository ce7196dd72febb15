/* The session's file: opening it and saving it. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "app/util/ww-recent.h"
#include "app/util/ww-widgets.h"
#include "base/ww-error.h"
#include "base/ww-files.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"
#include "model/ww-source-link.h"
#include "render/labels/ww-label-looks.h"

GFile *
ww_session_get_file (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->file;
}

gboolean
ww_session_owns_file (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), FALSE);

  return self->owns_file;
}

/* The files of every realm world have the same names; the folder above them tells them apart. */
static GFile *
find_namesake (GFile *opened)
{
  static const char *const common[] = { "tabs",        "config.json",  "settings.json",
                                        "realms.json", "regions.json", "locations.json",
                                        NULL };
  GFile *file = g_object_ref (opened);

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
ww_file_dup_title (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFile) named = find_namesake (file);
  g_autofree char *basename = g_file_get_basename (named);
  char *title = g_filename_display_name (basename);

  if (g_str_has_suffix (title, ".gz"))
    title[strlen (title) - 3] = '\0';
  if (strrchr (title, '.') > title)
    *strrchr (title, '.') = '\0';
  /* Our JSON export ends its names in ".wwmap.json", so that ending is removed too. */
  if (g_str_has_suffix (title, ".wwmap") && strrchr (title, '.') > title)
    *strrchr (title, '.') = '\0';
  return title;
}

char *
ww_session_dup_title (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  const WwMap *first = ww_snapshot_at (ww_session_get_snapshot (self), 0);
  const char *name = ww_map_get_name (first);

  /* The files of a realm world have names such as "config". The title is offered as a file name. */
  if (first->info->world != NULL && !ww_session_owns_file (self))
    return g_strdelimit (g_strdup (first->info->world), G_DIR_SEPARATOR_S, '-');
  if (self->file != NULL)
    return ww_file_dup_title (self->file);
  return g_strdup (name != NULL ? name : _ ("Untitled"));
}

/* Our own JSON export reads as our format, but Save would turn it into something else, as it would
 * a packed file. A map that was saved through the document portal may have any other name. */
static gboolean
is_named_for_saving (const char *path)
{
  int format = ww_export_guess_format (path);

  return format == WW_EXPORT_WWMAP || (format < 0 && !g_str_has_suffix (path, ".gz"));
}

static void
link_to_source (WwSnapshot *snapshot, const char *path, const char *etag)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  if (ww_can_write_back (snapshot))
    snapshot->link = ww_source_link_new (absolute, snapshot, etag);
}

/* The tags are taken first, so that a change during the reading is noticed afterwards. */
static void
open_file (WwOperation *operation, WwJob *job, GError **error)
{
  const char *path = ww_file_get_local_path (operation->data, error);
  gboolean is_own = FALSE;

  if (path == NULL)
    return;

  g_autofree char *of_file = ww_path_query_etag (path), *of_world = ww_open_query_etag (path);

  operation->new_snapshot = ww_open_for_editing (path, &is_own, job, error);
  for (int i = 0;
       operation->new_snapshot != NULL && i < ww_snapshot_count (operation->new_snapshot); i++)
    ww_map_warn_of_missing_fonts (ww_snapshot_at (operation->new_snapshot, i), job);
  operation->is_import = !is_own;
  operation->owns_file = is_own && is_named_for_saving (path);
  ww_set_text (&operation->etag, operation->owns_file ? of_file : of_world);
  if (operation->new_snapshot != NULL && !is_own)
    link_to_source (operation->new_snapshot, path, of_world);
}

static void
reload_file (WwOperation *operation, WwJob *job, GError **error)
{
  open_file (operation, job, error);
  if (operation->new_snapshot == NULL || !operation->is_import)
    return;

  g_autoptr (WwSnapshot) opened = operation->new_snapshot;

  g_clear_pointer (&opened->link, ww_source_link_unref);
  operation->new_snapshot = ww_write_back_reload (opened, operation->snapshot);
  link_to_source (operation->new_snapshot, g_file_peek_path (operation->data), operation->etag);
}

static void
reopen_file (WwOperation *operation, WwJob *job, GError **error)
{
  g_autoptr (GError) failure = NULL;
  const char *path = g_file_peek_path (operation->data);

  open_file (operation, NULL, &failure);
  if (failure == NULL)
    return;

  g_autofree char *backup = path != NULL ? ww_backup_find_latest (path) : NULL;
  g_autofree char *place = backup != NULL ? g_filename_display_name (backup) : NULL;

  if (place != NULL)
    g_set_error (error, failure->domain, failure->code,
                 /* Translators: the reason, and the path of a backup. */
                 _ ("%s\n\nThe window shows a new world instead. An earlier version of your map is "
                    "kept in “%s”."),
                 failure->message, place);
  else
    g_set_error (error, failure->domain, failure->code,
                 _ ("%s\n\nThe window shows a new world instead."), failure->message);
}

static void
enqueue_opening (WwSession *self, GFile *file, void (*work) (WwOperation *, WwJob *, GError **),
                 gboolean (*finish) (WwSession *, WwOperation *))
{
  ww_session_enqueue (self,
                      &(WwOperation){ .work = work,
                                      .finish = finish,
                                      .failure = _ ("Could Not Open the File"),
                                      .data = g_object_ref (file),
                                      .destroy = g_object_unref },
                      NULL);
}

static gboolean
finish_opening (WwSession *self, WwOperation *operation)
{
  ww_session_replace (self, operation->new_snapshot, operation->data, operation->etag,
                      operation->owns_file);
  ww_recent_add (operation->data);
  return TRUE;
}

void
ww_session_open (WwSession *self, GFile *file)
{
  g_return_if_fail (WW_IS_SESSION (self));

  enqueue_opening (self, file, open_file, finish_opening);
}

void
ww_session_reopen (WwSession *self, GFile *file)
{
  g_return_if_fail (WW_IS_SESSION (self) && G_IS_FILE (file));

  ww_session_enqueue (self,
                      &(WwOperation){ .work = reopen_file,
                                      .finish = finish_opening,
                                      .failure = _ ("Could Not Reopen the Last Map"),
                                      .data = g_object_ref (file),
                                      .destroy = g_object_unref },
                      NULL);
}

static void
take_up_version (WwSession *self, const WwSnapshot *snapshot, const char *name)
{
  g_signal_emit_by_name (self, "leaving");
  ww_session_commit_all (self, snapshot, name,
                         ww_snapshot_find (snapshot, self->map_id) != NULL
                             ? self->map_id
                             : ww_snapshot_at (snapshot, 0)->info->id);
}

static gboolean
finish_reloading (WwSession *self, WwOperation *operation)
{
  take_up_version (self, operation->new_snapshot, _ ("Reload"));
  /* A .wwmap stays the session's file when the one that it is written back to is read again. */
  if (self->file == NULL || !g_file_equal (self->file, operation->data)) {
    self->source_watch.alarmed = FALSE;
  } else {
    g_autoptr (GArray) losses = ww_problems_new ();

    ww_session_set_file (self, operation->data, operation->etag, operation->owns_file);
    if (operation->is_import)
      ww_write_back_list_losses (operation->new_snapshot, operation->new_snapshot, losses);
    if (losses->len == 0)
      ww_document_mark_saved (self->document, ww_document_get_state (self->document));
  }
  ww_session_emit_changed (self);
  ww_session_notify (self, _ ("Reloaded. Undo brings back the map that you had"));
  return TRUE;
}

void
ww_session_reload (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_autoptr (GFile) source = ww_session_get_file_state (self) == WW_FILE_SOURCE_CHANGED
                                 ? ww_session_dup_source (self)
                                 : NULL;

  enqueue_opening (self, source != NULL ? source : self->file, reload_file, finish_reloading);
}

static void
open_previous (WwOperation *operation, WwJob *job, GError **error)
{
  g_autofree char *previous = ww_backup_find_latest (g_file_peek_path (operation->data));

  if (previous != NULL)
    operation->new_snapshot = ww_open_for_editing (previous, NULL, job, error);
  if (operation->new_snapshot != NULL && operation->new_snapshot->link != NULL)
    ww_source_link_resolve (operation->new_snapshot->link, g_file_peek_path (operation->data));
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
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self,
                      &(WwOperation){ .work = open_previous,
                                      .finish = finish_restoring,
                                      .failure = _ ("Could Not Restore the Previous Version"),
                                      .data = g_object_ref (self->file),
                                      .destroy = g_object_unref },
                      NULL);
}

/* Returns the file to save to. That is the one that the user chose, if the operation has one as its
 * data, or else the session's own. It is NULL if the document was replaced while the save waited in
 * the queue. */
static GFile *
get_target (const WwOperation *operation)
{
  if (operation->data != NULL)
    return operation->data;
  return operation->owns_file ? operation->file : NULL;
}

/* The user has already been asked about replacing another program's version of the session's own
 * file, so that is kept without a warning. */
static gboolean
write_map (const WwOperation *operation, const char *path, WwJob *job, GError **error)
{
  if (!operation->owns_file || !g_file_equal (get_target (operation), operation->file))
    return ww_export (operation->snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP }, path,
                      job, error);

  g_autofree char *etag = ww_path_query_etag (path);
  gboolean is_changed = etag != NULL && !g_str_equal (etag, operation->etag);

  if (is_changed && operation->data == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("Another program has changed this map’s file"));
    return FALSE;
  }
  return ww_save (operation->snapshot, path, is_changed ? WW_BACKUP_ORIGINAL : WW_BACKUP_PREVIOUS,
                  job, error);
}

static void
save_file (WwOperation *operation, WwJob *job, GError **error)
{
  GFile *target = get_target (operation);
  const char *path = target != NULL ? ww_file_get_local_path (target, error) : NULL;

  if (path != NULL && write_map (operation, path, job, error)) {
    g_free (operation->etag);
    operation->etag = ww_path_query_etag (path);
  }
}

static gboolean
finish_saving (WwSession *self, WwOperation *operation)
{
  if (get_target (operation) == NULL)
    return TRUE;
  ww_session_set_file (self, get_target (operation), operation->etag, TRUE);
  ww_document_mark_saved (self->document, operation->state);
  ww_recent_add (self->file);
  ww_session_emit_changed (self);
  g_signal_emit_by_name (self, "saved");
  return TRUE;
}

void
ww_session_save (WwSession *self, GFile *file, WwSessionFunc done, gpointer object)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self,
                      &(WwOperation){ .work = save_file,
                                      .finish = finish_saving,
                                      .writes_file = TRUE,
                                      .failure = _ ("Could Not Save"),
                                      .data = file != NULL ? g_object_ref (file) : NULL,
                                      .destroy = file != NULL ? g_object_unref : NULL,
                                      .done = done },
                      object);
}
