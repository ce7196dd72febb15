/* Keeps a draft for as long as there is unsaved work. It is written beside the session's queue, so
 * that neither holds up the other, on a timer that further edits cannot put off. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "app/util/ww-task.h"
#include "base/ww-memory.h"
#include "formats/ww-open.h"

#define DELAY 3 /* seconds */

typedef struct {
  WwSession *session;
  WwSnapshot *snapshot;
  WwDraft *draft;
} Writing;

static gboolean
wants_draft (WwSession *self)
{
  return !self->drafting.ended && ww_document_is_modified (self->document);
}

static void
write_draft (gpointer data, WwJob *job, GError **error)
{
  const Writing *writing = data;

  ww_draft_write (writing->draft, writing->snapshot, error);
  /* Each thread's heap would else keep all that editing and this writing have ever needed. */
  ww_memory_trim ();
}

static void
finish_writing (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Writing *writing = data;
  g_autoptr (WwSession) self = writing->session;

  if (error != NULL && !self->drafting.failed)
    ww_session_notify (
        self, _ ("Could not keep a recovery copy, so unsaved work would be lost in a crash. %s"),
        error->message);
  self->drafting.failed = error != NULL;
  self->drafting.writing = FALSE;
  ww_snapshot_unref (writing->snapshot);
  ww_session_update_draft (self);
  g_application_release (g_application_get_default ());
}

static gboolean
start_writing (gpointer data)
{
  static const WwTask work = { .work = write_draft, .done = finish_writing };
  WwSession *self = data;

  if (self->drafting.draft == NULL)
    self->drafting.draft = ww_draft_new ();

  Writing writing = { .session = g_object_ref (self),
                      .snapshot = ww_snapshot_ref (ww_session_get_snapshot (self)),
                      .draft = self->drafting.draft };
  g_autofree char *title = ww_session_dup_title (self),
                  *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;

  ww_set_text (&writing.draft->title, title);
  ww_set_text (&writing.draft->uri, uri);
  ww_set_text (&writing.draft->etag, self->etag);
  writing.draft->imported = !self->owns_file;
  self->drafting.timer = 0;
  self->drafting.writing = TRUE;
  self->drafting.state = ww_document_get_state (self->document);
  /* Quitting must wait, or a draft of discarded work could stay behind. */
  g_application_hold (g_application_get_default ());
  ww_task_start (&work, g_memdup2 (&writing, sizeof writing), NULL);
  return G_SOURCE_REMOVE;
}

void
ww_session_update_draft (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  if (self->drafting.writing)
    return;
  if (!wants_draft (self)) {
    g_clear_handle_id (&self->drafting.timer, g_source_remove);
    g_clear_pointer (&self->drafting.draft, ww_draft_discard);
  } else if (self->drafting.timer == 0 &&
             (self->drafting.draft == NULL || self->drafting.failed ||
              self->drafting.state != ww_document_get_state (self->document))) {
    self->drafting.timer = g_timeout_add_seconds (DELAY, start_writing, self);
  }
}

void
ww_session_end (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  self->drafting.ended = TRUE;
  ww_session_cancel (self);
  ww_session_update_draft (self);
}

static void
read_draft (WwOperation *operation, WwJob *job, GError **error)
{
  g_autofree char *path = ww_draft_dup_path (operation->data);

  operation->new_snapshot = ww_open_for_editing (path, NULL, job, error);
}

/* If the window has closed meanwhile, the draft stays for the next start. */
static gboolean
finish_recovering (WwSession *self, WwOperation *operation)
{
  const WwDraft *draft = operation->data;
  g_autoptr (GFile) file = draft->uri != NULL ? g_file_new_for_uri (draft->uri) : NULL;

  if (self->drafting.ended || self->drafting.writing)
    return self->drafting.ended;
  ww_session_replace (self, operation->new_snapshot, file, file != NULL ? draft->etag : NULL,
                      !draft->imported);
  ww_document_mark_unsaved (self->document);
  self->drafting.draft = g_steal_pointer (&operation->data);
  self->drafting.state = ww_document_get_state (self->document);
  operation->destroy = NULL;
  ww_session_check_file (self);
  ww_session_emit_changed (self);
  return TRUE;
}

void
ww_session_recover (WwSession *self, WwDraft *draft)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self,
                      &(WwOperation){ .work = read_draft,
                                      .finish = finish_recovering,
                                      .failure = _ ("Could Not Recover the Work"),
                                      .data = draft,
                                      .destroy = (GDestroyNotify) ww_draft_free },
                      NULL);
}
