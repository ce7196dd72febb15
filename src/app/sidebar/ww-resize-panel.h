/* Extends or crops the map, which previews the result. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_RESIZE_PANEL (ww_resize_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwResizePanel, ww_resize_panel, WW, RESIZE_PANEL, WwPage)
