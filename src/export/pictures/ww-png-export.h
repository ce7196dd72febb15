#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "export/pictures/ww-layout.h"

/* With @may_threshold, a picture that is all black and white is written one bit deep. */
gboolean ww_png_write (const WwLayout *layout, gboolean may_threshold, WwOutput *output, WwJob *job,
                       GError **error);
GBytes *ww_png_encode_layout (const WwLayout *layout, WwJob *job, GError **error);
/* The elevation column, from 0 to 65535, @width pixels wide; with 0, one pixel a map unit. */
gboolean ww_png_write_elevation (const WwMap *map, int width, WwOutput *output, WwJob *job,
                                 GError **error);
void ww_png_write_thumbnail (const WwMap *map, int side, WwOutput *output);
