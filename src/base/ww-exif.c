#include "base/ww-exif.h"

#include <libexif/exif-data.h>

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
ww_exif_read_turn (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, turns[0]);

  g_autoptr (ExifData) exif =
      exif_data_new_from_data (g_bytes_get_data (bytes, NULL), (guint) g_bytes_get_size (bytes));
  const ExifEntry *entry = exif_content_get_entry (exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);

  if (entry == NULL || entry->size < sizeof (ExifShort))
    return turns[0];

  ExifShort orientation = exif_get_short (entry->data, exif_data_get_byte_order (exif));

  return turns[orientation < G_N_ELEMENTS (turns) ? orientation : 0];
}
