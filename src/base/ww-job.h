/* How long work reports back while it runs: progress, warnings and the wish to stop.
 * A job belongs to the thread that does the work. Every function accepts NULL for it. */
#pragma once

#include <gio/gio.h>

typedef struct WwJob WwJob;

/* Called on the working thread. @step is a static, untranslated name of what starts now. */
typedef void (*WwProgressFunc) (double fraction, const char *step, gpointer data);

WwJob *ww_job_new (GCancellable *cancellable, WwProgressFunc progress, gpointer data);
void ww_job_free (WwJob *job);

/* FALSE, with G_IO_ERROR_CANCELLED, if the work should stop. */
gboolean ww_job_advance (WwJob *job, double fraction, const char *step, GError **error);

/* Has the fractions from now on stand for part @index of @count equal parts of the work. */
void ww_job_begin_part (WwJob *job, int index, int count);

/* Warnings with the same message are grouped. @place, which may be NULL, says where it arose. */
void ww_job_warn (WwJob *job, const char *place, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* One line for each group, in order of first occurrence. The caller frees them. */
GStrv ww_job_list_warnings (WwJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwJob, ww_job_free)
