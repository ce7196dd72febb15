/* The libFuzzer target of the reader that READER names. */
#include <zlib.h>

#include "base/ww-parallel.h"
#include "base/ww-random.h"
#include "ww-fuzz.h"

#define PNG_HEADER 8
#define CHUNK_FRAME 12

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed);

static const char *const awkward[] = {
  "0",      "1",       "-1",   "2",     "3",     "7",          "0.5",
  "20",     "64",      "255",  "4096",  "65535", "100000",     "199999",
  "999999", "-999999", "1e-6", "1e-30", "1e30",  "1073741823", "2147483647",
  "null",   "true",    "[]",   "{}",    "\"\"",  "\"x\"",      "[0,0]",
};

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  ww_parallel_set_threads (1);
  ww_fuzz_read (ww_choices_find (&ww_fuzz_readers, READER), bytes);
  return 0;
}

/* Or libpng would refuse nearly all of them at once. */
static void
repair_checksums (guint8 *data, size_t size)
{
  for (gsize at = PNG_HEADER; at + CHUNK_FRAME <= size;) {
    guint32 word;

    memcpy (&word, data + at, sizeof word);

    gsize length = GUINT32_FROM_BE (word);

    if (length > size - at - CHUNK_FRAME)
      return;
    word = GUINT32_TO_BE (crc32 (0, data + at + 4, length + 4));
    memcpy (data + at + 8 + length, &word, sizeof word);
    at += length + CHUNK_FRAME;
  }
}

/* Replaces the next number or text that follows a colon, comma or bracket. */
static size_t
replace_value (guint8 *data, size_t size, size_t room, gsize start, const char *value)
{
  while (start < size &&
         !(strchr (":,[ |", data[start - 1]) != NULL &&
           (g_ascii_isdigit (data[start]) ||
            (data[start] == '"' && data[start - 1] != ',' && data[start - 2] != ' '))))
    start++;

  gsize end = start + 1, length = strlen (value);

  while (end < size && (data[start] == '"' ? end == start + 1 || data[end - 1] != '"'
                                           : g_ascii_isdigit (data[end]) || data[end] == '.'))
    end++;
  if (end > size || size - (end - start) + length > room)
    return size;
  memmove (data + start + length, data + end, size - end);
  for (gsize i = 0; i < length; i++)
    data[start + i] = value[i];
  return size - (end - start) + length;
}

/* Changed bytes mostly make syntax errors, and changed values get further. */
size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed)
{
  if (size > 4 && g_ascii_isprint (data[0]) && seed % 2 == 0)
    return replace_value (data, size, room, 2 + ww_hash (seed, 1) % (size - 2),
                          awkward[ww_hash (seed, 2) % G_N_ELEMENTS (awkward)]);
  size = LLVMFuzzerMutate (data, size, room);
  if (size > PNG_HEADER && data[1] == 'P')
    repair_checksums (data, size);
  return size;
}
