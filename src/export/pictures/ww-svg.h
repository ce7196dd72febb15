/* SVG of our own making, because cairo's has no real text. */
#pragma once

#include "export/pictures/ww-bands.h"

/* Appends elements to @svg, in the viewport's pixels. The ids that it defines begin with @prefix.
 * It belongs to the calling thread. */
WwPainter *ww_svg_painter_new (GString *svg, const char *prefix, const WwViewport *viewport);

gboolean ww_svg_write (const WwLayout *layout, WwOutput *output, WwJob *job, GError **error);
