/* What each format's part of Write Back is given. */
#pragma once

#include "export/common/ww-text-file.h"

/* A format adds the files that change to @replacement, and counts its clashes in @merge. */
typedef struct {
  const char *path;       /* as ww_open_find_source() gives it */
  const WwSnapshot *base; /* as it was opened, or last written back */
  const WwSnapshot *snapshot;
  WwMerge *merge;
  WwReplacement *replacement;
  WwJob *job;
} WwWriteBackRequest;
