/* Saving that keeps what it replaces. The earlier versions are in the user's data folder, as a
 * sandbox may not allow a second file beside the first. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

gboolean ww_versions_save (const WwSnapshot *snapshot, const char *path, WwJob *job,
                           GError **error);
/* Where the version is that the last save replaced, or NULL if there is none. */
char *ww_versions_find_previous (const char *path);
/* A text that is another after any change to the file. NULL if there is no file. */
char *ww_versions_stamp (const char *path);
