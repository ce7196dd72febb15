/* Slow operations run on a worker one after another. Undo and redo wait in the same queue. */
#include <glib/gi18n.h>

#include "app/session/ww-session-private.h"
#include "app/util/ww-task.h"

static void start_next (WwSession *self);

static void
operation_drop_results (WwOperation *operation)
{
  g_clear_pointer (&operation->snapshot, ww_snapshot_unref);
  g_clear_pointer (&operation->new_map, ww_map_unref);
  g_clear_pointer (&operation->new_snapshot, ww_snapshot_unref);
  g_clear_object (&operation->file);
  g_clear_pointer (&operation->etag, g_free);
}

static void
operation_free (WwOperation *operation)
{
  operation_drop_results (operation);
  if (operation->destroy != NULL)
    operation->destroy (operation->data);
  g_weak_ref_clear (&operation->object);
  g_free (operation->name);
  g_free (operation);
}

static void
do_work (gpointer data, WwJob *job, GError **error)
{
  WwOperation *operation = data;

  operation->work (operation, job, error);
}

static void
show_progress (gpointer data, double fraction, const char *step)
{
  g_signal_emit_by_name (((WwOperation *) data)->session, "progress", fraction, _ (step));
}

static void
report (WwSession *self, const WwOperation *operation, const char *const *warnings,
        const GError *error)
{
  g_autofree char *list =
      warnings != NULL && warnings[0] != NULL ? g_strjoinv ("\n\n", (char **) warnings) : NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    g_signal_emit_by_name (self, "conflict");
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit_by_name (self, "trouble", operation->failure, error->message);
  else if (error == NULL && list != NULL)
    g_signal_emit_by_name (self, "trouble", _ ("Done, with Warnings"), list);
}

static void
work_done (gpointer data, const char *const *warnings, const GError *error)
{
  WwOperation *operation = data;
  g_autoptr (WwSession) self = operation->session;
  g_autoptr (GObject) object = g_weak_ref_get (&operation->object);
  gboolean again =
      error == NULL && operation->finish != NULL && !operation->finish (self, operation);

  self->running = NULL;
  g_clear_object (&self->cancellable);
  if (again) {
    operation_drop_results (operation);
    g_queue_push_head (&self->waiting, operation);
  } else {
    g_signal_emit_by_name (self, "progress", 1., NULL);
    /* A control may already show the value that failed, so everything is refreshed. */
    if (error != NULL)
      ww_session_emit_changed (self);
    report (self, operation, warnings, error);
    if (operation->done != NULL && object != NULL)
      operation->done (object, error == NULL);
    operation_free (operation);
  }
  start_next (self);
}

static void
start_next (WwSession *self)
{
  static const WwTask work = { .work = do_work, .progress = show_progress, .done = work_done };

  if (self->running != NULL || g_queue_is_empty (&self->waiting))
    return;

  WwOperation *operation = self->running = g_queue_pop_head (&self->waiting);

  operation->session = g_object_ref (self);
  operation->snapshot = ww_snapshot_ref (ww_session_get_snapshot (self));
  operation->map = ww_snapshot_find (operation->snapshot, operation->map_id);
  if (operation->map == NULL)
    operation->map = ww_session_get_map (self);
  operation->state = ww_document_get_state (self->document);
  g_set_object (&operation->file, self->file);
  operation->etag = g_strdup (self->etag);
  operation->owns_file = self->owns_file;
  self->cancellable = g_cancellable_new ();
  if (operation->work != NULL)
    ww_task_start (&work, operation, self->cancellable);
  else
    work_done (operation, NULL, NULL);
}

static gboolean
finish_preview (WwSession *self, WwOperation *operation)
{
  g_clear_pointer (&self->preview, ww_map_unref);
  if (operation->map_id == self->map_id)
    self->preview = g_steal_pointer (&operation->new_map);
  g_signal_emit_by_name (self, "shown");
  return TRUE;
}

void
ww_session_enqueue (WwSession *self, const WwOperation *operation, gpointer object)
{
  g_return_if_fail (WW_IS_SESSION (self));

  WwOperation *queued = g_memdup2 (operation, sizeof *operation);
  const WwOperation *last = g_queue_peek_tail (&self->waiting);

  if (last != NULL && last->finish == finish_preview)
    operation_free (g_queue_pop_tail (&self->waiting));
  queued->map_id = self->map_id;
  g_weak_ref_init (&queued->object, object);
  g_queue_push_tail (&self->waiting, queued);
  start_next (self);
}

