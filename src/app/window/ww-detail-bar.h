/* Says above a detail map that its parent has changed, or has fog over it. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_DETAIL_BAR (ww_detail_bar_get_type ())
G_DECLARE_FINAL_TYPE (WwDetailBar, ww_detail_bar, WW, DETAIL_BAR, WwPage)
