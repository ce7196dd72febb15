/* Writes the document back to the other program's file that it was opened from. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "formats/ww-open.h"
#include "model/ww-source-link.h"

typedef struct {
  WwClashRule rule;
  GPtrArray *clashes;
  gboolean is_whole;  /* The file now holds all that the document does. */
  gboolean is_behind; /* It also holds changes of another program's. */
} WriteBack;

GFile *
ww_session_dup_source (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  const WwSourceLink *link = ww_session_get_snapshot (self)->link;

  return link != NULL ? g_file_new_for_path (ww_source_link_get_path (link)) : NULL;
}

static void
write_back_free (gpointer data)
{
  g_autofree WriteBack *request = data;

  g_clear_pointer (&request->clashes, g_ptr_array_unref);
}

static void
write_files (WwOperation *operation, WwJob *job, GError **error)
{
  WriteBack *request = operation->data;
  WwSourceLink *link = operation->snapshot->link;
  const char *path = ww_source_link_get_path (link);
  g_autoptr (WwSnapshot) base = ww_source_link_dup_base (link);
  g_autoptr (GArray) losses = ww_problems_new ();
  g_autofree char *known = ww_source_link_dup_etag (link), *before = ww_open_query_etag (path);

  request->clashes = ww_write_back (base, operation->snapshot, path, request->rule, job, error);
  if (request->clashes == NULL || (request->rule == WW_CLASH_ASK && request->clashes->len > 0))
    return;

  g_autofree char *after = ww_open_query_etag (path);

  ww_source_link_set_base (link, operation->snapshot);
  request->is_behind = g_strcmp0 (before, known) != 0;
  if (!request->is_behind)
    ww_source_link_set_etag (link, after);
  ww_write_back_list_losses (base, operation->snapshot, losses);
  request->is_whole = losses->len == 0;
}

static gboolean
finish_writing (WwSession *self, WwOperation *operation)
{
  WriteBack *request = operation->data;
  g_autoptr (GFile) source =
      g_file_new_for_path (ww_source_link_get_path (operation->snapshot->link));
  g_autofree char *name = ww_file_dup_title (source);

  ww_session_end_export (self);
  if (request->rule == WW_CLASH_ASK && request->clashes->len > 0) {
    g_ptr_array_add (request->clashes, NULL);

    g_autofree char *places = g_strjoinv ("\n", (char **) request->clashes->pdata);

    g_signal_emit_by_name (self, "clash", places);
    return TRUE;
  }
  if (request->is_whole && !self->owns_file)
    ww_document_mark_saved (self->document, operation->state);
  /* A .wwmap must come to know what has been written. */
  if (self->owns_file)
    ww_document_mark_unsaved (self->document);
  ww_session_emit_changed (self);
  if (!request->is_whole)
    ww_session_notify (
        self, _ ("Wrote your changes back to “%s”, except those listed under Problems"), name);
  else if (request->is_behind)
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

/* The file to write to is known only once all earlier operations are done. So the writing is queued
 * from here, ahead of whatever was asked for since. */
static gboolean
begin_writing (WwSession *self, WwOperation *operation)
{
  g_autoptr (GFile) source = ww_session_dup_source (self);

  if (source == NULL)
    return TRUE;

  WriteBack request = { .rule = GPOINTER_TO_INT (operation->data) };

  ww_session_begin_export (self, source);
  ww_session_enqueue (self,
                      &(WwOperation){ .work = write_files,
                                      .finish = finish_writing,
                                      .writes_source = TRUE,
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
