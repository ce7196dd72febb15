#include "app/session/ww-session-private.h"
#include "edit/ww-tile-edits.h"

enum {
  CHANGED,
  SHOWN,
  LEAVING,
  REPLACED,
  PROGRESS,
  NOTICE,
  TROUBLE,
  CONFLICT,
  CLASH,
  SAVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WwSession, ww_session, G_TYPE_OBJECT)

const WwDocument *
ww_session_get_document (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->document;
}

const WwSnapshot *
ww_session_get_snapshot (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return ww_document_get_snapshot (self->document);
}

const WwMap *
ww_session_get_map (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return ww_snapshot_find (ww_session_get_snapshot (self), self->map_id);
}

const WwMap *
ww_session_get_shown_map (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->preview != NULL ? self->preview : ww_session_get_map (self);
}

gboolean
ww_session_is_empty (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), FALSE);

  return self->empty;
}

gboolean
ww_session_is_busy (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), FALSE);

  return self->running != NULL;
}

void
ww_session_notify (WwSession *self, const char *format, ...)
{
  g_return_if_fail (WW_IS_SESSION (self));

  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_signal_emit (self, signals[NOTICE], 0, message);
}

void
ww_session_emit_changed (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_clear_pointer (&self->preview, ww_map_unref);
  ww_session_update_draft (self);
  ww_session_update_players_copy (self);
  g_signal_emit (self, signals[SHOWN], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
enter_map (WwSession *self, int id)
{
  self->map_id = id;
  ww_session_emit_changed (self);
  g_signal_emit (self, signals[REPLACED], 0);
}

void
ww_session_choose_map (WwSession *self, int id)
{
  g_return_if_fail (WW_IS_SESSION (self));

  /* The players' copy may still list a map that an undo has just removed. */
  if (ww_snapshot_find (ww_session_get_snapshot (self), id) == NULL)
    return;
  g_signal_emit (self, signals[LEAVING], 0);
  enter_map (self, id);
}

void
ww_session_show_step (WwSession *self)
{
  g_return_if_fail (WW_IS_SESSION (self));

  int focus = ww_document_get_focus (self->document);

  if (focus != self->map_id)
    enter_map (self, focus);
  else
    ww_session_emit_changed (self);
}

void
ww_session_commit_all (WwSession *self, const WwSnapshot *snapshot, const char *name, int to)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (snapshot != NULL);

  ww_document_commit_all (self->document, snapshot, name, self->map_id, to);
  ww_session_show_step (self);
}

void
ww_session_commit_rules (WwSession *self, const WwRules *rules, const char *name)
{
  g_return_if_fail (WW_IS_SESSION (self));

  g_autoptr (WwSnapshot) snapshot = ww_edit_set_rules (ww_session_get_snapshot (self), rules);

  ww_session_commit_all (self, snapshot, name, self->map_id);
}

void
ww_session_replace (WwSession *self, const WwSnapshot *snapshot, GFile *file, const char *etag,
                    gboolean is_own)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (snapshot != NULL);

  g_signal_emit (self, signals[LEAVING], 0);
  g_clear_pointer (&self->document, ww_document_free);
  self->document = ww_document_new (snapshot, WW_UNDO_BUDGET);
  self->empty = FALSE;
  ww_session_drop_players_copy (self);
  ww_session_set_file (self, file, etag, is_own);
  ww_export_job_clear (&self->last_export);
  if (file != NULL)
    ww_preferences_recall_export (file, &self->last_export);
  enter_map (self, ww_snapshot_at (snapshot, 0)->info->id);
}

WwMap *
ww_session_copy_map (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return ww_map_copy (ww_session_get_map (self));
}

void
ww_session_commit (WwSession *self, const WwMap *map, const char *name, const char *gesture)
{
  g_return_if_fail (WW_IS_SESSION (self));
  g_return_if_fail (map != NULL);

  if (!self->empty)
    ww_document_commit (self->document, map, name, gesture);
  ww_session_emit_changed (self);
}

const WwExportJob *
ww_session_get_last_export (WwSession *self)
{
  g_return_val_if_fail (WW_IS_SESSION (self), NULL);

  return self->last_export.options != NULL ? &self->last_export : NULL;
}

static void
remember_export (WwSession *self)
{
  if (self->file != NULL && self->last_export.options != NULL)
    ww_preferences_remember_export (self->file, &self->last_export);
}

void
ww_session_set_last_export (WwSession *self, const WwExportJob *job)
{
  g_return_if_fail (WW_IS_SESSION (self) && job != NULL && job != &self->last_export);

  ww_export_job_clear (&self->last_export);
  self->last_export = (WwExportJob){ .options = ww_record_ref (job->options),
                                     .file = g_object_ref (job->file),
                                     .map = job->map };
  remember_export (self);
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
  ww_export_job_clear (&self->last_export);
  g_clear_pointer (&self->preview, ww_map_unref);
  g_clear_pointer (&self->players.copy, ww_snapshot_unref);
  g_clear_pointer (&self->players.source, ww_snapshot_unref);
  ww_session_set_file (self, NULL, NULL, FALSE);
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
    [CHANGED] = { .name = "changed" },
    [SHOWN] = { .name = "shown" },
    [LEAVING] = { .name = "leaving" },
    [REPLACED] = { .name = "replaced" },
    [PROGRESS] = { .name = "progress",
                   .n_parameters = 2,
                   .first = G_TYPE_DOUBLE,
                   .second = G_TYPE_STRING },
    [NOTICE] = { .name = "notice", .n_parameters = 1, .first = G_TYPE_STRING },
    [TROUBLE] = { .name = "trouble",
                  .n_parameters = 2,
                  .first = G_TYPE_STRING,
                  .second = G_TYPE_STRING },
    [CONFLICT] = { .name = "conflict" },
    [CLASH] = { .name = "clash", .n_parameters = 1, .first = G_TYPE_STRING },
    [SAVED] = { .name = "saved" },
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
  self->empty = TRUE;
  g_signal_connect (self, "saved", G_CALLBACK (remember_export), NULL);
}
