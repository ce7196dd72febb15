/* One map as a module for Foundry VTT, in a new folder within the chosen one. The module's script
 * copies the scene and its journal into the world that it is turned on in. */
#pragma once

#include "export/common/ww-exporter.h"

gboolean ww_foundry_export (const WwExportRequest *request, GError **error);
/* The map as the scene's picture shows it. */
WwMap *ww_foundry_prepare_picture (const WwMap *exported, const WwExportOptions *options);
