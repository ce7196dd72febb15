/* Strips of rows are compressed side by side, each ending on a whole byte, so that they join into
 * one stream. The strips do not depend on the number of threads, so neither does the file. */
#include "base/ww-png.h"

#include <math.h>
#include <zlib.h>

#include "base/ww-parallel.h"

/* Higher levels take several times as long, for a file about a tenth smaller. */
#define COMPRESSION_LEVEL 2
#define STRIP_ROWS 32
#define FILTER_NONE 0
#define FILTER_UP 2

static const struct {
  guint8 depth, color_type;
  gsize bits; /* of a pixel */
} kinds[] = {
  [WW_PNG_RGB] = { 8, 2, 24 },
  [WW_PNG_RGBA] = { 8, 6, 32 },
  [WW_PNG_GREY_16] = { 16, 0, 16 },
  [WW_PNG_BILEVEL] = { 1, 0, 1 },
};

typedef struct {
  GByteArray *packed;
  guint32 checksum;
  gsize size; /* before packing */
} Strip;

typedef struct {
  const WwPng *png;
  const guint32 *pixels;
  Strip *strips;
} Packing;

static void
append_word (GByteArray *bytes, guint32 word)
{
  guint32 big = GUINT32_TO_BE (word);

  g_byte_array_append (bytes, (const guint8 *) &big, sizeof big);
}

void
ww_png_add_chunk (WwPng *png, const char *type, gconstpointer data, gsize size)
{
  guint start = png->bytes->len + 4;

  append_word (png->bytes, (guint32) size);
  g_byte_array_append (png->bytes, (const guint8 *) type, 4);
  g_byte_array_append (png->bytes, data, (guint) size);
  append_word (png->bytes, (guint32) crc32 (0, png->bytes->data + start, png->bytes->len - start));
}

WwPng *
ww_png_new (int width, int height, WwPngKind kind, gboolean repeats)
{
  WwPng *png = g_memdup2 (&(WwPng){ .bytes = g_byte_array_new (),
                                    .width = width,
                                    .rows_left = height,
                                    .kind = kind,
                                    .repeats = repeats,
                                    .last_row = NULL,
                                    .checksum = 1 },
                          sizeof *png);
  g_autoptr (GByteArray) header = g_byte_array_new ();

  append_word (header, width);
  append_word (header, height);
  g_byte_array_append (header, (guint8[]){ kinds[kind].depth, kinds[kind].color_type, 0, 0, 0 }, 5);
  g_byte_array_append (png->bytes, (const guint8 *) "\x89PNG\r\n\x1a\n", 8);
  ww_png_add_chunk (png, "IHDR", header->data, header->len);
  return png;
}

void
ww_png_set_resolution (WwPng *png, double dpi)
{
  g_autoptr (GByteArray) resolution = g_byte_array_new ();

  for (int axis = 0; axis < 2; axis++)
    append_word (resolution, (guint32) rint (dpi / 0.0254));
  g_byte_array_append (resolution, (guint8[]){ 1 }, 1); /* to a metre */
  ww_png_add_chunk (png, "pHYs", resolution->data, resolution->len);
}

void
ww_png_free (WwPng *png)
{
  g_clear_pointer (&png->bytes, g_byte_array_unref);
  g_free (png->last_row);
  g_free (png);
}

static gsize
get_row_size (const WwPng *png)
{
  return (png->width * kinds[png->kind].bits + 7) / 8;
}

/* It may write a byte more than the row has. */
static void
convert_row (WwPngKind kind, const guint32 *pixels, int width, guint8 *bytes)
{
  for (int x = 0; kind == WW_PNG_BILEVEL && x < width; x += 8, bytes++) {
    guint bits = 0;

    for (int i = x; i < x + 8; i++)
      bits = bits << 1 | (i < width && pixels[i] != 0);
    *bytes = (guint8) bits;
  }
  for (int x = 0; kind == WW_PNG_RGB && x < width; x++, bytes += 3)
    memcpy (bytes, &(guint32){ GUINT32_TO_BE (pixels[x] << 8) }, 4);
  for (int x = 0; kind == WW_PNG_GREY_16 && x < width; x++, bytes += 2)
    memcpy (bytes, &(guint16){ GUINT16_TO_BE ((guint16) pixels[x]) }, 2);
  for (int x = 0; kind == WW_PNG_RGBA && x < width; x++, bytes += 4) {
    guint alpha = bytes[3] = pixels[x] >> 24;

    for (int i = 0; i < 3; i++)
      bytes[i] = (guint8) (((pixels[x] >> (16 - 8 * i) & 0xff) * 255 + alpha / 2) / MAX (alpha, 1));
  }
}

