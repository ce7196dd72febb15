/* Several selected things: their kinds, and what can be done to them together. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_GROUP_PAGE (ww_group_page_get_type ())
G_DECLARE_FINAL_TYPE (WwGroupPage, ww_group_page, WW, GROUP_PAGE, WwPage)
