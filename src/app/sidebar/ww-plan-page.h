/* The settings of a town or a dungeon, and the button that rolls it again. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_PLAN_PAGE (ww_plan_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPlanPage, ww_plan_page, WW, PLAN_PAGE, WwPage)
