/* Pictures as pixels. They are drawn and encoded in bands, so memory does not grow with their
 * height. */
#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "export/pictures/ww-layout.h"

typedef struct {
  WwViewport viewport;
  WwBlockFunc draw;
  gconstpointer data;
} WwBandedPicture;

/* Is given each row from the top, as red, green and blue bytes. FALSE stops the drawing. */
typedef gboolean (*WwScanlineFunc) (guint8 *rgb, gpointer data, GError **error);

gboolean ww_banded_picture_scan (const WwBandedPicture *picture, WwScanlineFunc func, gpointer data,
                                 WwJob *job, GError **error);

/* What lies under the vectors of @layout in @viewport, at fewer pixels if it has more than viewers
 * will take. */
WwBandedPicture ww_banded_picture_of_backing (const WwLayout *layout, const WwViewport *viewport);

/* @quality is from 0 to 100. */
GBytes *ww_jpeg_encode (const WwBandedPicture *picture, int quality, WwJob *job, GError **error);
/* The whole of @layout, as a file. */
GBytes *ww_jpeg_encode_layout (const WwLayout *layout, WwJob *job, GError **error);
