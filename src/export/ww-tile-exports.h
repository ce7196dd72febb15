/* The exports of a tile map that are more than one file. */
#pragma once

#include "base/ww-job.h"
#include "export/ww-export-options.h"
#include "model/ww-level.h"

/* A map for Tiled at @path, and its sheet beside it. */
gboolean ww_tiled_export (const WwMap *map, const char *path, WwJob *job, GError **error);

/* Into the folder @path, which is made if need be. Nothing there is touched until all are drawn. */
gboolean ww_minimaps_export (const WwMap *map, const WwExportOptions *options, const char *path,
                             WwJob *job, GError **error);
