/* Asks what kind of region to make. The signal "chosen" gives the answer, as a WwRegionRequest. */
#pragma once

#include <adwaita.h>

#include "app/dialogs/ww-region-request.h"

#define WW_TYPE_REGION_DIALOG (ww_region_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwRegionDialog, ww_region_dialog, WW, REGION_DIALOG, AdwWindow)

/* The first region that it offers has @seed, unless that is NULL. */
GtkWindow *ww_region_dialog_new (GtkWindow *parent, const char *seed);
