#include "export/ww-picture.h"

#include <glib/gi18n.h>

gboolean
ww_picture_scan (const WwMap *map, const WwViewport *viewport, WwScanlineFunc func, gpointer data,
                 WwJob *job, GError **error)
{
  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  g_autoptr (WwLabels) labels = ww_labels_place (scene, ww_viewport_zoom (viewport));
  g_autofree guint32 *pixels = g_new (guint32, (gsize) viewport->width * WW_TILE_SIDE);
  g_autofree guint8 *rgb = g_new (guint8, (gsize) 3 * viewport->width);
  WwViewport band = *viewport;

  for (int top = 0; top < viewport->height; top += WW_TILE_SIDE) {
    if (!ww_job_advance (job, (double) top / viewport->height, N_ ("Drawing"), error))
      return FALSE;
    band.y = viewport->y + top;
    band.height = MIN (WW_TILE_SIDE, viewport->height - top);
    ww_render_pixels (scene, labels, &band, pixels);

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
