/* Writes a realm world, as one file or as a folder of four. */
#pragma once

#include "base/ww-job.h"
#include "export/common/ww-export-options.h"
#include "model/ww-snapshot.h"

/* Where @path holds this world already, what other programs have added to it or changed stays. A
 * folder is made if need be, and its files are not touched until all four are ready. */
gboolean ww_realm_export (const WwSnapshot *snapshot, const WwExportOptions *options,
                          const char *path, WwJob *job, GError **error);
