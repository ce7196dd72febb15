/* The rows of PNG and JPEG files.
 *
 * Both libraries report errors by longjmp(), so the frames that call into them own nothing. */
#include "base/ww-image.h"

#include <glib/gi18n.h>
#include <png.h>
#include <stdio.h>

#include <jpeglib.h>

#include "base/ww-error.h"

#define MOST_BUFFERED ((gsize) 1 << 30) /* bytes, for a picture that does not come row by row */
#define MOST_SCANS 500                  /* of a progressive JPEG, which usually has ten */

typedef struct {
  const guint8 *bytes;
  gsize size, position;
  WwImageRowFunc func;
  gpointer data;
  GError **error;
  guint8 *raw;
  guint16 *rgba;
  jmp_buf escape;
} Scanning;

static gboolean
begins_with (GBytes *bytes, const char *magic)
{
  return g_bytes_get_size (bytes) >= strlen (magic) &&
         memcmp (g_bytes_get_data (bytes, NULL), magic, strlen (magic)) == 0;
}

gboolean
ww_image_is_png (GBytes *bytes)
{
  return begins_with (bytes, "\x89PNG");
}

gboolean
ww_image_recognize (GBytes *bytes)
{
  return ww_image_is_png (bytes) || begins_with (bytes, "\xff\xd8\xff");
}

gboolean
ww_image_check_size (guint width, guint height, GError **error)
{
  return (MIN (width, height) > 0 && MAX (width, height) <= WW_MAX_IMAGE_SIDE) ||
         ww_fail (error, WW_ERROR_LIMIT,
                  _ ("The picture is %u × %u pixels; the limit is %d a side"), width, height,
                  WW_MAX_IMAGE_SIDE);
}

G_NORETURN static void
give_up (Scanning *ctx, const char *reason)
{
  g_autofree char *valid = g_utf8_make_valid (reason, -1);

  g_set_error (ctx->error, WW_ERROR, WW_ERROR_INVALID, _ ("The picture is damaged or cut off: %s"),
               valid);
  g_clear_pointer (&valid, g_free);
  longjmp (ctx->escape, 1);
}

static void
fail_png (png_structp png, png_const_charp reason)
{
  give_up (png_get_error_ptr (png), reason);
}

static void
ignore_warning (png_structp png, png_const_charp reason)
{
}

static void
read_bytes (png_structp png, png_bytep bytes, size_t size)
{
  Scanning *ctx = png_get_io_ptr (png);

  if (size > ctx->size - ctx->position)
    give_up (ctx, _ ("the file ends too soon"));
  memcpy (bytes, ctx->bytes + ctx->position, size);
  ctx->position += size;
}

static void
hand_on_row (Scanning *ctx, const guint8 *raw, int depth, int y, int width, int height)
{
  for (gsize i = 0; i < (gsize) 4 * width; i++)
    ctx->rgba[i] = (guint16) (depth == 16 ? raw[2 * i] << 8 | raw[2 * i + 1] : raw[i] * 257);
  ctx->func (ctx->rgba, y, width, height, ctx->data);
}

static gboolean
read_png (Scanning *ctx, png_structp png, png_infop info)
{
  png_set_read_fn (png, ctx, read_bytes);
  png_set_user_limits (png, G_MAXINT32, G_MAXINT32);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (png, info);
  if (!ww_image_check_size (png_get_image_width (png, info), png_get_image_height (png, info),
                            ctx->error))
    return FALSE;
  png_set_expand (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xffff, PNG_FILLER_AFTER);

  int passes = png_set_interlace_handling (png), width = (int) png_get_image_width (png, info),
      height = (int) png_get_image_height (png, info);

  png_read_update_info (png, info);

  gsize stride = png_get_rowbytes (png, info), kept = passes > 1 ? height : 1;

  if (stride * kept > MOST_BUFFERED)
    return ww_fail (ctx->error, WW_ERROR_LIMIT,
                    _ ("An interlaced picture may take %d MiB; save it without interlacing"),
                    (int) (MOST_BUFFERED >> 20));
  ctx->raw = g_malloc0 (stride * kept);
  ctx->rgba = g_new (guint16, (gsize) 4 * width);
  for (int pass = 0; pass < passes; pass++) {
    for (int y = 0; y < height; y++) {
      png_read_row (png, ctx->raw + y % kept * stride, NULL);
      if (pass == passes - 1)
        hand_on_row (ctx, ctx->raw + y % kept * stride, png_get_bit_depth (png, info), y, width,
                     height);
    }
  }
  return TRUE;
}

