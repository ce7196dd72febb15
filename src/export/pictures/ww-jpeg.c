#include "export/pictures/ww-bands.h"

#include <stdio.h>

#include <jpeglib.h>

static gboolean
add_row (guint8 *rgb, gpointer encoder, GError **error)
{
  jpeg_write_scanlines (encoder, &rgb, 1);
  return TRUE;
}

typedef struct {
  struct jpeg_destination_mgr destination;
  GByteArray *bytes;
  guint8 buffer[16384];
} Sink;

static void
start_buffer (j_compress_ptr encoder)
{
  Sink *sink = (Sink *) encoder->dest;

  sink->destination.next_output_byte = sink->buffer;
  sink->destination.free_in_buffer = sizeof sink->buffer;
}

static void
keep_buffer (j_compress_ptr encoder)
{
  Sink *sink = (Sink *) encoder->dest;

  g_byte_array_append (sink->bytes, sink->buffer,
                       sizeof sink->buffer - sink->destination.free_in_buffer);
}

static boolean
empty_buffer (j_compress_ptr encoder)
{
  encoder->dest->free_in_buffer = 0;
  keep_buffer (encoder);
  start_buffer (encoder);
  return TRUE;
}

/* With a valid size and a sink that cannot fail, libjpeg has no error left but lack of memory,
 * which ends the program here as it does in GLib. */
GBytes *
ww_jpeg_encode (const WwBandedPicture *picture, int quality, WwJob *job, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  Sink sink = { .destination = { .init_destination = start_buffer,
                                 .empty_output_buffer = empty_buffer,
                                 .term_destination = keep_buffer },
                .bytes = bytes };
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct encoder = { .err = jpeg_std_error (&errors) };

  jpeg_create_compress (&encoder);
  encoder.dest = &sink.destination;
  encoder.image_width = picture->viewport.width;
  encoder.image_height = picture->viewport.height;
  encoder.input_components = 3;
  encoder.in_color_space = JCS_RGB;
  jpeg_set_defaults (&encoder);
  jpeg_set_quality (&encoder, quality, TRUE);
  jpeg_start_compress (&encoder, TRUE);

  gboolean done = ww_banded_picture_scan (picture, add_row, &encoder, job, error);

  if (done)
    jpeg_finish_compress (&encoder);
  jpeg_destroy_compress (&encoder);
  return done ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
