/* The realm of the selected region, and on a chart its landform and biome. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_REGION_PANEL (ww_region_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwRegionPanel, ww_region_panel, WW, REGION_PANEL, WwPage)

/* Whether it has anything to show for a region of @map. */
gboolean ww_region_panel_suits (const WwSnapshot *snapshot, const WwMap *map);
