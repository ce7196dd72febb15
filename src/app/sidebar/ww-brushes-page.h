/* A swatch for each thing that the terrain brush can paint with, and the name of what it has just
 * made. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_BRUSHES_PAGE (ww_brushes_page_get_type ())
G_DECLARE_FINAL_TYPE (WwBrushesPage, ww_brushes_page, WW, BRUSHES_PAGE, WwPage)

/* Whether a river or another natural feature is selected, whose name it then shows. */
gboolean ww_brushes_page_names_selection (WwBrushesPage *self);
/* Puts the cursor in that name. */
void ww_brushes_page_name_added (WwBrushesPage *self);
