/* A plan in the Universal VTT format: its picture, with its walls and doors for the tabletop's own
 * lines of sight. */
#pragma once

#include "export/common/ww-exporter.h"
#include "export/pictures/ww-layout.h"

gboolean ww_uvtt_write (const WwExportRequest *request, WwOutput *output, GError **error);
/* The map as the file's picture shows it. */
WwMap *ww_uvtt_prepare_picture (const WwMap *map, const WwExportOptions *options);
/* That picture. @previous is as for ww_layout_new(). Fails unless @plan is a plan on squares. */
WwLayout *ww_uvtt_lay_out (const WwMap *plan, const WwExportOptions *options,
                           const WwScene *previous, GError **error);
