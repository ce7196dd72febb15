/* The font of the whole map, and the look of each class of label. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_TYPOGRAPHY_PANEL (ww_typography_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwTypographyPanel, ww_typography_panel, WW, TYPOGRAPHY_PANEL, WwPage)