static gboolean
guard_png (Scanning *ctx, png_structp png, png_infop info)
{
  if (setjmp (ctx->escape))
    return FALSE;
  return read_png (ctx, png, info);
}

static gboolean
scan_png (Scanning *ctx)
{
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, ctx, fail_png, ignore_warning);
  png_infop info = png_create_info_struct (png);
  gboolean done = guard_png (ctx, png, info);

  png_destroy_read_struct (&png, &info, NULL);
  return done;
}

static void
fail_jpeg (j_common_ptr jpeg)
{
  char reason[JMSG_LENGTH_MAX];

  jpeg->err->format_message (jpeg, reason);
  give_up (jpeg->client_data, reason);
}

/* For a file that ends early, libjpeg only warns and draws the rest grey. This makes it an
 * error. */
static void
heed_jpeg (j_common_ptr jpeg, int level)
{
  const struct jpeg_source_mgr *source = ((j_decompress_ptr) jpeg)->src;

  if (level < 0 && source->bytes_in_buffer == 0)
    fail_jpeg (jpeg);
}

static void
count_scans (j_common_ptr jpeg)
{
  if (((j_decompress_ptr) jpeg)->input_scan_number > MOST_SCANS)
    give_up (jpeg->client_data, _ ("it has too many scans"));
}

/* From CMYK to RGBA, in place. A file with Adobe's marker holds what each ink leaves white. */
static void
convert_inks (guint8 *pixel, guint width, gboolean is_inverted)
{
  guint flip = is_inverted ? 0 : 0xff;

  for (; width > 0; width--, pixel += 4) {
    for (int i = 0; i < 3; i++)
      pixel[i] = (guint8) ((pixel[i] ^ flip) * (pixel[3] ^ flip) / 0xff);
    pixel[3] = 0xff;
  }
}

static gboolean
read_jpeg (Scanning *ctx, j_decompress_ptr jpeg, struct jpeg_progress_mgr *progress)
{
  jpeg_create_decompress (jpeg);
  jpeg->progress = progress;
  jpeg->mem->max_memory_to_use = MOST_BUFFERED;
  jpeg_mem_src (jpeg, ctx->bytes, ctx->size);
  jpeg_read_header (jpeg, TRUE);
  if (!ww_image_check_size (jpeg->image_width, jpeg->image_height, ctx->error))
    return FALSE;
  jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_start_decompress (jpeg);
  ctx->raw = g_new (guint8, (gsize) 4 * jpeg->output_width);
  ctx->rgba = g_new (guint16, (gsize) 4 * jpeg->output_width);
  for (int y = 0; y < (int) jpeg->output_height; y++) {
    jpeg_read_scanlines (jpeg, &ctx->raw, 1);
    if (jpeg->out_color_space == JCS_CMYK)
      convert_inks (ctx->raw, jpeg->output_width, jpeg->saw_Adobe_marker);
    hand_on_row (ctx, ctx->raw, 8, y, (int) jpeg->output_width, (int) jpeg->output_height);
  }
  return TRUE;
}

static gboolean
guard_jpeg (Scanning *ctx, j_decompress_ptr jpeg, struct jpeg_progress_mgr *progress)
{
  if (setjmp (ctx->escape))
    return FALSE;
  return read_jpeg (ctx, jpeg, progress);
}

static gboolean
scan_jpeg (Scanning *ctx)
{
  struct jpeg_error_mgr errors;
  struct jpeg_progress_mgr progress = { .progress_monitor = count_scans };
  struct jpeg_decompress_struct jpeg = { .err = jpeg_std_error (&errors), .client_data = ctx };

  errors.error_exit = fail_jpeg;
  errors.emit_message = heed_jpeg;

  gboolean done = guard_jpeg (ctx, &jpeg, &progress);

  jpeg_destroy_decompress (&jpeg);
  return done;
}

gboolean
ww_image_scan (GBytes *bytes, WwImageRowFunc func, gpointer data, GError **error)
{
  Scanning ctx = { .bytes = g_bytes_get_data (bytes, NULL),
                   .size = g_bytes_get_size (bytes),
                   .func = func,
                   .data = data,
                   .error = error };

  if (!ww_image_recognize (bytes))
    return ww_fail (error, WW_ERROR_UNKNOWN_FORMAT, _ ("It is not a PNG or JPEG picture"));

  gboolean done = ww_image_is_png (bytes) ? scan_png (&ctx) : scan_jpeg (&ctx);

  g_free (ctx.raw);
  g_free (ctx.rgba);
  return done;
}
