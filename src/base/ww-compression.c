#include "base/ww-compression.h"

#include <gio/gio.h>
#include <zstd.h>

static GZlibCompressorFormat
get_zlib_format (WwCompression compression)
{
  return compression == WW_COMPRESSION_GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                            : G_ZLIB_COMPRESSOR_FORMAT_ZLIB;
}

GBytes *
ww_compress (WwCompression compression, gconstpointer data, gsize size)
{
  if (compression == WW_COMPRESSION_NONE)
    return g_bytes_new (data, size);
  if (compression == WW_COMPRESSION_ZSTD) {
    g_autofree gpointer packed = g_malloc (ZSTD_compressBound (size));

    return g_bytes_new (packed, ZSTD_compress (packed, ZSTD_compressBound (size), data, size, 1));
  }

  g_autoptr (GZlibCompressor) compressor =
      g_zlib_compressor_new (get_zlib_format (compression), -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) packing =
      g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  if (size > 0)
    g_output_stream_write_all (packing, data, size, NULL, NULL, NULL);
  g_output_stream_close (packing, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

gboolean
ww_decompress (WwCompression compression, GBytes *packed, gpointer data, gsize size)
{
  g_return_val_if_fail (packed != NULL && data != NULL, FALSE);

  gsize length, read, written;
  gconstpointer bytes = g_bytes_get_data (packed, &length);

  if (length == 0 || size == 0)
    return FALSE;
  if (compression == WW_COMPRESSION_ZSTD)
    return ZSTD_decompress (data, size, bytes, length) == size;
  if (compression == WW_COMPRESSION_NONE) {
    memcpy (data, bytes, MIN (length, size));
    return length == size;
  }

  g_autoptr (GZlibDecompressor) decompressor =
      g_zlib_decompressor_new (get_zlib_format (compression));

  return g_converter_convert (G_CONVERTER (decompressor), bytes, length, data, size,
                              G_CONVERTER_INPUT_AT_END, &read, &written,
                              NULL) == G_CONVERTER_FINISHED &&
         written == size;
}
