/* Reads the samples of a TIFF file as heights. Any thread may call these. */
#pragma once

#include "base/ww-exif.h"

/* Is given each row from the top. A sample of which the file has no data is NAN. */
typedef void (*WwSampleRowFunc) (const float *samples, int y, int width, int height, gpointer data);

typedef struct {
  /* The samples are signed or floating-point, and are handed on as they are. Others are a
   * brightness, from 0 to 1. */
  gboolean is_measured;
  WwTurn turn;
} WwTiffInfo;

gboolean ww_tiff_recognize (GBytes *bytes);
/* Reads the first picture of the file. */
gboolean ww_tiff_scan (GBytes *bytes, WwSampleRowFunc func, gpointer data, WwTiffInfo *info,
                       GError **error);
