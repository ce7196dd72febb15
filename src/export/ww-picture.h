/* Pictures of a whole map, drawn and compressed band by band, so that memory does not grow with
 * their height. */
#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "render/ww-render.h"

/* Is given each row from the top, as red, green and blue bytes. FALSE stops the drawing. */
typedef gboolean (*WwScanlineFunc) (guint8 *rgb, gpointer data, GError **error);

gboolean ww_picture_scan (const WwMap *map, const WwViewport *viewport, WwScanlineFunc func,
                          gpointer data, WwJob *job, GError **error);

gboolean ww_png_write (const WwMap *map, const WwViewport *viewport, WwOutput *output, WwJob *job,
                       GError **error);
GBytes *ww_jpeg_encode (const WwMap *map, const WwViewport *viewport, WwJob *job, GError **error);
