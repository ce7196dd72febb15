#include "base/ww-tiff.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>
#include <tiffio.h>

#include "base/ww-error.h"
#include "base/ww-image.h"

#define MOST_ALLOCATED (1 << 28) /* bytes at once */
#define LONGEST_TILE 4096
#define MOST_CHANNELS 8
#define FURTHEST 1e9 /* A sample beyond this stands for no data. */

typedef struct {
  GInputStream *stream;
  gsize size;
  char *complaint; /* libtiff's first */
  TIFF *tiff;
  guint32 width, height;
  guint16 bits, format, photometric;
  guint16 channels; /* that lie side by side in a pixel */
  double no_data;
} Scanning;

gboolean
ww_tiff_recognize (GBytes *bytes)
{
  static const char magics[][4] = { "II*", "MM\0*", "II+", "MM\0+" };

  for (gsize i = 0; g_bytes_get_size (bytes) >= 4 && i < G_N_ELEMENTS (magics); i++)
    if (memcmp (g_bytes_get_data (bytes, NULL), magics[i], 4) == 0)
      return TRUE;
  return FALSE;
}

static tmsize_t
read_bytes (thandle_t data, void *buffer, tmsize_t size)
{
  return g_input_stream_read (((Scanning *) data)->stream, buffer, size, NULL, NULL);
}

static toff_t
seek (thandle_t data, toff_t offset, int whence)
{
  static const GSeekType types[] = {
    [SEEK_SET] = G_SEEK_SET, [SEEK_CUR] = G_SEEK_CUR, [SEEK_END] = G_SEEK_END
  };
  GSeekable *stream = G_SEEKABLE (((Scanning *) data)->stream);

  if (!g_seekable_seek (stream, (goffset) offset, types[whence], NULL, NULL))
    return (toff_t) -1;
  return g_seekable_tell (stream);
}

static toff_t
get_size (thandle_t data)
{
  return ((Scanning *) data)->size;
}

static int
keep_open (thandle_t data)
{
  return 0;
}

G_GNUC_PRINTF (4, 0)
static int
note_error (TIFF *tiff, void *data, const char *module, const char *format, va_list arguments)
{
  Scanning *ctx = data;
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  if (ctx->complaint == NULL)
    ctx->complaint = g_utf8_make_valid (message, -1);
  return TRUE;
}

static int
ignore_warning (TIFF *tiff, void *data, const char *module, const char *format, va_list arguments)
{
  return TRUE;
}

static gboolean
fail_as_damaged (const Scanning *ctx, GError **error)
{
  return ww_fail (error, WW_ERROR_INVALID, _ ("The picture is damaged or cut off: %s"),
                  ctx->complaint != NULL ? ctx->complaint : _ ("the file ends too soon"));
}

/* GDAL writes the value as text, in a tag that libtiff may or may not know by name. */
static double
read_no_data (TIFF *tiff)
{
  const TIFFField *field = TIFFFindField (tiff, TIFFTAG_GDAL_NODATA, TIFF_ASCII);
  const char *text = NULL;
  guint32 length = 0;

  if (field == NULL)
    return NAN;
  if (TIFFFieldPassCount (field))
    TIFFGetField (tiff, TIFFTAG_GDAL_NODATA, &length, &text);
  else if (TIFFGetField (tiff, TIFFTAG_GDAL_NODATA, &text))
    length = (guint32) strlen (text);

  g_autofree char *number = g_strndup (text, length);

  return number != NULL ? g_ascii_strtod (number, NULL) : NAN;
}

static gboolean
read_header (Scanning *ctx, WwTiffInfo *info, GError **error)
{
  guint16 planes, orientation;

  TIFFGetField (ctx->tiff, TIFFTAG_IMAGEWIDTH, &ctx->width);
  TIFFGetField (ctx->tiff, TIFFTAG_IMAGELENGTH, &ctx->height);
  TIFFGetField (ctx->tiff, TIFFTAG_PHOTOMETRIC, &ctx->photometric);
  TIFFGetFieldDefaulted (ctx->tiff, TIFFTAG_BITSPERSAMPLE, &ctx->bits);
  TIFFGetFieldDefaulted (ctx->tiff, TIFFTAG_SAMPLEFORMAT, &ctx->format);
  TIFFGetFieldDefaulted (ctx->tiff, TIFFTAG_SAMPLESPERPIXEL, &ctx->channels);
  TIFFGetFieldDefaulted (ctx->tiff, TIFFTAG_PLANARCONFIG, &planes);
  TIFFGetFieldDefaulted (ctx->tiff, TIFFTAG_ORIENTATION, &orientation);
  if (planes == PLANARCONFIG_SEPARATE)
    ctx->channels = 1;
  ctx->no_data = read_no_data (ctx->tiff);
  info->is_measured = ctx->format != SAMPLEFORMAT_UINT;
  info->turn = ww_exif_get_turn (orientation);

  gboolean has_usual_samples = ctx->format == SAMPLEFORMAT_IEEEFP
                                   ? ctx->bits == 32 || ctx->bits == 64
                                   : ctx->format <= SAMPLEFORMAT_INT &&
                                         (ctx->bits == 8 || ctx->bits == 16 || ctx->bits == 32);

  if (!has_usual_samples || ctx->photometric > PHOTOMETRIC_RGB || ctx->channels > MOST_CHANNELS)
    return ww_fail (error, WW_ERROR_INVALID,
                    _ ("A TIFF height map must be grey or RGB, with whole numbers of 8, 16 or 32 "
                       "bits or floating-point ones of 32 or 64"));
  return ww_image_check_size (ctx->width, ctx->height, error);
}

