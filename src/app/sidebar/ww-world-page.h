/* The generator's settings for the open map. Each change is made as soon as the user pauses. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_WORLD_PAGE (ww_world_page_get_type ())
G_DECLARE_FINAL_TYPE (WwWorldPage, ww_world_page, WW, WORLD_PAGE, WwPage)
