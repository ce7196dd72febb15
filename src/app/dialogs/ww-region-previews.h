/* Small pictures of lands that differ only in their seeds, of which one is chosen.
 *
 * Signals:
 *   chosen             the user has chosen another
 *   failed (message)   no such region can be made */
#pragma once

#include <gtk/gtk.h>

#include "app/dialogs/ww-region-request.h"

#define WW_TYPE_REGION_PREVIEWS (ww_region_previews_get_type ())
G_DECLARE_FINAL_TYPE (WwRegionPreviews, ww_region_previews, WW, REGION_PREVIEWS, GtkGrid)

/* The chosen one gets the seed of @request, and the others keep theirs. */
void ww_region_previews_show (WwRegionPreviews *self, const WwRegionRequest *request);
/* Gives each a new seed. */
void ww_region_previews_roll (WwRegionPreviews *self);
const char *ww_region_previews_get_seed (WwRegionPreviews *self);
