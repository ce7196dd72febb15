/* A plan in the Universal VTT format: its picture, with its walls and doors for the tabletop's own
 * lines of sight. */
#pragma once

#include "export/common/ww-exporter.h"

gboolean ww_uvtt_write (const WwExportRequest *request, WwOutput *output, GError **error);
/* The map as the file's picture shows it. */
WwMap *ww_uvtt_prepare_picture (const WwMap *map, const WwExportOptions *options);
