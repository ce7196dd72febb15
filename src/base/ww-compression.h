/* Packs and unpacks bytes in memory. Any thread may call these. */
#pragma once

#include <glib.h>

typedef enum {
  WW_COMPRESSION_NONE,
  WW_COMPRESSION_ZLIB,
  WW_COMPRESSION_GZIP,
  WW_COMPRESSION_ZSTD,
} WwCompression;

GBytes *ww_compress (WwCompression compression, gconstpointer data, gsize size);
/* FALSE unless @packed unpacks to exactly the @size bytes that @data has room for. */
gboolean ww_decompress (WwCompression compression, GBytes *packed, gpointer data, gsize size);
