/* Reads PNG and JPEG pictures. Any thread may call these. */
#pragma once

#include <glib.h>

#define WW_MAX_IMAGE_SIDE 16384

/* Counted by reference, and not changed once shared. */
typedef struct {
  int width, height;
  guint32 pixels[]; /* premultiplied ARGB, row by row */
} WwImage;

/* Is given each row from the top: red, green, blue and alpha of each pixel, from 0 to 65535, as the
 * file has them. */
typedef void (*WwImageRowFunc) (const guint16 *rgba, int y, int width, int height, gpointer data);

gboolean ww_image_recognize (GBytes *bytes);
gboolean ww_image_is_png (GBytes *bytes);
gboolean ww_image_check_size (guint width, guint height, GError **error);
/* A photograph's rows are as the camera held them, which may be on its side. */
gboolean ww_image_scan (GBytes *bytes, WwImageRowFunc func, gpointer data, GError **error);

/* Clear at first. */
WwImage *ww_image_new (int width, int height);
/* Upright, and shrunk by a whole factor if it is more than @longest pixels a side. */
WwImage *ww_image_decode (GBytes *bytes, int longest, GError **error);
/* The size that it has upright. FALSE if any of it is damaged. */
gboolean ww_image_measure (GBytes *bytes, int *width, int *height, GError **error);
/* Half as many pixels each way, rounded up. */
WwImage *ww_image_halve (const WwImage *image);
/* Makes every opaque pixel of the colour 0xRRGGBB clear. A larger number changes nothing. */
void ww_image_clear_color (WwImage *image, guint32 color);
WwImage *ww_image_ref (const WwImage *image);
void ww_image_unref (WwImage *image);

/* Premultiplied @above over @below. */
static inline guint32
ww_pixel_over (guint32 below, guint32 above)
{
  guint32 rest = 255 - (above >> 24);
  guint32 even = (below & 0xff00ff) * rest + 0x800080,
          odd = (below >> 8 & 0xff00ff) * rest + 0x800080;

  return above + ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) +
         ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

/* Each colour of @pixel times that of 0xRRGGBB. */
static inline guint32
ww_pixel_tint (guint32 pixel, guint32 color)
{
  guint32 tinted = pixel & 0xff000000;

  for (int shift = 0; shift < 24; shift += 8)
    tinted |= ((pixel >> shift & 0xff) * (color >> shift & 0xff) + 127) / 255 << shift;
  return tinted;
}

/* From @a at a @share of 0 to @b at 256. */
static inline guint32
ww_pixel_mix (guint32 a, guint32 b, guint32 share)
{
  guint32 even = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share + 0x800080,
          odd = (a >> 8 & 0xff00ff) * (256 - share) + (b >> 8 & 0xff00ff) * share + 0x800080;

  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwImage, ww_image_unref)
