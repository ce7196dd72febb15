/* What is selected: its fields, its figures, and what can be done to it. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_DETAILS_PAGE (ww_details_page_get_type ())
G_DECLARE_FINAL_TYPE (WwDetailsPage, ww_details_page, WW, DETAILS_PAGE, WwPage)

/* Puts the cursor in the name of what is selected. */
void ww_details_page_rename (WwDetailsPage *self);
