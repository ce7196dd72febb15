#pragma once

#include "app/window/ww-window.h"

/* Takes up the lasso for land, once the blank sea that is being made is there. */
void ww_window_await_sea (WwWindow *self);
