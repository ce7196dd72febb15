/* Saving and exporting. Any thread may call this; the target is replaced whole or not at all. */
#pragma once

#include "base/ww-job.h"
#include "export/ww-export-options.h"
#include "model/ww-snapshot.h"

/* A format that holds one map takes the first. */
gboolean ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path,
                    WwJob *job, GError **error);
