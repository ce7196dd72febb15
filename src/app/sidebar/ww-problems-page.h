/* What the checks have found on the map. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_PROBLEMS_PAGE (ww_problems_page_get_type ())
G_DECLARE_FINAL_TYPE (WwProblemsPage, ww_problems_page, WW, PROBLEMS_PAGE, WwPage)
