/* A swatch for each thing that the terrain brush can paint with. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_BRUSHES_PAGE (ww_brushes_page_get_type ())
G_DECLARE_FINAL_TYPE (WwBrushesPage, ww_brushes_page, WW, BRUSHES_PAGE, WwPage)
