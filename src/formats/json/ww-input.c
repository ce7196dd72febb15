#include "formats/json/ww-input.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "base/ww-memory.h"

#define CHUNK ((gsize) 1 << 20)
#define REPLACEMENT 0xfffd
#define SNIFFED ((gsize) 1 << 16)
#define LONGEST_CHARACTER 3 /* bytes of UTF-8 for one byte or one unit of UTF-16 */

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

  ww_memory_expect_use (content->data, expected);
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
  g_return_val_if_fail (path != NULL, NULL);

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

/* The length of the valid UTF-8 at the start. A NUL counts as valid; the parser deals with it. */
static gsize
valid_length (const char *data, gsize size)
{
  const char *end = data;

  while (!g_utf8_validate_len (end, data + size - end, &end) && *end == '\0')
    end++;
  return end - data;
}

/* A code unit that means nothing in @charset becomes the replacement character. */
static GBytes *
convert (const char *data, gsize size, const char *charset, gsize unit, gboolean *is_lossy)
{
  GIConv converter = g_iconv_open ("UTF-8", charset);
  gsize room = LONGEST_CHARACTER * size;
  char *text = g_malloc (room), *out = text, *in = (char *) data;

  while (g_iconv (converter, &in, &size, &out, &room) == (gsize) -1 && size >= unit) {
    *is_lossy = TRUE;
    out += g_unichar_to_utf8 (REPLACEMENT, out);
    room -= LONGEST_CHARACTER;
    in += unit;
    size -= unit;
  }
  g_iconv_close (converter);
  return g_bytes_new_take (text, out - text);
}

/* JSON starts with ASCII, so it shows its byte order even without a mark. */
static const char *
find_utf16 (const guint8 *data, gsize size)
{
  if (size < 2)
    return NULL;
  if (memcmp (data, "\xfe\xff", 2) == 0 || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";
  if (memcmp (data, "\xff\xfe", 2) == 0 || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  return NULL;
}

static gsize
measure_mark (GBytes *text)
{
  return g_bytes_get_size (text) >= 3 &&
                 memcmp (g_bytes_get_data (text, NULL), "\xef\xbb\xbf", 3) == 0
             ? 3
             : 0;
}

/* Text that is read in the wrong encoding has wrong letters, but few that are no letters at all. */
static gboolean
looks_binary (GBytes *utf8)
{
  gsize size, count = 0, odd = 0;
  const char *text = g_bytes_get_data (utf8, &size);

  for (const char *at = text; at < text + MIN (size, SNIFFED);
       at = g_utf8_next_char (at), count++) {
    gunichar c = g_utf8_get_char (at);

    odd += c == REPLACEMENT || !(g_unichar_isprint (c) || g_unichar_isspace (c));
  }
  return odd > 3 + count / 100;
}

GBytes *
ww_input_to_utf8 (GBytes *bytes, WwJob *job, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  gsize size, mark = measure_mark (bytes);
  const char *data = g_bytes_get_data (bytes, &size);
  const char *utf16 = find_utf16 ((const guint8 *) data, size);
  g_autoptr (GBytes) text = NULL;
  gboolean is_utf8 = utf16 == NULL && (size == 0 || valid_length (data, size) == size),
           is_lossy = FALSE;

  if (is_utf8)
    text = g_bytes_ref (bytes);
  else if (utf16 != NULL)
    text = convert (data, size, utf16, 2, &is_lossy);
  else
    text = convert (data + mark, size - mark, "WINDOWS-1252", 1, &is_lossy);
  if (!is_utf8 && looks_binary (text)) {
    g_set_error (error, WW_ERROR, WW_ERROR_UNKNOWN_FORMAT,
                 _ ("It is neither text nor a picture of a kind that can be read here"));
    return NULL;
  }
  if (!is_utf8 && utf16 == NULL)
    ww_job_warn (job, NULL, _ ("The file is not UTF-8, and was read as Windows-1252"));
  if (is_lossy)
    ww_job_warn (job, NULL,
                 _ ("Some text has characters that cannot be shown; the rest of it is kept"));
  if (g_bytes_get_size (text) > WW_MAX_FILE_SIZE)
    return too_large (error);
  mark = measure_mark (text);
  return g_bytes_new_from_bytes (text, mark, g_bytes_get_size (text) - mark);
}

void
ww_input_blame (const char *path, GError **error)
{
  g_return_if_fail (path != NULL);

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
