/* Changes the colours, pens, symbols and fonts of a map's style, and loads and saves it. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_STYLE_PANEL (ww_style_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwStylePanel, ww_style_panel, WW, STYLE_PANEL, WwPage)
