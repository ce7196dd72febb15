/* The coordinates of the selected location or region, to read and to type. */
#pragma once

#include "app/sidebar/ww-page.h"

#define WW_TYPE_POSITION_PANEL (ww_position_panel_get_type ())
G_DECLARE_FINAL_TYPE (WwPositionPanel, ww_position_panel, WW, POSITION_PANEL, WwPage)

/* Whether @ref has coordinates that can be changed. */
gboolean ww_position_panel_suits (const WwMap *map, WwEntityRef ref);
void ww_position_panel_focus (WwPositionPanel *self);
