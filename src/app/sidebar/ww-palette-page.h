/* The terrains by group, and the rule of the one that is chosen. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_PALETTE_PAGE (ww_palette_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPalettePage, ww_palette_page, WW, PALETTE_PAGE, WwPage)
