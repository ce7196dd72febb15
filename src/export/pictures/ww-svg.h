/* SVG of our own making, because cairo's has no real text. */
#pragma once

#include "export/pictures/ww-bands.h"

/* Browsers can draw a halo as the stroke of its text, and text on a path. Not all editors and
 * viewers can. */
typedef enum {
  WW_SVG_FOR_BROWSERS,
  WW_SVG_FOR_ALL,
} WwSvgReaders;

/* Appends elements to @svg, in the viewport's pixels. The ids that it defines begin with @prefix.
 * It belongs to the calling thread. */
WwPainter *ww_svg_painter_new (GString *svg, const char *prefix, const WwViewport *viewport,
                               WwSvgReaders readers);

gboolean ww_svg_write (const WwLayout *layout, WwOutput *output, WwJob *job, GError **error);
