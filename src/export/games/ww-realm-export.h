/* Writes a realm world, as one file or as a folder of four. */
#pragma once

#include "base/ww-job.h"
#include "export/common/ww-export-options.h"
#include "export/common/ww-exporter.h"
#include "export/common/ww-write-back-request.h"
#include "model/ww-snapshot.h"

/* Where the path holds this world already, what other programs have added to it or changed stays. A
 * folder is made if need be, and its files are not touched until all four are ready. */
gboolean ww_realm_export_file (const WwExportRequest *request, GError **error);
gboolean ww_realm_export_folder (const WwExportRequest *request, GError **error);
gboolean ww_realm_write_back (const WwWriteBackRequest *request, GError **error);
