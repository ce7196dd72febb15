/* Work off the main thread, with progress and cancelling. */
#pragma once

#include "base/ww-job.h"

typedef struct {
  /* On a worker. Sets @error if it fails. */
  void (*work) (gpointer data, WwJob *job, GError **error);
  /* The other two are called on the main thread. This one may be NULL. */
  void (*progress) (gpointer data, double fraction, const char *step);
  /* Always called, and last. @error is NULL on success; cancelled work may still succeed. */
  void (*done) (gpointer data, const char *const *warnings, const GError *error);
} WwTask;

void ww_task_start (const WwTask *work, gpointer data, GCancellable *cancellable);
