/* The key to the grid cell that is selected, and its note. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_CELL_PAGE (ww_cell_page_get_type ())
G_DECLARE_FINAL_TYPE (WwCellPage, ww_cell_page, WW, CELL_PAGE, WwPage)

/* Puts the cursor in the note. */
void ww_cell_page_focus (WwCellPage *self);
