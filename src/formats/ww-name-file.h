/* A text file of names to learn a language from. */
#pragma once

#include "base/ww-job.h"

/* Its text, as UTF-8. Errors name the file, and one with too few names is refused. */
char *ww_name_file_read (const char *path, WwJob *job, GError **error);
