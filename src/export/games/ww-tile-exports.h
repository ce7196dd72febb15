/* The exports of a tile map that are more than one file. */
#pragma once

#include "export/common/ww-replacement.h"
#include "model/ww-tile-map.h"

#define WW_MINIMAPS_INDEX "index.json"

/* Adds to @replacement a map for Tiled at @path, and its sheet beside it. */
gboolean ww_tiled_export (const WwMap *map, const char *path, WwReplacement *replacement,
                          WwJob *job, GError **error);

/* Into a folder, which is made if need be. Nothing there is touched until all are drawn. */
gboolean ww_minimaps_export (const WwExportRequest *request, GError **error);

/* For that export. The first makes the folder @path if need be, and returns a new folder within it
 * to draw into. The second moves the pictures up from there, in place of all earlier mini-maps. */
char *ww_minimaps_stage (const char *path, GError **error);
gboolean ww_minimaps_commit (const char *staging, const WwExportRequest *request, GError **error);
