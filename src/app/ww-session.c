#include <glib/gi18n.h>

#include "app/ww-session-private.h"
#include "app/ww-work.h"
#include "edit/ww-tile-edits.h"

enum {
  CHANGED,
  SHOWN,
  REPLACED,
  SELECTED,
  PROGRESS,
  NOTICE,
  TROUBLE,
  CONFLICT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WwSession, ww_session, G_TYPE_OBJECT)

static void start_next (WwSession *self);

const WwDocument *
ww_session_get_document (WwSession *self)
{
  return self->document;
}

const WwSnapshot *
ww_session_get_snapshot (WwSession *self)
{
  return ww_document_get_snapshot (self->document);
}

const WwMap *
ww_session_get_map (WwSession *self)
{
  return ww_snapshot_find (ww_session_get_snapshot (self), self->map_id);
}

gboolean
ww_session_is_for_players (WwSession *self)
{
  return self->for_players;
}

void
ww_session_set_for_players (WwSession *self, gboolean for_players)
{
  self->for_players = for_players;
  ww_session_deselect (self);
  ww_session_emit_changed (self);
}

const WwMap *
ww_session_get_shown_map (WwSession *self)
{
  return self->preview != NULL ? self->preview : ww_session_get_map (self);
}

gboolean
ww_session_is_empty (WwSession *self)
{
  return self->empty;
}

gboolean
ww_session_is_busy (WwSession *self)
{
  return self->running != NULL;
}

WwSelection
ww_session_get_selection (WwSession *self)
{
  return self->selection;
}

gconstpointer
ww_session_get_selected (WwSession *self)
{
  return ww_table_find (ww_session_get_map (self)->tables[self->selection.table],
                        self->selection.id);
}

void
ww_session_select (WwSession *self, WwTableKind table, int id)
{
  self->selection = (WwSelection){ table, id };
  self->has_cell = FALSE;
  g_signal_emit (self, signals[SELECTED], 0);
}

void
ww_session_deselect (WwSession *self)
{
  ww_session_select (self, WW_TABLE_NATIONS, WW_NONE);
}

void
ww_session_select_cell (WwSession *self, WwPoint p)
{
  self->selection.id = WW_NONE;
  self->has_cell = TRUE;
  self->in_cell = p;
  g_signal_emit (self, signals[SELECTED], 0);
}

gboolean
ww_session_has_cell (WwSession *self)
{
  return self->has_cell;
}

gboolean
ww_session_get_cell (WwSession *self, const WwGrid *grid, WwGridCell *cell)
{
  return self->has_cell && grid != NULL && ww_grid_find (grid, self->in_cell, cell);
}

void
ww_session_notify (WwSession *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_signal_emit (self, signals[NOTICE], 0, message);
}

