#include "app/dialogs/ww-export-task.h"

#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-detail-fog.h"
#include "export/ww-export.h"

typedef struct {
  WwSession *session;
  WwSnapshot *snapshot;
  WwExportJob job;
  GCancellable *cancellable; /* or NULL */
  const WwExportCallbacks *callbacks;
  GWeakRef owner;
  gboolean is_new; /* and not the last export again */
} Export;

static void
write_file (gpointer data, WwJob *job, GError **error)
{
  const Export *export = data;
  const char *path = ww_file_get_local_path (export->job.file, error);
  g_autoptr (WwSnapshot) shown = ww_export_choose_fog (export->snapshot, export->job.options);

  if (path != NULL)
    ww_export (shown, export->job.options, path, job, error);
}

static GObject *
dup_owner (Export *export)
{
  return g_cancellable_is_cancelled (export->cancellable) ? NULL : g_weak_ref_get (&export->owner);
}

static void
show_progress (gpointer data, double fraction, const char *step)
{
  Export *export = data;
  g_autoptr (GObject) owner = dup_owner (export);

  if (owner != NULL && export->callbacks->progress != NULL)
    export->callbacks->progress (owner, fraction);
}

static void
finish (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Export *export = data;
  g_autoptr (GObject) owner = dup_owner (export);
  g_autofree char *warned =
      warnings != NULL && warnings[0] != NULL ? g_strjoinv ("\n\n", (char **) warnings) : NULL;

  ww_session_end_export (export->session);
  if (error == NULL && export->is_new)
    ww_session_set_last_export (export->session, &export->job);
  if (owner != NULL)
    export->callbacks->done (owner, export->job.file, warned, error);
  g_weak_ref_clear (&export->owner);
  g_clear_object (&export->cancellable);
  g_object_unref (export->session);
  ww_export_job_clear (&export->job);
  ww_snapshot_unref (export->snapshot);
  g_application_release (g_application_get_default ());
}

void
ww_export_task_start (WwSession *session, const WwExportJob *job, GCancellable *cancellable,
                      const WwExportCallbacks *callbacks, gpointer owner)
{
  g_return_if_fail (WW_IS_SESSION (session) && job != NULL && callbacks != NULL);

  static const WwTask task = { .work = write_file, .progress = show_progress, .done = finish };
  const WwSnapshot *all = ww_session_get_snapshot (session);
  const WwMap *chosen = ww_snapshot_find (all, job->map);
  g_autoptr (WwMap) map =
      job->options->player && chosen != NULL ? ww_detail_inherit_fog (all, chosen) : NULL;
  Export *export = g_new0 (Export, 1);

  export->session = g_object_ref (session);
  export->snapshot = ww_export_has_trait (job->options->format, WW_EXPORT_HOLDS_ALL_MAPS)
                         ? ww_snapshot_ref (all)
                         : ww_snapshot_new (map != NULL ? map : chosen);
  export->job = (WwExportJob){ .options = ww_record_ref (job->options),
                               .file = g_object_ref (job->file),
                               .map = job->map };
  export->is_new = job != ww_session_get_last_export (session);
  export->callbacks = callbacks;
  g_set_object (&export->cancellable, cancellable);
  g_weak_ref_init (&export->owner, owner);
  if (ww_export_has_trait (job->options->format, WW_EXPORT_IS_DOCUMENT) && !job->options->player)
    ww_session_begin_export (session, job->file);
  /* Quitting must wait until a cancelled export has cleared up. */
  g_application_hold (g_application_get_default ());
  ww_task_start (&task, export, cancellable);
}
