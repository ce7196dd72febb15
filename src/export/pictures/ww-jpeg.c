#include "export/pictures/ww-bands.h"

#include <stdio.h>

#include <jpeglib.h>

static gboolean
add_row (guint8 *rgb, gpointer encoder, GError **error)
{
  jpeg_write_scanlines (encoder, &rgb, 1);
  return TRUE;
}

/* With a valid size and memory to write to, libjpeg has no error left but lack of memory,
 * which ends the program here as it does in GLib. */
GBytes *
ww_jpeg_encode (const WwBandedPicture *picture, int quality, WwJob *job, GError **error)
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
