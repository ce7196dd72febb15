/* Shows whatever is selected: one entity, several, or a cell of the grid. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_INSPECTOR_PAGE (ww_inspector_page_get_type ())
G_DECLARE_FINAL_TYPE (WwInspectorPage, ww_inspector_page, WW, INSPECTOR_PAGE, WwPage)

/* As ww_details_page_focus(). A grid cell has only its note. */
void ww_inspector_page_focus (WwInspectorPage *self, const char *key);
/* As ww_details_page_name_added(). */
void ww_inspector_page_name_added (WwInspectorPage *self);
