/* What went wrong while a picture was drawn.
 *
 * An export makes many painters, on several threads, and a cairo context that has failed just draws
 * nothing more. So each thread has a current log, as it has a default main context, and painters
 * report to that. ww_render_blocks() hands the caller's log to its workers. */
#pragma once

#include <cairo.h>

#include "base/ww-job.h"

typedef struct WwDrawLog WwDrawLog;

/* It is the calling thread's current log until that thread frees it. */
WwDrawLog *ww_draw_log_new (void);
void ww_draw_log_free (WwDrawLog *log);
/* Passes the warnings to @job, in an order that does not depend on the threads. FALSE if any
 * drawing failed. */
gboolean ww_draw_log_report (WwDrawLog *log, WwJob *job, GError **error);

/* NULL if nobody listens, as for the canvas. */
WwDrawLog *ww_draw_log_get_current (void);
/* Returns the log that was current, which the caller puts back later. Either may be NULL. */
WwDrawLog *ww_draw_log_set_current (WwDrawLog *log);

/* Notes a failure in the current log, or without one prints it. */
void ww_draw_log_check (cairo_status_t status);
/* Adds a warning to the current log, if there is one. Repeats count once. */
void ww_draw_log_warn (const char *place, const char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDrawLog, ww_draw_log_free)
