/* The settings of the map's grid. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_GRID_PAGE (ww_grid_page_get_type ())
G_DECLARE_FINAL_TYPE (WwGridPage, ww_grid_page, WW, GRID_PAGE, WwPage)
