/* Writes the document back to the other program's file that it was opened from. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"

typedef struct {
  WwClashRule rule;
  char *path;
  WwSnapshot *base;
  GPtrArray *clashes;
  gboolean is_whole; /* The file now holds all that the document does. */
} WriteBack;

GFile *
ww_session_get_source (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->source;
}

const WwSnapshot *
ww_session_get_source_snapshot (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->source_snapshot;
}

void
ww_session_set_source (WwSession *self, GFile *file, const WwSnapshot *opened)
{
  gboolean can = opened != NULL && ww_can_write_back (opened);
  GFile *source = can ? file : NULL;

  g_set_object (&self->source, source);
  g_clear_pointer (&self->source_snapshot, ww_snapshot_unref);
  self->source_snapshot = can ? ww_snapshot_ref (opened) : NULL;
}

static void
write_back_free (gpointer data)
{
  g_autofree WriteBack *request = data;

  g_free (request->path);
  ww_snapshot_unref (request->base);
  g_clear_pointer (&request->clashes, g_ptr_array_unref);
}

static void
write_files (WwOperation *operation, WwJob *job, GError **error)
{
  WriteBack *request = operation->data;
  g_autoptr (GArray) losses = ww_problems_new ();

  request->clashes =
      ww_write_back (request->base, operation->snapshot, request->path, request->rule, job, error);
  ww_write_back_list_losses (request->base, operation->snapshot, losses);
  request->is_whole = losses->len == 0;
}

static gboolean
finish_writing (WwSession *self, WwOperation *operation)
{
  WriteBack *request = operation->data;
  g_autofree char *name = ww_file_dup_title (self->source);

  ww_session_end_export (self);
  if (request->rule == WW_CLASH_ASK && request->clashes->len > 0) {
    g_ptr_array_add (request->clashes, NULL);

    g_autofree char *places = g_strjoinv ("\n", (char **) request->clashes->pdata);

    g_signal_emit_by_name (self, "clash", places);
    return TRUE;
  }
  ww_snapshot_unref (self->source_snapshot);
  self->source_snapshot = ww_snapshot_ref (operation->snapshot);
  if (request->is_whole && !self->owns_file)
    ww_document_mark_saved (self->document, operation->state);
  ww_session_emit_changed (self);
  if (!request->is_whole)
    ww_session_notify (self, _ ("Wrote back to “%s”, all but what Problems lists"), name);
  else if (self->alarmed && !self->owns_file)
    ww_session_notify (self, _ ("Wrote back to “%s”. Reload to see the other program’s changes"),
                       name);
  else
    ww_session_notify (self, _ ("Wrote back to “%s”"), name);
  return TRUE;
}

static void
end_writing (gpointer session, gboolean succeeded)
{
  if (!succeeded)
    ww_session_end_export (session);
}

/* What it is compared with is known only when all before it in the queue is done, so it then takes
 * the head of the queue. */
static gboolean
begin_writing (WwSession *self, WwOperation *operation)
{
  if (self->source == NULL)
    return TRUE;

  WriteBack request = { .rule = GPOINTER_TO_INT (operation->data),
                        .path = g_file_get_path (self->source),
                        .base = ww_snapshot_ref (self->source_snapshot) };

  ww_session_begin_export (self, self->source);
  ww_session_enqueue (self,
                      &(WwOperation){ .work = write_files,
                                      .finish = finish_writing,
                                      .failure = _ ("Could Not Write Back"),
                                      .data = g_memdup2 (&request, sizeof request),
                                      .destroy = write_back_free,
                                      .done = end_writing },
                      self);
  g_queue_push_head (&self->waiting, g_queue_pop_tail (&self->waiting));
  return TRUE;
}

void
ww_session_write_back (WwSession *self, WwClashRule rule)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (
      self, &(WwOperation){ .finish = begin_writing, .data = GINT_TO_POINTER (rule) }, NULL);
}
