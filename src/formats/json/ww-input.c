#include "formats/json/ww-input.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"

#define CHUNK ((gsize) 1 << 20)
#define REPLACEMENT 0xfffd

static GBytes *
too_large (GError **error)
{
  g_set_error (error, WW_ERROR, WW_ERROR_LIMIT, _ ("The file holds more than the limit of %d MiB"),
               (int) (WW_MAX_FILE_SIZE >> 20));
  return NULL;
}

static GBytes *
read_stream (GInputStream *stream, gsize expected, WwJob *job, GError **error)
{
  g_autoptr (GByteArray) content = g_byte_array_sized_new (expected + CHUNK);

  for (gsize count = CHUNK; count == CHUNK;) {
    guint length = content->len;

    g_byte_array_set_size (content, length + CHUNK);
    if (!ww_job_advance (job, 0.1, N_ ("Reading"), error) ||
        !g_input_stream_read_all (stream, content->data + length, CHUNK, &count, NULL, error))
      return NULL;
    g_byte_array_set_size (content, length + count);
    if (content->len > WW_MAX_FILE_SIZE)
      return too_large (error);
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&content));
}

static GBytes *
gunzip (GBytes *packed, WwJob *job, GError **error)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (packed);
  g_autoptr (GZlibDecompressor) decompressor =
      g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) stream =
      g_converter_input_stream_new (source, G_CONVERTER (decompressor));
  g_autoptr (GError) failure = NULL;
  GBytes *bytes = read_stream (stream, 0, job, &failure);

  if (bytes == NULL && failure->domain == G_IO_ERROR && failure->code != G_IO_ERROR_CANCELLED)
    g_set_error (error, WW_ERROR, WW_ERROR_INVALID,
                 _ ("The compressed file is damaged or cut off"));
  else if (bytes == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return bytes;
}

GBytes *
ww_input_read (const char *path, WwJob *job, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  gsize size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (size > WW_MAX_FILE_SIZE)
    return too_large (error);

  g_autoptr (GBytes) bytes = read_stream (G_INPUT_STREAM (stream), size, job, error);

  if (bytes != NULL && g_bytes_get_size (bytes) >= 2 &&
      memcmp (g_bytes_get_data (bytes, NULL), "\x1f\x8b", 2) == 0)
    return gunzip (bytes, job, error);
  return g_steal_pointer (&bytes);
}

/* Unlike g_utf16_to_utf8(), this carries on past a NUL or a surrogate with no partner. */
static GBytes *
from_utf16 (const guint8 *data, gsize size, gboolean big_endian, WwJob *job)
{
  GString *text = g_string_sized_new (size / 2);

  for (gsize i = 0; i + 1 < size; i += 2) {
    gunichar c = data[i + !big_endian] << 8 | data[i + big_endian];
    gunichar next = i + 3 < size ? data[i + 2 + !big_endian] << 8 | data[i + 2 + big_endian] : 0;

    if ((c & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
      c = 0x10000 + ((c & 0x3ff) << 10) + (next & 0x3ff);
      i += 2;
    } else if ((c & 0xf800) == 0xd800) {
      ww_job_warn (job, NULL,
                   _ ("Some text has characters that cannot be shown; the rest of it is kept"));
      c = REPLACEMENT;
    }
    if (i > 0 || c != 0xfeff)
      g_string_append_unichar (text, c);
  }
  return g_string_free_to_bytes (text);
}

/* The length of the valid UTF-8 at the start. A NUL counts as valid; the parser deals with it. */
static gsize
valid_length (const char *data, gsize size)
{
  const char *end = data;

  while (!g_utf8_validate_len (end, data + size - end, &end) && *end == '\0')
    end++;
  return end - data;
}

/* Only the bytes that are not UTF-8 are converted, so a file that mixes the two is whole as well.
 */
static GBytes *
from_windows_1252 (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size);
  gunichar meanings[256] = { 0 };

  for (gsize i = 0; i < size; i++) {
    gsize valid = valid_length (data + i, size - i);

    g_string_append_len (text, data + i, (gssize) valid);
    i += valid;
    if (i == size)
      break;

    gunichar *meaning = &meanings[(guchar) data[i]];
    g_autofree char *converted =
        *meaning == 0 ? g_convert (data + i, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL) : NULL;

    if (*meaning == 0)
      *meaning = converted != NULL ? g_utf8_get_char (converted) : REPLACEMENT;
    g_string_append_unichar (text, *meaning);
  }
  return g_string_free_to_bytes (text);
}

GBytes *
ww_input_to_utf8 (GBytes *bytes, WwJob *job, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gsize skip = size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  g_autoptr (GBytes) text = NULL;

  /* Text that starts with ASCII shows its byte order even without a mark. */
  if (size >= 2 && (memcmp (data, "\xfe\xff", 2) == 0 || (data[0] == 0 && data[1] != 0))) {
    text = from_utf16 (data, size, TRUE, job);
  } else if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || (data[0] != 0 && data[1] == 0))) {
    text = from_utf16 (data, size, FALSE, job);
  } else if (size == skip ||
             valid_length ((const char *) data + skip, size - skip) == size - skip) {
    return g_bytes_new_from_bytes (bytes, skip, size - skip);
  } else {
    ww_job_warn (job, NULL, _ ("The file is not UTF-8, and was read as Windows-1252"));
    text = from_windows_1252 ((const char *) data + skip, size - skip);
  }
  return g_bytes_get_size (text) <= WW_MAX_FILE_SIZE ? g_steal_pointer (&text) : too_large (error);
}

void
ww_input_blame (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, _ ("Could not open “%s”. "), name);
}

gpointer
ww_input_use (const char *path, WwReadFunc func, gpointer data, WwJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = ww_input_read (path, job, error);
  gpointer result = bytes != NULL ? func (bytes, data, job, error) : NULL;

  if (result == NULL)
    ww_input_blame (path, error);
  return result;
}
