/* Pictures as pixels. They are drawn and encoded in bands, so memory does not grow with their
 * height. */
#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "export/ww-sheet.h"

typedef struct {
  WwViewport viewport;
  WwBlockFunc draw;
  gconstpointer data;
} WwPicture;

/* Is given each row from the top, as red, green and blue bytes. FALSE stops the drawing. */
typedef gboolean (*WwScanlineFunc) (guint8 *rgb, gpointer data, GError **error);

gboolean ww_picture_scan (const WwPicture *picture, WwScanlineFunc func, gpointer data, WwJob *job,
                          GError **error);

/* What lies under the vectors of @sheet in @viewport, at fewer pixels if it has more than viewers
 * will take. */
WwPicture ww_picture_of_backing (const WwSheet *sheet, const WwViewport *viewport);

/* @quality is from 0 to 100. */
GBytes *ww_jpeg_encode (const WwPicture *picture, int quality, WwJob *job, GError **error);
