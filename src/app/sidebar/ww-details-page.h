/* The one entity that is selected: its fields, its figures, and what can be done to it. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_DETAILS_PAGE (ww_details_page_get_type ())
G_DECLARE_FINAL_TYPE (WwDetailsPage, ww_details_page, WW, DETAILS_PAGE, WwPage)

/* Puts the cursor in a field. @key is as ww_problem_get_field() gives it. */
void ww_details_page_focus (WwDetailsPage *self, const char *key);
/* Puts the cursor in the name of what was just added. Enter then goes on to its description. */
void ww_details_page_name_added (WwDetailsPage *self);
