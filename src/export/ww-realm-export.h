#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "model/ww-snapshot.h"

gboolean ww_realm_export_file (const WwSnapshot *snapshot, WwOutput *output, WwJob *job,
                               GError **error);
/* Into the folder @path, which is made if need be; or into its "tabs", if it has one. No file is
 * replaced until all four are written, and no other is touched. */
gboolean ww_realm_export_folder (const WwSnapshot *snapshot, const char *path, WwJob *job,
                                 GError **error);
