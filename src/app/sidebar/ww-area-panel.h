/* The selected nation, province or ethnic group: its report, its capital, and merging it. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_AREA_PANEL (ww_area_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwAreaPanel, ww_area_panel, WW, AREA_PANEL, WwPage)

/* @key is "capital" or "land". FALSE for any other. */
gboolean ww_area_panel_focus (WwAreaPanel *self, const char *key);
