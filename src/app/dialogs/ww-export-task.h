/* Runs an export of a session's document on a worker. */
#pragma once

#include "app/session/ww-session.h"

/* These are called on the main thread, unless the task was cancelled or its owner has gone. */
typedef struct {
  void (*progress) (gpointer owner, double fraction); /* may be NULL */
  /* @error is NULL on success. @warnings is NULL if there are none. */
  void (*done) (gpointer owner, GFile *file, const char *warnings, const GError *error);
} WwExportCallbacks;

/* The document must have the job's map. A job that succeeds becomes the session's last export. */
void ww_export_task_start (WwSession *session, const WwExportJob *job, GCancellable *cancellable,
                           const WwExportCallbacks *callbacks, gpointer owner);
