/* A text file of random tables. */
#pragma once

#include "base/ww-job.h"

/* Its text as UTF-8, which may hold faults for the user to mend. */
char *ww_table_file_read (const char *path, WwJob *job, GError **error);
char *ww_table_file_decode (GBytes *bytes, WwJob *job, GError **error);
