/* The size of the selected river. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_RIVER_PANEL (ww_river_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwRiverPanel, ww_river_panel, WW, RIVER_PANEL, WwPage)