void
ww_session_emit_changed (WwSession *self)
{
  g_clear_pointer (&self->preview, ww_map_unref);
  if (self->has_cell ? !ww_view_shows (ww_session_get_map (self)->view, WW_LAYER_GRID)
                     : self->selection.id != WW_NONE && ww_session_get_selected (self) == NULL)
    ww_session_deselect (self);
  ww_session_update_draft (self);
  g_signal_emit (self, signals[SHOWN], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
enter_map (WwSession *self, int id)
{
  self->map_id = id;
  self->selection.id = WW_NONE;
  self->has_cell = FALSE;
  ww_session_emit_changed (self);
  g_signal_emit (self, signals[SELECTED], 0);
  g_signal_emit (self, signals[REPLACED], 0);
}

void
ww_session_choose_map (WwSession *self, int id)
{
  ww_session_deselect (self);
  enter_map (self, id);
}

/* A step is never undone out of sight. */
static void
show_step (WwSession *self)
{
  int focus = ww_document_get_focus (self->document);

  if (focus != self->map_id)
    enter_map (self, focus);
  else
    ww_session_emit_changed (self);
}

void
ww_session_commit_all (WwSession *self, const WwSnapshot *snapshot, const char *name, int to)
{
  ww_document_commit_all (self->document, snapshot, name, self->map_id, to);
  show_step (self);
}

void
ww_session_commit_rules (WwSession *self, const WwRules *rules, const char *name)
{
  g_autoptr (WwSnapshot) snapshot = ww_edit_set_rules (ww_session_get_snapshot (self), rules);

  ww_session_commit_all (self, snapshot, name, self->map_id);
}

void
ww_session_replace (WwSession *self, const WwSnapshot *snapshot, GFile *file, const char *stamp)
{
  ww_session_deselect (self);
  g_clear_pointer (&self->document, ww_document_free);
  self->document = ww_document_new (snapshot, WW_UNDO_BUDGET);
  self->empty = FALSE;
  ww_session_set_file (self, file, stamp);
  enter_map (self, ww_snapshot_at (snapshot, 0)->info->id);
}

WwMap *
ww_session_copy_map (WwSession *self)
{
  return ww_map_copy (ww_session_get_map (self));
}

void
ww_session_commit (WwSession *self, const WwMap *map, const char *name, const char *gesture)
{
  if (!self->empty)
    ww_document_commit (self->document, map, name, gesture);
  ww_session_emit_changed (self);
}

static void
operation_drop_results (WwOperation *operation)
{
  g_clear_pointer (&operation->snapshot, ww_snapshot_unref);
  g_clear_pointer (&operation->new_map, ww_map_unref);
  g_clear_pointer (&operation->new_snapshot, ww_snapshot_unref);
  g_clear_pointer (&operation->stamp, g_free);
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
  g_signal_emit (((WwOperation *) data)->session, signals[PROGRESS], 0, fraction, _ (step));
}

static void
report (WwSession *self, const WwOperation *operation, const char *const *warnings,
        const GError *error)
{
  g_autofree char *list =
      warnings != NULL && warnings[0] != NULL ? g_strjoinv ("\n\n", (char **) warnings) : NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    g_signal_emit (self, signals[CONFLICT], 0);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[TROUBLE], 0, operation->failure, error->message);
  else if (error == NULL && list != NULL)
    g_signal_emit (self, signals[TROUBLE], 0, _ ("Done, with Warnings"), list);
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
    g_signal_emit (self, signals[PROGRESS], 0, 1., NULL);
    /* Controls that ran ahead of the document go back to it. */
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
  static const WwWork work = { do_work, show_progress, work_done };

  if (self->running != NULL || g_queue_is_empty (&self->waiting))
    return;

  WwOperation *operation = self->running = g_queue_pop_head (&self->waiting);

  operation->session = g_object_ref (self);
  operation->snapshot = ww_snapshot_ref (ww_session_get_snapshot (self));
  operation->map = ww_snapshot_find (operation->snapshot, operation->map_id);
  if (operation->map == NULL)
    operation->map = ww_session_get_map (self);
  operation->state = ww_document_get_state (self->document);
  operation->stamp = g_strdup (self->stamp);
  self->cancellable = g_cancellable_new ();
  if (operation->work != NULL)
    ww_work_start (&work, operation, self->cancellable);
  else
    work_done (operation, NULL, NULL);
}

static gboolean
finish_preview (WwSession *self, WwOperation *operation)
{
  g_clear_pointer (&self->preview, ww_map_unref);
  if (operation->map_id == self->map_id)
    self->preview = g_steal_pointer (&operation->new_map);
  g_signal_emit (self, signals[SHOWN], 0);
  return TRUE;
}

void
ww_session_enqueue (WwSession *self, const WwOperation *operation, gpointer object)
{
  WwOperation *queued = g_memdup2 (operation, sizeof *operation);
  const WwOperation *last = g_queue_peek_tail (&self->waiting);

  if (last != NULL && last->finish == finish_preview)
    operation_free (g_queue_pop_tail (&self->waiting));
  queued->map_id = self->map_id;
  g_weak_ref_init (&queued->object, object);
  g_queue_push_tail (&self->waiting, queued);
  start_next (self);
}

static void
run_command (WwOperation *operation, WwJob *job, GError **error)
{
  operation->new_map = operation->command (operation->map, operation->data, job, error);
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

  /* Its own change to the view or overlay would be lost to theirs, so then it is done again. */
  if (now != operation->map && operation->new_map->overlay != operation->map->overlay)
    return FALSE;

  g_autoptr (WwMap) result = now == operation->map
                                 ? ww_map_ref (operation->new_map)
                                 : ww_map_copy_with_view (operation->new_map, now);

  ww_session_commit (self, result, operation->name, NULL);
  return TRUE;
}

void
ww_session_run (WwSession *self, const char *name, WwCommandFunc func, gpointer data,
                GDestroyNotify destroy)
{
  ww_session_enqueue (self,
                      &(WwOperation){ run_command, finish_command, _ ("The Change Failed"),
                                      g_strdup (name), func, data, destroy, .done = NULL },
                      NULL);
}

static void
run_command_for_all (WwOperation *operation, WwJob *job, GError **error)
{
  operation->new_snapshot =
      operation->command_for_all (operation->snapshot, operation->data, job, error);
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
  ww_session_enqueue (self,
                      &(WwOperation){ run_command_for_all, finish_command_for_all,
                                      _ ("The Change Failed"), g_strdup (name), .data = data,
                                      .destroy = destroy, .command_for_all = func },
                      NULL);
}

void
ww_session_preview (WwSession *self, WwCommandFunc func, gpointer data, GDestroyNotify destroy)
{
  ww_session_enqueue (self,
                      &(WwOperation){ run_command, finish_preview, _ ("The Change Failed"), NULL,
                                      func, data, destroy, .done = NULL },
                      NULL);
}

void
ww_session_drop_preview (WwSession *self)
{
  ww_session_enqueue (self, &(WwOperation){ .finish = finish_preview }, NULL);
}

static gboolean
finish_undo (WwSession *self, WwOperation *operation)
{
  if (ww_document_undo (self->document))
    show_step (self);
  return TRUE;
}

static gboolean
finish_redo (WwSession *self, WwOperation *operation)
{
  if (ww_document_redo (self->document))
    show_step (self);
  return TRUE;
}

void
ww_session_undo (WwSession *self)
{
  ww_session_enqueue (self, &(WwOperation){ .finish = finish_undo }, NULL);
}

void
ww_session_redo (WwSession *self)
{
  ww_session_enqueue (self, &(WwOperation){ .finish = finish_redo }, NULL);
}

void
ww_session_wait (WwSession *self, WwSessionFunc done, gpointer object)
{
  ww_session_enqueue (self, &(WwOperation){ .done = done }, object);
}

void
ww_session_cancel (WwSession *self)
{
  g_cancellable_cancel (self->cancellable);
}

WwSession *
ww_session_new (void)
{
  return g_object_new (WW_TYPE_SESSION, NULL);
}

/* A running operation holds the session, so none is running or waiting now. */
static void
ww_session_finalize (GObject *object)
{
  WwSession *self = WW_SESSION (object);

  ww_document_free (self->document);
  g_clear_pointer (&self->preview, ww_map_unref);
  ww_session_set_file (self, NULL, NULL);
  g_clear_handle_id (&self->drafting.timer, g_source_remove);
  g_clear_pointer (&self->drafting.draft, ww_draft_free);
  G_OBJECT_CLASS (ww_session_parent_class)->finalize (object);
}

static void
ww_session_class_init (WwSessionClass *klass)
{
  static const struct {
    const char *name;
    guint n_parameters;
    GType first, second;
  } described[N_SIGNALS] = {
    [CHANGED] = { "changed", 0, 0, 0 },
    [SHOWN] = { "shown", 0, 0, 0 },
    [REPLACED] = { "replaced", 0, 0, 0 },
    [SELECTED] = { "selected", 0, 0, 0 },
    [PROGRESS] = { "progress", 2, G_TYPE_DOUBLE, G_TYPE_STRING },
    [NOTICE] = { "notice", 1, G_TYPE_STRING, 0 },
    [TROUBLE] = { "trouble", 2, G_TYPE_STRING, G_TYPE_STRING },
    [CONFLICT] = { "conflict", 0, 0, 0 },
  };

  G_OBJECT_CLASS (klass)->finalize = ww_session_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (described[i].name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                               NULL, NULL, NULL, G_TYPE_NONE, described[i].n_parameters,
                               described[i].first, described[i].second);
}

static void
ww_session_init (WwSession *self)
{
  g_autoptr (WwMap) map = ww_map_new ();
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);

  self->document = ww_document_new (snapshot, WW_UNDO_BUDGET);
  self->selection.id = WW_NONE;
  self->empty = TRUE;
}
