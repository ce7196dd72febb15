#include "base/ww-exif.h"

#include <string.h>

#define EXIF_MARKER 0xe1
#define ORIENTATION_TAG 0x112
#define ENTRY_SIZE 12

typedef struct {
  const guint8 *bytes;
  gsize size;
  gboolean big_endian;
} Block;

/* 0 beyond the end. */
static gsize
read_number (const Block *block, gsize offset, gsize length)
{
  gsize number = 0;

  for (gsize i = 0; i < length && offset + length <= block->size; i++)
    number = number << 8 | block->bytes[offset + (block->big_endian ? i : length - 1 - i)];
  return number;
}

static gsize
find_orientation (const Block *tiff)
{
  gsize directory = read_number (tiff, 4, 4), count = read_number (tiff, directory, 2);

  for (gsize entry = directory + 2; count > 0; count--, entry += ENTRY_SIZE)
    if (read_number (tiff, entry, 2) == ORIENTATION_TAG)
      return read_number (tiff, entry + 8, 2);
  return 0;
}

WwTurn
ww_exif_read_turn (GBytes *bytes)
{
  static const char header[] = "Exif\0";
  static const WwTurn turns[] = { [2] = { 1, 0, 0 }, { 1, 1, 0 }, { 0, 1, 0 }, { 0, 0, 1 },
                                  { 0, 1, 1 },       { 1, 1, 1 }, { 1, 0, 1 } };
  Block file = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), TRUE };
  gsize orientation = 0;

  for (gsize at = 2; orientation == 0 && read_number (&file, at, 1) == 0xff;
       at += 2 + read_number (&file, at + 2, 2)) {
    gsize start = at + 4 + sizeof header;

    if (start < file.size && file.bytes[at + 1] == EXIF_MARKER &&
        memcmp (file.bytes + at + 4, header, sizeof header) == 0)
      orientation = find_orientation (
          &(Block){ file.bytes + start, file.size - start, file.bytes[start] == 'M' });
  }
  return turns[orientation < G_N_ELEMENTS (turns) ? orientation : 0];
}
