/* Saving and exporting. Any thread may call this; each file is replaced whole or not at all. */
#pragma once

#include "base/ww-job.h"
#include "export/ww-sheet.h"
#include "model/ww-snapshot.h"

/* A format that holds one map takes the first. */
gboolean ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path,
                    WwJob *job, GError **error);
/* The first map as a PNG with no names, @side pixels along its longer side. */
gboolean ww_export_thumbnail (const WwSnapshot *snapshot, int side, const char *path,
                              GError **error);
/* The picture that ww_export() would draw. @previous is as for ww_sheet_new(). */
WwSheet *ww_export_lay_out (const WwSnapshot *snapshot, const WwExportOptions *options,
                            const WwScene *previous, GError **error);
