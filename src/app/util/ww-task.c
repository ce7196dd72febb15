#include "app/util/ww-task.h"

#define PROGRESS_INTERVAL 80 /* ms */

typedef struct {
  const WwTask *work;
  gpointer data;
  GStrv warnings;
  GError *error;
  guint timer;
  int permille;     /* atomic */
  const char *step; /* atomic */
} Running;

static void
note_progress (double fraction, const char *step, gpointer data)
{
  Running *running = data;

  g_atomic_int_set (&running->permille, (int) (1000 * fraction));
  g_atomic_pointer_set (&running->step, step);
}

static gboolean
report_progress (gpointer data)
{
  Running *running = data;
  const char *step = g_atomic_pointer_get (&running->step);

  if (step != NULL)
    running->work->progress (running->data, g_atomic_int_get (&running->permille) / 1000., step);
  return G_SOURCE_CONTINUE;
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Running *running = data;
  g_autoptr (WwJob) job = ww_job_new (cancellable, note_progress, running);

  running->work->work (running->data, job, &running->error);
  running->warnings = ww_job_list_warnings (job);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Running *running = data;

  g_clear_handle_id (&running->timer, g_source_remove);
  running->work->done (running->data, (const char *const *) running->warnings, running->error);
  g_strfreev (running->warnings);
  g_clear_error (&running->error);
}

void
ww_task_start (const WwTask *work, gpointer data, GCancellable *cancellable)
{
  Running *running = g_new0 (Running, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, finish, running);

  running->work = work;
  running->data = data;
  if (work->progress != NULL)
    running->timer = g_timeout_add (PROGRESS_INTERVAL, report_progress, running);
  g_task_set_task_data (task, running, NULL);
  g_task_run_in_thread (task, run);
}
