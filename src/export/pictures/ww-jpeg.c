#include "export/pictures/ww-bands.h"

#include <stdio.h>

#include <jpeglib.h>

#define FILE_QUALITY 92

static gboolean
add_row (guint8 *rgb, gpointer encoder, GError **error)
{
  jpeg_write_scanlines (encoder, &rgb, 1);
  return TRUE;
}

/* With a valid size and memory to write to, libjpeg has no error left but lack of memory,
 * which ends the program here as it does in GLib. */
static GBytes *
encode (const WwBandedPicture *picture, int quality, double dpi, WwJob *job, GError **error)
{
  unsigned char *data = NULL;
  unsigned long size = 0;
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct encoder = { .err = jpeg_std_error (&errors) };

  jpeg_create_compress (&encoder);
  jpeg_mem_dest (&encoder, &data, &size);
  encoder.image_width = picture->viewport.width;
  encoder.image_height = picture->viewport.height;
  encoder.input_components = 3;
  encoder.in_color_space = JCS_RGB;
  jpeg_set_defaults (&encoder);
  jpeg_set_quality (&encoder, quality, TRUE);
  /* A file of its own has a size on paper, and text, whose colours must stay as sharp as its
   * shapes. */
  if (dpi > 0) {
    encoder.density_unit = 1;
    encoder.X_density = encoder.Y_density = (UINT16) CLAMP (rint (dpi), 1, G_MAXUINT16);
    encoder.comp_info[0].h_samp_factor = encoder.comp_info[0].v_samp_factor = 1;
  }
  jpeg_start_compress (&encoder, TRUE);

  gboolean done = ww_banded_picture_scan (picture, add_row, &encoder, job, error);

  /* Either call brings the pointer up to date with a buffer that has grown. */
  if (done)
    jpeg_finish_compress (&encoder);
  else
    encoder.dest->term_destination (&encoder);
  jpeg_destroy_compress (&encoder);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (data, size, free, data);

  return done ? g_steal_pointer (&bytes) : NULL;
}

GBytes *
ww_jpeg_encode (const WwBandedPicture *picture, int quality, WwJob *job, GError **error)
{
  return encode (picture, quality, 0, job, error);
}

GBytes *
ww_jpeg_encode_layout (const WwLayout *layout, WwJob *job, GError **error)
{
  g_return_val_if_fail (layout != NULL, NULL);

  WwBandedPicture picture = { .viewport = layout->viewport,
                              .draw = ww_layout_draw,
                              .data = layout };

  if (!ww_check_picture_size (&picture.viewport, JPEG_MAX_DIMENSION, error))
    return NULL;
  return encode (&picture, FILE_QUALITY, layout->dpi, job, error);
}
