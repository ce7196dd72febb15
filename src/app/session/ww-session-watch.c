/* Notices what other programs do to the session's file, and to the one that it is written back to.
 */
#include "app/session/ww-session-private.h"
#include "base/ww-files.h"
#include "formats/ww-open.h"
#include "model/ww-source-link.h"

/* Has @watch start afresh on @path, which may be NULL. An imported world may be a folder. */
static void
start_watching (WwSession *self, WwWatch *watch, const char *path, gboolean is_imported)
{
  if (watch->monitor != NULL)
    g_file_monitor_cancel (watch->monitor);
  g_clear_object (&watch->monitor);
  g_clear_pointer (&watch->noticed, g_free);
  watch->alarmed = FALSE;
  if (path == NULL)
    return;

  g_autofree char *source = is_imported ? ww_open_find_source (path) : g_strdup (path);
  g_autoptr (GFile) watched = g_file_new_for_path (source);

  watch->monitor = g_file_monitor (watched, G_FILE_MONITOR_NONE, NULL, NULL);
  if (watch->monitor != NULL)
    g_signal_connect_object (watch->monitor, "changed", G_CALLBACK (ww_session_check_file), self,
                             G_CONNECT_SWAPPED);
}

/* Returns whether the etag @now is news. @known is that of the file as we last read or wrote it. */
static gboolean
notice (WwWatch *watch, const char *now, const char *known)
{
  if (g_strcmp0 (now, watch->noticed != NULL ? watch->noticed : known) == 0)
    return FALSE;
  g_free (watch->noticed);
  watch->noticed = g_strdup (now);
  watch->alarmed = g_strcmp0 (now, known) != 0;
  return TRUE;
}

/* An imported file is the session's own file and its source at once, and is watched only once. */
static WwSourceLink *
get_watched_link (WwSession *self)
{
  return self->owns_file ? ww_session_get_snapshot (self)->link : NULL;
}

static void
check_source (WwSession *self)
{
  WwSourceLink *link = get_watched_link (self);

  if (link == NULL || (self->running != NULL && self->running->writes_source))
    return;

  g_autofree char *now = ww_open_query_etag (ww_source_link_get_path (link)),
                  *known = ww_source_link_dup_etag (link);

  if (now != NULL && notice (&self->source_watch, now, known))
    ww_session_emit_changed (self);
}

/* An imported world may be several files. */
static char *
query_etag (WwSession *self)
{
  const char *path = g_file_peek_path (self->file);

  return self->owns_file ? ww_path_query_etag (path) : ww_open_query_etag (path);
}

void
ww_session_check_file (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  check_source (self);
  if (self->etag == NULL || self->writing_back ||
      (self->running != NULL && self->running->writes_file))
    return;

  g_autofree char *now = query_etag (self);

  if (!notice (&self->watch, now != NULL ? now : "", self->etag))
    return;
  /* What the window shows is now in no file, so closing it must ask. */
  ww_document_mark_unsaved (self->document);
  ww_session_emit_changed (self);
}

static char *
digest_source (GFile *file)
{
  g_autofree char *source = ww_open_find_source (g_file_peek_path (file));

  return ww_path_digest (source);
}

void
ww_session_begin_export (WwSession *self, GFile *file)
{
  g_return_if_fail (WW_IS_SESSION (self) && G_IS_FILE (file));

  if (self->etag == NULL || self->owns_file || g_file_peek_path (file) == NULL)
    return;

  g_autofree char *ours = digest_source (self->file), *target = digest_source (file);

  ww_session_check_file (self);
  self->writing_back = g_str_equal (ours, target);
}

/* If another program had changed the file before, the window still does not show that. */
void
ww_session_end_export (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_autofree char *etag = self->writing_back && self->etag != NULL ? query_etag (self) : NULL;

  self->writing_back = FALSE;
  if (etag != NULL)
    ww_set_text (self->watch.noticed != NULL ? &self->watch.noticed : &self->etag, etag);
}

WwFileState
ww_session_get_file_state (WwSession *self)
{
  if (!self->watch.alarmed)
    return self->source_watch.alarmed ? WW_FILE_SOURCE_CHANGED : WW_FILE_AS_LEFT;
  return self->watch.noticed[0] != '\0' ? WW_FILE_CHANGED : WW_FILE_GONE;
}

void
ww_session_dismiss_file_state (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  self->watch.alarmed = self->source_watch.alarmed = FALSE;
  ww_session_emit_changed (self);
}

void
ww_session_set_file (WwSession *self, GFile *file, const char *etag, gboolean is_own)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_set_object (&self->file, file);
  ww_set_text (&self->etag, file != NULL && g_file_peek_path (file) != NULL ? etag : NULL);
  self->owns_file = self->etag != NULL && is_own;

  const WwSourceLink *link = get_watched_link (self);

  start_watching (self, &self->watch, self->etag != NULL ? g_file_peek_path (file) : NULL,
                  !self->owns_file);
  start_watching (self, &self->source_watch, link != NULL ? ww_source_link_get_path (link) : NULL,
                  TRUE);
  check_source (self);
}
