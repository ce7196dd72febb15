/* One map as a module for Foundry VTT, in a new folder within the chosen one. The module's script
 * copies the scene and its journal into the world that it is turned on in. */
#pragma once

#include "export/common/ww-exporter.h"

gboolean ww_foundry_export (const WwExportRequest *request, GError **error);
/* The scene's picture, at one pixel to a map unit. @previous is as for ww_layout_new(). */
WwLayout *ww_foundry_lay_out (const WwMap *map, const WwExportOptions *options,
                              const WwScene *previous, GError **error);
