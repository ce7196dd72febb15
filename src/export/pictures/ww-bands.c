#include "export/pictures/ww-bands.h"

#include <glib/gi18n.h>

/* As a JPEG in base64, this stays under the 10 MB that libxml2 allows an attribute. */
#define MOST_BACKING_PIXELS 32e6
#define LONGEST_BACKING_SIDE 16000.

WwBandedPicture
ww_banded_picture_of_backing (const WwLayout *layout, const WwViewport *viewport)
{
  double factor = MIN (sqrt (MOST_BACKING_PIXELS / viewport->width / viewport->height),
                       LONGEST_BACKING_SIDE / MAX (viewport->width, viewport->height));

  return (WwBandedPicture){ .viewport = ww_viewport_resample (viewport, MIN (factor, 1)),
                            .draw = ww_layout_draw_backing,
                            .data = layout };
}

gboolean
ww_banded_picture_scan (const WwBandedPicture *picture, WwScanlineFunc func, gpointer data,
                        WwJob *job, GError **error)
{
  const WwViewport *viewport = &picture->viewport;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) viewport->width * WW_BLOCK_SIDE);
  g_autofree guint8 *rgb = g_new (guint8, (gsize) 3 * viewport->width);
  WwViewport band = *viewport;

  for (int top = 0; top < viewport->height; top += WW_BLOCK_SIDE) {
    if (!ww_job_advance (job, (double) top / viewport->height, N_ ("Drawing"), error))
      return FALSE;
    band.y = viewport->y + top;
    band.height = MIN (WW_BLOCK_SIDE, viewport->height - top);
    ww_render_blocks (&band, picture->draw, picture->data, pixels);

    for (int y = 0; y < band.height; y++) {
      const guint32 *row = pixels + (gsize) y * band.width;

      for (gsize x = 0; x < (gsize) band.width; x++) {
        rgb[3 * x] = (guint8) (row[x] >> 16);
        rgb[3 * x + 1] = (guint8) (row[x] >> 8);
        rgb[3 * x + 2] = (guint8) row[x];
      }
      if (!func (rgb, data, error))
        return FALSE;
    }
  }
  return TRUE;
}
