#pragma once

#include "app/window/ww-window.h"

/* Adds the actions that stock the map, and that for its random tables. */
void ww_window_init_stock (WwWindow *self);
