/* A plan in the Universal VTT format: its picture, with its walls and doors for the tabletop's own
 * lines of sight. */
#pragma once

#include "export/common/ww-exporter.h"

gboolean ww_uvtt_write (const WwExportRequest *request, WwOutput *output, GError **error);
