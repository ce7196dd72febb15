/* Saving and exporting. Any thread may call this; each file is replaced whole or not at all. */
#pragma once

#include "base/ww-backup.h"
#include "base/ww-job.h"
#include "export/pictures/ww-layout.h"
#include "export/ww-exporters.h"
#include "model/ww-snapshot.h"

/* A format that holds one map takes the first. Whatever would be lost with the files that are
 * replaced is kept as a backup, and a warning says where. */
gboolean ww_export (const WwSnapshot *snapshot, const WwExportOptions *options, const char *path,
                    WwJob *job, GError **error);
/* Writes a .wwmap over an earlier version of itself, which is kept as that kind of @backup without
 * a warning. */
gboolean ww_save (const WwSnapshot *snapshot, const char *path, WwBackupKind backup, WwJob *job,
                  GError **error);
/* The first map as a PNG with no names, @side pixels along its longer side. */
gboolean ww_export_thumbnail (const WwSnapshot *snapshot, int side, const char *path, WwJob *job,
                              GError **error);
/* @snapshot with its fog showing or not, as @options say. A players' copy always has its fog, and a
 * format that draws no fog leaves the layer alone. */
WwSnapshot *ww_export_choose_fog (const WwSnapshot *snapshot, const WwExportOptions *options);
/* The picture that ww_export() would draw. @previous is as for ww_layout_new(). */
WwLayout *ww_export_lay_out (const WwSnapshot *snapshot, const WwExportOptions *options,
                             const WwScene *previous, GError **error);
