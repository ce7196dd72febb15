#include <glib/gi18n.h>
#include <png.h>

#include "base/ww-error.h"
#include "export/ww-picture.h"

/* Higher levels take several times as long, for a file about a tenth smaller. */
#define COMPRESSION_LEVEL 2

typedef struct {
  png_structp png;
  png_infop info;
  WwOutput *output;
} Encoder;

static void
write_bytes (png_structp png, png_bytep bytes, size_t size)
{
  ww_output_write (png_get_io_ptr (png), bytes, size);
}

static void
flush_nothing (png_structp png)
{
}

static gboolean
fail (GError **error)
{
  return ww_fail (error, WW_ERROR_FAILED, _ ("The PNG could not be compressed"));
}

/* libpng reports errors by longjmp(), so each call into it has a frame that owns nothing. */
static gboolean
begin (const Encoder *encoder, const WwSheet *sheet, const char *grid, GError **error)
{
  const WwViewport *viewport = &sheet->viewport;
  png_uint_32 resolution = (png_uint_32) rint (sheet->dpi / 0.0254);

  if (setjmp (png_jmpbuf (encoder->png)))
    return fail (error);
  png_set_write_fn (encoder->png, encoder->output, write_bytes, flush_nothing);
  png_set_compression_level (encoder->png, COMPRESSION_LEVEL);
  png_set_filter (encoder->png, 0, PNG_FILTER_UP);
  png_set_IHDR (encoder->png, encoder->info, viewport->width, viewport->height, 8,
                PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (encoder->png, encoder->info, resolution, resolution, PNG_RESOLUTION_METER);
  if (grid != NULL)
    png_set_text (encoder->png, encoder->info,
                  &(png_text){ PNG_TEXT_COMPRESSION_NONE, "Comment", .text = (char *) grid }, 1);
  png_write_info (encoder->png, encoder->info);
  return TRUE;
}

static gboolean
add_row (guint8 *rgb, gpointer data, GError **error)
{
  const Encoder *encoder = data;

  if (setjmp (png_jmpbuf (encoder->png)))
    return fail (error);
  png_write_row (encoder->png, rgb);
  /* Committing a failed output only reports why. */
  return !ww_output_has_failed (encoder->output) || ww_output_commit (encoder->output, error);
}

static gboolean
finish (const Encoder *encoder, GError **error)
{
  if (setjmp (png_jmpbuf (encoder->png)))
    return fail (error);
  png_write_end (encoder->png, NULL);
  return TRUE;
}

gboolean
ww_png_write (const WwSheet *sheet, WwOutput *output, WwJob *job, GError **error)
{
  Encoder encoder = { png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL), NULL,
                      output };

  encoder.info = png_create_info_struct (encoder.png);

  g_autofree char *grid = ww_describe_grid (sheet->scene->map);
  gboolean done = encoder.info != NULL
                      ? begin (&encoder, sheet, grid, error) &&
                            ww_picture_scan (&(WwPicture){ sheet->viewport, ww_sheet_draw, sheet },
                                             add_row, &encoder, job, error) &&
                            finish (&encoder, error)
                      : fail (error);

  png_destroy_write_struct (&encoder.png, &encoder.info);
  return done;
}
