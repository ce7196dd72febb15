/* A switch for each layer, bound to the window's action for it. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_LAYERS_PAGE (ww_layers_page_get_type ())
G_DECLARE_FINAL_TYPE (WwLayersPage, ww_layers_page, WW, LAYERS_PAGE, WwPage)
