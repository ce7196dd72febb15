/* Writes PNG files. libpng compresses on one thread, which would be most of an export's time. */
#pragma once

#include "base/ww-image.h"
#include "base/ww-output.h"

typedef enum {
  WW_PNG_RGB,
  WW_PNG_RGBA,
  WW_PNG_GREY_16,
  WW_PNG_BILEVEL, /* one bit deep: a pixel is black if it is 0, and else white */
} WwPngKind;

typedef struct {
  GByteArray *bytes; /* what is ready; the caller may take them out at any time */

  /*< private >*/
  int width, rows_left;
  WwPngKind kind;
  gboolean repeats;
  guint32 *last_row;
  guint32 checksum;
} WwPng;

/* Set @repeats for a picture such as a tile map. Its rows compress better unfiltered. */
WwPng *ww_png_new (int width, int height, WwPngKind kind, gboolean repeats);
void ww_png_free (WwPng *png);
/* Call these two before adding any rows. */
void ww_png_set_resolution (WwPng *png, double dpi);
void ww_png_add_chunk (WwPng *png, const char *type, gconstpointer data, gsize size);
/* Premultiplied ARGB, or greys. The file is whole after the last. */
void ww_png_add_rows (WwPng *png, const guint32 *pixels, int count);
/* Moves what is ready to @output. FALSE if that has failed. */
gboolean ww_png_flush (WwPng *png, WwOutput *output, GError **error);

GBytes *ww_png_encode (const WwImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwPng, ww_png_free)
