/* The exports of tile maps that put their files in place themselves. */
#pragma once

#include "export/common/ww-write-back-request.h"
#include "formats/common/ww-losses.h"
#include "model/ww-tile-map.h"

#define WW_MINIMAPS_INDEX "index.json"

gboolean ww_chunks_export (const WwExportRequest *request, GError **error);
gboolean ww_chunks_write_back (const WwWriteBackRequest *request, GError **error);

/* The first map goes to the path, and the others and the sheet beside it. */
gboolean ww_tiled_export (const WwExportRequest *request, GError **error);
gboolean ww_tiled_write_back (const WwWriteBackRequest *request, GError **error);
void ww_tiled_list_losses (const WwSnapshot *snapshot, const WwLosses *losses);

/* Into a folder, which is made if need be. Nothing there is touched until all are drawn. */
gboolean ww_minimaps_export (const WwExportRequest *request, GError **error);
/* Returns the one around the map's start, and sets @count to how many there would be. */
WwImage *ww_minimaps_draw_sample (const WwMap *map, const WwExportOptions *options, int *count,
                                  GError **error);

/* For that export. The first makes the folder @path if need be, and returns a new folder within it
 * to draw into. The second moves the pictures up from there, in place of all earlier mini-maps. */
char *ww_minimaps_stage (const char *path, GError **error);
gboolean ww_minimaps_commit (const char *staging, const WwExportRequest *request, GError **error);
