/* Shows whatever is selected: one entity, several, or a cell of the grid. */
#pragma once

#include "app/sidebar/ww-details-page.h"

#define WW_TYPE_INSPECTOR_PAGE (ww_inspector_page_get_type ())
G_DECLARE_FINAL_TYPE (WwInspectorPage, ww_inspector_page, WW, INSPECTOR_PAGE, WwPage)

WwDetailsPage *ww_inspector_page_get_details (WwInspectorPage *self);
