/* The look of the selected thing's label. It is empty while that has no name to show. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_LABEL_PANEL (ww_label_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwLabelPanel, ww_label_panel, WW, LABEL_PANEL, WwPage)
