#include "base/ww-exif.h"

#include "base/ww-image.h"

#include <libexif/exif-data.h>

#define PNG_SIGNATURE 8   /* bytes */
#define CHUNK_OVERHEAD 12 /* its length, its type and its checksum */

/* By the value of the orientation tag. */
static const WwTurn turns[] = {
  [2] = { .mirrored = TRUE },
  [3] = { .mirrored = TRUE, .upside_down = TRUE },
  [4] = { .upside_down = TRUE },
  [5] = { .transposed = TRUE },
  [6] = { .upside_down = TRUE, .transposed = TRUE },
  [7] = { .mirrored = TRUE, .upside_down = TRUE, .transposed = TRUE },
  [8] = { .mirrored = TRUE, .transposed = TRUE },
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ExifData, exif_data_unref)

WwTurn
ww_exif_get_turn (guint orientation)
{
  return turns[orientation < G_N_ELEMENTS (turns) ? orientation : 0];
}

/* A PNG's chunk is what a JPEG's segment has after its heading. */
static ExifData *
read_png_chunk (const guint8 *png, gsize size)
{
  static const char heading[6] = "Exif";
  g_autoptr (GByteArray) segment = g_byte_array_new ();
  guint32 length;

  g_byte_array_append (segment, (const guint8 *) heading, sizeof heading);
  for (gsize at = PNG_SIGNATURE; at + CHUNK_OVERHEAD <= size;
       at += (gsize) CHUNK_OVERHEAD + length) {
    memcpy (&length, png + at, sizeof length);
    length = GUINT32_FROM_BE (length);
    if (memcmp (png + at + 4, "eXIf", 4) == 0 && length <= size - at - CHUNK_OVERHEAD) {
      g_byte_array_append (segment, png + at + 8, length);
      break;
    }
  }
  return exif_data_new_from_data (segment->data, segment->len);
}

WwTurn
ww_exif_read_turn (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, turns[0]);

  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (ExifData) exif = ww_image_is_png (bytes)
                                  ? read_png_chunk (data, size)
                                  : exif_data_new_from_data (data, (guint) size);
  const ExifEntry *entry = exif_content_get_entry (exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);

  if (entry == NULL || entry->size < sizeof (ExifShort))
    return turns[0];
  return ww_exif_get_turn (exif_get_short (entry->data, exif_data_get_byte_order (exif)));
}

void
ww_turn_apply (WwTurn turn, gconstpointer from, int width, int height, gpointer to)
{
  for (gsize y = 0; y < (gsize) height; y++) {
    for (gsize x = 0; x < (gsize) width; x++) {
      gsize across = turn.mirrored ? width - 1 - x : x,
            down = turn.upside_down ? height - 1 - y : y;

      memcpy ((char *) to + 4 * (turn.transposed ? across * height + down : down * width + across),
              (const char *) from + 4 * (y * width + x), 4);
    }
  }
}
