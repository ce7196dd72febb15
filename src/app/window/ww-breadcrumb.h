/* The way from the outermost map to the one that is showing, with a button for each. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_BREADCRUMB (ww_breadcrumb_get_type ())
G_DECLARE_FINAL_TYPE (WwBreadcrumb, ww_breadcrumb, WW, BREADCRUMB, WwPage)
