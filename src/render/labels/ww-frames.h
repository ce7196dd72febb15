/* The frames around the map on a page. Their units are points. */
#pragma once

#include "model/ww-page-setup.h"
#include "render/paint/ww-drawing.h"
#include "render/style/ww-style.h"

float ww_frame_get_thickness (WwFrameKind kind);
/* A new drawing, whose outer edge runs from its origin to @width and @height. */
WwDrawing *ww_draw_frame (WwFrameKind kind, const WwStyle *style, float width, float height);
