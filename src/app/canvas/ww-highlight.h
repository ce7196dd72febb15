/* The outline of what is selected. */
#pragma once

#include "app/canvas/ww-canvas.h"

/* The radius of the smallest ring around a location, in widget units. */
#define WW_LEAST_RING 11.f

void ww_highlight_selection (WwCanvas *canvas, const WwScene *scene, GtkSnapshot *snapshot);