static double
get_number (const Scanning *ctx, gconstpointer raw, gsize index)
{
  gboolean is_signed = ctx->format == SAMPLEFORMAT_INT;

  if (ctx->format == SAMPLEFORMAT_IEEEFP)
    return ctx->bits == 32 ? ((const float *) raw)[index] : ((const double *) raw)[index];
  if (ctx->bits == 8)
    return is_signed ? ((const gint8 *) raw)[index] : ((const guint8 *) raw)[index];
  if (ctx->bits == 16)
    return is_signed ? ((const gint16 *) raw)[index] : ((const guint16 *) raw)[index];
  return is_signed ? (double) ((const gint32 *) raw)[index] : ((const guint32 *) raw)[index];
}

static float
get_sample (const Scanning *ctx, gconstpointer raw, gsize pixel)
{
  int count = ctx->photometric == PHOTOMETRIC_RGB ? MIN (ctx->channels, 3) : 1;
  double value = 0;

  for (int i = 0; i < count; i++)
    value += get_number (ctx, raw, pixel * ctx->channels + i);
  value /= count;
  /* Surveys in signed 16 bits mark their gaps with the lowest number, and often do not say so. */
  if (ctx->format != SAMPLEFORMAT_UINT && (!(fabs (value) < FURTHEST) || value == G_MININT16))
    return NAN;
  if (fabs (value - ctx->no_data) <= (ctx->format == SAMPLEFORMAT_IEEEFP ? 1e-6 * fabs (value) : 0))
    return NAN;
  if (ctx->format != SAMPLEFORMAT_UINT)
    return (float) value;
  value /= (double) (G_MAXUINT32 >> (32 - ctx->bits));
  return (float) (ctx->photometric == PHOTOMETRIC_MINISWHITE ? 1 - value : value);
}

static gboolean
scan_strips (const Scanning *ctx, WwSampleRowFunc func, gpointer data, GError **error)
{
  g_autofree double *raw = g_new0 (double, (gsize) ctx->width * ctx->channels);
  g_autofree float *samples = g_new (float, ctx->width);

  for (guint32 y = 0; y < ctx->height; y++) {
    if (TIFFReadScanline (ctx->tiff, raw, y, 0) < 0)
      return fail_as_damaged (ctx, error);
    for (guint32 x = 0; x < ctx->width; x++)
      samples[x] = get_sample (ctx, raw, x);
    func (samples, (int) y, (int) ctx->width, (int) ctx->height, data);
  }
  return TRUE;
}

static gboolean
scan_tiles (const Scanning *ctx, WwSampleRowFunc func, gpointer data, GError **error)
{
  guint32 across = 0, down = 0;

  TIFFGetField (ctx->tiff, TIFFTAG_TILEWIDTH, &across);
  TIFFGetField (ctx->tiff, TIFFTAG_TILELENGTH, &down);
  if (across == 0 || down == 0 || MAX (across, down) > LONGEST_TILE ||
      TIFFTileSize (ctx->tiff) <= 0 || TIFFTileSize (ctx->tiff) > MOST_ALLOCATED)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The picture’s tiles are %u × %u pixels; save it with smaller ones"), across,
                    down);

  g_autofree gpointer raw = g_malloc0 (TIFFTileSize (ctx->tiff));
  g_autofree float *band = g_new (float, (gsize) ctx->width *down);

  for (guint32 top = 0; top < ctx->height; top += down) {
    guint32 rows = MIN (down, ctx->height - top);

    for (guint32 left = 0; left < ctx->width; left += across) {
      if (TIFFReadTile (ctx->tiff, raw, left, top, 0, 0) < 0)
        return fail_as_damaged (ctx, error);
      for (gsize y = 0; y < rows; y++)
        for (gsize x = 0; x < MIN (across, ctx->width - left); x++)
          band[y * ctx->width + left + x] = get_sample (ctx, raw, y * across + x);
    }
    for (gsize y = 0; y < rows; y++)
      func (band + y * ctx->width, (int) (top + y), (int) ctx->width, (int) ctx->height, data);
  }
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TIFFOpenOptions, TIFFOpenOptionsFree)

gboolean
ww_tiff_scan (GBytes *bytes, WwSampleRowFunc func, gpointer data, WwTiffInfo *info, GError **error)
{
  g_return_val_if_fail (bytes != NULL && func != NULL && info != NULL, FALSE);

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (TIFFOpenOptions) options = TIFFOpenOptionsAlloc ();
  Scanning ctx = { .stream = stream,
                   .size = g_bytes_get_size (bytes),
                   .photometric = PHOTOMETRIC_MINISBLACK };
  gboolean done;

  TIFFOpenOptionsSetMaxSingleMemAlloc (options, MOST_ALLOCATED);
  TIFFOpenOptionsSetErrorHandlerExtR (options, note_error, &ctx);
  TIFFOpenOptionsSetWarningHandlerExtR (options, ignore_warning, NULL);
  /* It is opened for reading, so nothing is ever written. */
  ctx.tiff = TIFFClientOpenExt ("TIFF", "rm", &ctx, read_bytes, read_bytes, seek, keep_open,
                                get_size, NULL, NULL, options);
  if (ctx.tiff == NULL) {
    done = fail_as_damaged (&ctx, error);
  } else {
    done = read_header (&ctx, info, error) &&
           (TIFFIsTiled (ctx.tiff) ? scan_tiles : scan_strips) (&ctx, func, data, error);
    TIFFClose (ctx.tiff);
  }
  g_free (ctx.complaint);
  return done;
}