static void
subtract (guint8 *restrict difference, const guint8 *restrict row, const guint8 *restrict above,
          gsize size)
{
  typedef guint8 Bytes __attribute__ ((vector_size (16), aligned (1), may_alias));
  gsize i = 0;

  for (; i + sizeof (Bytes) <= size; i += sizeof (Bytes))
    *(Bytes *) (difference + i) = *(const Bytes *) (row + i) - *(const Bytes *) (above + i);
  for (; i < size; i++)
    difference[i] = row[i] - above[i];
}

static guint8 *
filter_rows (const Packing *ctx, int begin, int end)
{
  const WwPng *png = ctx->png;
  gsize size = get_row_size (png);
  guint8 *filtered = g_malloc ((end - begin) * (size + 1) + 1), *line = filtered;
  g_autofree guint8 *pair = g_malloc0 (2 * (size + 1));
  const guint32 *before =
      begin > 0 ? ctx->pixels + (gsize) (begin - 1) * png->width : png->last_row;

  if (before != NULL)
    convert_row (png->kind, before, png->width, pair + (begin + 1) % 2 * (size + 1));
  for (int y = begin; y < end; y++, line += size + 1) {
    guint8 *row = png->repeats ? line + 1 : pair + y % 2 * (size + 1);

    line[0] = png->repeats ? FILTER_NONE : FILTER_UP;
    convert_row (png->kind, ctx->pixels + (gsize) y * png->width, png->width, row);
    if (!png->repeats)
      subtract (line + 1, row, pair + (y + 1) % 2 * (size + 1), size);
  }
  return filtered;
}

static void
pack_strip (int begin, int end, gpointer data)
{
  const Packing *ctx = data;
  Strip *strip = &ctx->strips[begin / STRIP_ROWS];
  g_autofree guint8 *filtered = filter_rows (ctx, begin, end);
  z_stream stream = { 0 };
  guint8 buffer[1 << 14];

  strip->size = (end - begin) * (get_row_size (ctx->png) + 1);
  strip->checksum = (guint32) adler32_z (1, filtered, strip->size);
  strip->packed = g_byte_array_new ();
  if (begin == 0 && ctx->png->last_row == NULL)
    g_byte_array_append (strip->packed, (guint8[]){ 0x78, 0x5e }, 2);
  if (deflateInit2 (&stream, COMPRESSION_LEVEL, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) !=
      Z_OK)
    g_error ("Out of memory");
  stream.next_in = filtered;
  stream.avail_in = (uInt) strip->size;
  while (stream.avail_out == 0) {
    stream.next_out = buffer;
    stream.avail_out = sizeof buffer;
    deflate (&stream, end == ctx->png->rows_left ? Z_FINISH : Z_SYNC_FLUSH);
    g_byte_array_append (strip->packed, buffer, sizeof buffer - stream.avail_out);
  }
  deflateEnd (&stream);
}

void
ww_png_add_rows (WwPng *png, const guint32 *pixels, int count)
{
  int n_strips = (count + STRIP_ROWS - 1) / STRIP_ROWS;
  g_autofree Strip *strips = g_new0 (Strip, n_strips);

  ww_parallel_for (count, STRIP_ROWS, pack_strip,
                   &(Packing){ .png = png, .pixels = pixels, .strips = strips });
  g_free (png->last_row);
  png->last_row =
      g_memdup2 (pixels + (gsize) (count - 1) * png->width, png->width * sizeof *pixels);
  png->rows_left -= count;
  for (int i = 0; i < n_strips; i++) {
    g_autoptr (GByteArray) packed = strips[i].packed;

    png->checksum =
        (guint32) adler32_combine (png->checksum, strips[i].checksum, (z_off_t) strips[i].size);
    if (png->rows_left == 0 && i == n_strips - 1)
      append_word (packed, png->checksum);
    ww_png_add_chunk (png, "IDAT", packed->data, packed->len);
  }
  if (png->rows_left == 0)
    ww_png_add_chunk (png, "IEND", "", 0);
}

gboolean
ww_png_flush (WwPng *png, WwOutput *output, GError **error)
{
  ww_output_write (output, png->bytes->data, png->bytes->len);
  g_byte_array_set_size (png->bytes, 0);
  return ww_output_check (output, error);
}

GBytes *
ww_png_encode (const WwImage *image)
{
  g_autoptr (WwPng) png = ww_png_new (image->width, image->height, WW_PNG_RGBA, TRUE);

  ww_png_add_rows (png, image->pixels, image->height);
  return g_byte_array_free_to_bytes (g_steal_pointer (&png->bytes));
}
