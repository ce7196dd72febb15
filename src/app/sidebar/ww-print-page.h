/* The settings of the page on which the map is printed. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_PRINT_PAGE (ww_print_page_get_type ())
G_DECLARE_FINAL_TYPE (WwPrintPage, ww_print_page, WW, PRINT_PAGE, WwPage)
