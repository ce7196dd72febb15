/* Opens any file that Worldwright knows, by its content. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

/* Every map of the result is valid. @is_own, if not NULL, is set to whether the file is in our own
 * format. An error's message names the file. */
WwSnapshot *ww_open (const char *path, gboolean *is_own, WwJob *job, GError **error);
/* The same from memory, after any gunzip. */
WwSnapshot *ww_open_bytes (GBytes *bytes, gboolean *is_own, WwJob *job, GError **error);
