/* The view of the map on its page. While the map has none, it offers some. */
#pragma once

#include "app/canvas/ww-sheet-view.h"
#include "app/sidebar/ww-page.h"

#define WW_TYPE_PAGE_VIEW (ww_page_view_get_type ())
G_DECLARE_FINAL_TYPE (WwPageView, ww_page_view, WW, PAGE_VIEW, WwPage)

WwSheetView *ww_page_view_get_sheet (WwPageView *self);
