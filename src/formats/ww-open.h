/* Opens any file that Worldwright knows, by its content. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

/* Every map of the result is valid. @is_own, if not NULL, is set to whether the file is in our own
 * format. An error's message names the file. */
WwSnapshot *ww_open (const char *path, gboolean *is_own, WwJob *job, GError **error);
/* The same, but a realm world that an earlier version saved also gets the properties and the region
 * size that only its sources have. It must have those before either is edited. */
WwSnapshot *ww_open_for_editing (const char *path, gboolean *is_own, WwJob *job, GError **error);
/* As ww_open(), from memory, after any gunzip. */
WwSnapshot *ww_open_bytes (GBytes *bytes, gboolean *is_own, WwJob *job, GError **error);

/* What ww_open() reads for @path: the folder that holds a realm world's four files, or one file. */
char *ww_open_find_source (const char *path);
/* Returns a tag that changes whenever anything that ww_open() reads does, or NULL if that has
 * gone. */
char *ww_open_query_etag (const char *path);

/* The patterns of the files that it usually opens, with spaces between. The caller frees it. */
char *ww_open_join_patterns (void);
