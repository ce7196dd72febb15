/* The part of the details that has a settlement's rumours, and the buttons for an automatic
 * description and for stocking an area. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_LORE_PANEL (ww_lore_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwLorePanel, ww_lore_panel, WW, LORE_PANEL, WwPage)
