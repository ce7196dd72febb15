/* Offers terrains for a chart. The signal "chosen" gives the answer, as a WwRegionRequest. */
#pragma once

#include <adwaita.h>

#include "app/dialogs/ww-region-request.h"

#define WW_TYPE_TERRAIN_DIALOG (ww_terrain_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwTerrainDialog, ww_terrain_dialog, WW, TERRAIN_DIALOG, AdwWindow)

GtkWindow *ww_terrain_dialog_new (GtkWindow *parent, const WwMap *chart);
