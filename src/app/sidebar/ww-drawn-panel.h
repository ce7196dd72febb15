/* The symbol of the selected location or stamp, and the place of a stamp or shape in its stack. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_DRAWN_PANEL (ww_drawn_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwDrawnPanel, ww_drawn_panel, WW, DRAWN_PANEL, WwPage)
