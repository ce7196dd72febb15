/* The actions of Snap to Grid. */
#pragma once

#include "app/window/ww-window.h"

void ww_window_init_snap (WwWindow *self);
/* Brings the switch, and the brush's paint, into line with the map. */
void ww_window_update_snap (WwWindow *self);
