/* The kind of the selected natural feature. Show it only if that kind can be changed. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_FEATURE_PANEL (ww_feature_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwFeaturePanel, ww_feature_panel, WW, FEATURE_PANEL, WwPage)
