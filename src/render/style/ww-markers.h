/* The symbols of locations. */
#pragma once

#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

/* In points, around its origin. A site has none. It lasts for ever, and any thread may ask. */
const WwDrawing *ww_marker_get (const WwStyle *style, WwLocationKind kind);
/* In points. */
float ww_marker_radius (WwLocationKind kind);