void
ww_operation_run_command (WwOperation *operation, WwJob *job, GError **error)
{
  operation->new_map = operation->command (operation->map, operation->data, job, error);
  if (operation->new_map != NULL)
    ww_map_check_ids (operation->new_map, error);
}

/* Whether a command has changed a presentation part that cannot be merged with the user's. The
 * grid can, because a command changes it only to make it fit the map. */
static gboolean
changes_presentation (const WwOperation *operation)
{
  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (ww_parts[part].is_presentation && part != WW_PART_GRID &&
        !ww_record_equal (operation->new_map->parts[part], operation->map->parts[part]))
      return TRUE;
  return FALSE;
}

/* Quick edits may have been committed while the worker ran. */
static gboolean
finish_command (WwSession *self, WwOperation *operation)
{
  const WwMap *now = ww_snapshot_find (ww_session_get_snapshot (self), operation->map_id);

  if (now == NULL)
    return TRUE;
  if (!ww_map_shares_content (now, operation->map))
    return FALSE;

  /* If both the command and the user changed how the map is shown, one change would be lost. The
   * command then runs again on what the user has made. */
  if (now != operation->map && changes_presentation (operation))
    return FALSE;

  g_autoptr (WwMap) result = now == operation->map
                                 ? ww_map_ref (operation->new_map)
                                 : ww_map_copy_with_presentation (operation->new_map, now);

  ww_session_commit (self, result, operation->name, NULL);
  return TRUE;
}

void
ww_session_run (WwSession *self, const char *name, WwCommandFunc func, gpointer data,
                GDestroyNotify destroy)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (func != NULL);

  ww_session_enqueue (self,
                      &(WwOperation){ .work = ww_operation_run_command,
                                      .finish = finish_command,
                                      .failure = _ ("The Change Failed"),
                                      .name = g_strdup (name),
                                      .command = func,
                                      .data = data,
                                      .destroy = destroy,
                                      .done = NULL },
                      NULL);
}

static void
run_command_for_all (WwOperation *operation, WwJob *job, GError **error)
{
  operation->new_snapshot =
      operation->command_for_all (operation->snapshot, operation->data, job, error);
  for (int i = 0;
       operation->new_snapshot != NULL && i < ww_snapshot_count (operation->new_snapshot); i++)
    if (!ww_map_check_ids (ww_snapshot_at (operation->new_snapshot, i), error))
      break;
}

static gboolean
finish_command_for_all (WwSession *self, WwOperation *operation)
{
  if (operation->snapshot != ww_session_get_snapshot (self))
    return FALSE;
  ww_session_commit_all (self, operation->new_snapshot, operation->name, self->map_id);
  return TRUE;
}

void
ww_session_run_all (WwSession *self, const char *name, WwSnapshotFunc func, gpointer data,
                    GDestroyNotify destroy)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self,
                      &(WwOperation){ .work = run_command_for_all,
                                      .finish = finish_command_for_all,
                                      .failure = _ ("The Change Failed"),
                                      .name = g_strdup (name),
                                      .data = data,
                                      .destroy = destroy,
                                      .command_for_all = func },
                      NULL);
}

void
ww_session_preview (WwSession *self, WwCommandFunc func, gpointer data, GDestroyNotify destroy)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (func != NULL);

  ww_session_enqueue (self,
                      &(WwOperation){ .work = ww_operation_run_command,
                                      .finish = finish_preview,
                                      .failure = _ ("The Change Failed"),
                                      .name = NULL,
                                      .command = func,
                                      .data = data,
                                      .destroy = destroy,
                                      .done = NULL },
                      NULL);
}

void
ww_session_drop_preview (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self, &(WwOperation){ .finish = finish_preview }, NULL);
}

static gboolean
finish_undo (WwSession *self, WwOperation *operation)
{
  if (ww_document_undo (self->document))
    ww_session_show_step (self);
  return TRUE;
}

static gboolean
finish_redo (WwSession *self, WwOperation *operation)
{
  if (ww_document_redo (self->document))
    ww_session_show_step (self);
  return TRUE;
}

void
ww_session_undo (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self, &(WwOperation){ .finish = finish_undo }, NULL);
}

void
ww_session_redo (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self, &(WwOperation){ .finish = finish_redo }, NULL);
}

void
ww_session_wait (WwSession *self, WwSessionFunc done, gpointer object)
{
  g_return_if_fail (WW_IS_SESSION (self));

  ww_session_enqueue (self, &(WwOperation){ .done = done }, object);
}

void
ww_session_cancel (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_cancellable_cancel (self->cancellable);
}
