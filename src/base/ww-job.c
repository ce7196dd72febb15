#include "base/ww-job.h"

#include <glib/gi18n.h>

/* A damaged file could otherwise raise millions of different warnings. */
#define MAX_GROUPS 100

typedef struct {
  char *message;
  char *first_place;
  int count;
} Warning;

struct WwJob {
  GCancellable *cancellable;
  WwProgressFunc progress;
  gpointer data;
  int part, n_parts;
  Warning warnings[MAX_GROUPS];
  int n_warnings;
};

WwJob *
ww_job_new (GCancellable *cancellable, WwProgressFunc progress, gpointer data)
{
  WwJob *job = g_new0 (WwJob, 1);

  g_set_object (&job->cancellable, cancellable);
  job->progress = progress;
  job->data = data;
  job->n_parts = 1;
  return job;
}

void
ww_job_free (WwJob *job)
{
  if (job == NULL)
    return;
  for (int i = 0; i < job->n_warnings; i++) {
    g_free (job->warnings[i].message);
    g_free (job->warnings[i].first_place);
  }
  g_clear_object (&job->cancellable);
  g_free (job);
}

gboolean
ww_job_advance (WwJob *job, double fraction, const char *step, GError **error)
{
  if (job == NULL)
    return TRUE;
  if (job->progress != NULL)
    job->progress ((job->part + fraction) / job->n_parts, step, job->data);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

void
ww_job_begin_part (WwJob *job, int index, int count)
{
  if (job != NULL) {
    job->part = index;
    job->n_parts = count;
  }
}

void
ww_job_warn (WwJob *job, const char *place, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  if (job == NULL)
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  for (int i = 0; i < job->n_warnings; i++) {
    if (g_str_equal (job->warnings[i].message, message)) {
      job->warnings[i].count++;
      return;
    }
  }
  if (job->n_warnings < MAX_GROUPS)
    job->warnings[job->n_warnings++] = (Warning){ .message = g_steal_pointer (&message),
                                                  .first_place = g_strdup (place),
                                                  .count = 1 };
}

GStrv
ww_job_list_warnings (WwJob *job)
{
  int count = job != NULL ? job->n_warnings : 0;
  GStrv lines = g_new0 (char *, count + 1);

  for (int i = 0; i < count; i++) {
    const Warning *warning = &job->warnings[i];
    int more = warning->count - 1;

    if (warning->first_place == NULL)
      lines[i] = g_strdup (warning->message);
    else if (more == 0)
      lines[i] = g_strdup_printf ("%s: %s", warning->first_place, warning->message);
    else
      /* Translators: a place in a file, how many more have the same problem, and the problem. */
      lines[i] = g_strdup_printf (ngettext ("%s and %d other: %s", "%s and %d others: %s", more),
                                  warning->first_place, more, warning->message);
  }
  return lines;
}
