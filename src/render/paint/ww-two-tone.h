/* Draws in opaque black and white alone, as an engraver would. A faint line becomes a thin one, and
 * a tint becomes hatching whose weight is its darkness and whose slant is its hue. */
#pragma once

#include "render/paint/ww-painter.h"

#define WW_HATCH_SPACING 2.8f /* points */

/* Paints with @target, which must outlive it. */
WwPainter *ww_two_tone_painter_new (WwPainter *target);

/* The width in points of hatching that stands for a @darkness from 0 to 1. */
float ww_hatch_width (float darkness);
