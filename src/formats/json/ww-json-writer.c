#include "formats/json/ww-json-writer.h"

#include <glib/gi18n.h>

#include "base/ww-compression.h"
#include "base/ww-error.h"
#include "formats/json/ww-input.h"

WwJsonWriter *
ww_json_writer_new (void)
{
  WwJsonWriter *writer = g_new0 (WwJsonWriter, 1);

  writer->text = g_string_new (NULL);
  return writer;
}

void
ww_json_writer_free (WwJsonWriter *writer)
{
  if (writer->text != NULL)
    g_string_free (writer->text, TRUE);
  g_free (writer);
}

static void
new_line (WwJsonWriter *writer)
{
  g_string_append_c (writer->text, '\n');
  for (int i = 0; i < writer->depth; i++)
    g_string_append (writer->text, "  ");
}

static void
begin_member (WwJsonWriter *writer)
{
  if (writer->levels[writer->depth].has_members && writer->depth > 0)
    g_string_append_c (writer->text, ',');
  if (writer->levels[writer->depth].layout == WW_JSON_LINES)
    new_line (writer);
  writer->levels[writer->depth].has_members = TRUE;
}

static GString *
begin_value (WwJsonWriter *writer)
{
  if (!writer->after_key)
    begin_member (writer);
  writer->after_key = FALSE;
  writer->n_values++;
  return writer->text;
}

static void
begin_level (WwJsonWriter *writer, const char *brackets, WwJsonLayout layout)
{
  GString *text = begin_value (writer);

  g_assert (writer->depth + 1 < (int) G_N_ELEMENTS (writer->levels));
  g_string_append_c (text, brackets[0]);
  writer->depth++;
  writer->levels[writer->depth].closer = brackets[1];
  writer->levels[writer->depth].has_members = FALSE;
  writer->levels[writer->depth].layout = layout;
}

void
ww_json_begin_object (WwJsonWriter *writer, WwJsonLayout layout)
{
  begin_level (writer, "{}", layout);
}

void
ww_json_begin_array (WwJsonWriter *writer, WwJsonLayout layout)
{
  begin_level (writer, "[]", layout);
}

void
ww_json_end (WwJsonWriter *writer)
{
  int level = writer->depth--;

  if (writer->levels[level].has_members && writer->levels[level].layout == WW_JSON_LINES)
    new_line (writer);
  g_string_append_c (writer->text, writer->levels[level].closer);
}

static void
append_quoted (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const char *c = text; *c != '\0'; c++) {
    if (*c == '"' || *c == '\\') {
      g_string_append_c (out, '\\');
      g_string_append_c (out, *c);
    } else if (*c == '\n') {
      g_string_append (out, "\\n");
    } else if ((guchar) *c < 0x20 || *c == 0x7f || *c == '<') {
      g_string_append_printf (out, "\\u%04x", *c);
    } else {
      g_string_append_c (out, *c);
    }
  }
  g_string_append_c (out, '"');
}

WwJsonWriter *
ww_json_write_key (WwJsonWriter *writer, const char *key)
{
  begin_member (writer);
  append_quoted (writer->text, key);
  g_string_append (writer->text,
                   writer->levels[writer->depth].layout == WW_JSON_LINES ? ": " : ":");
  writer->after_key = TRUE;
  return writer;
}

void
ww_json_write_members (WwJsonWriter *writer, const char *members)
{
  if (members == NULL)
    return;
  begin_member (writer);
  g_string_append (writer->text, members);
  /* An upper bound, so that the limit is never exceeded unnoticed. */
  for (const char *c = members; *c != '\0'; c++)
    writer->n_values += *c == ',' || *c == '[' || *c == '{';
  writer->n_values++;
}

void
ww_json_write_text (WwJsonWriter *writer, const char *text)
{
  if (text != NULL)
    append_quoted (begin_value (writer), text);
  else
    g_string_append (begin_value (writer), "null");
}

void
ww_json_write_raw (WwJsonWriter *writer, const char *json)
{
  g_string_append (begin_value (writer), json);
}

void
ww_json_write_base64 (WwJsonWriter *writer, gconstpointer bytes, gsize size)
{
  GString *text = begin_value (writer);
  gsize length = text->len + 1;
  int state = 0, save = 0;

  g_string_append_c (text, '"');
  g_string_set_size (text, length + (size / 3 + 2) * 4);
  if (size > 0)
    length += g_base64_encode_step (bytes, size, FALSE, text->str + length, &state, &save);
  length += g_base64_encode_close (FALSE, text->str + length, &state, &save);
  g_string_truncate (text, length);
  g_string_append_c (text, '"');
}

void
ww_json_write_int (WwJsonWriter *writer, gint64 value)
{
  ww_text_append_int (begin_value (writer), value);
}

void
ww_json_write_id (WwJsonWriter *writer, int id)
{
  if (id >= 0)
    ww_json_write_int (writer, id);
  else
    ww_json_write_text (writer, NULL);
}

void
ww_json_write_double (WwJsonWriter *writer, double value)
{
  ww_text_append_double (begin_value (writer), value);
}

void
ww_json_write_real (WwJsonWriter *writer, double value)
{
  GString *text = begin_value (writer);
  gsize start = text->len;

  ww_text_append_double (text, value);
  if (start + strspn (text->str + start, "-0123456789") == text->len)
    g_string_append (text, ".0");
}

void
ww_json_write_float (WwJsonWriter *writer, float value)
{
  ww_text_append_float (begin_value (writer), value);
}

void
ww_json_write_bool (WwJsonWriter *writer, gboolean value)
{
  g_string_append (begin_value (writer), value ? "true" : "false");
}

void
ww_json_write_points (WwJsonWriter *writer, const WwPoint *points, int count)
{
  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int i = 0; i < count; i++) {
    ww_json_begin_array (writer, WW_JSON_INLINE);
    ww_json_write_float (writer, points[i].x);
    ww_json_write_float (writer, points[i].y);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

gboolean
ww_json_check_limits (const WwJsonWriter *writer, gint64 more, GError **error)
{
  if (writer->n_values + more > WW_MAX_JSON_VALUES)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The file would hold more than the limit of %'d JSON values, and could not "
                       "be opened again"),
                    WW_MAX_JSON_VALUES);
  if (writer->text->len >= WW_MAX_FILE_SIZE)
    return ww_fail (
        error, WW_ERROR_LIMIT,
        _ ("The file would be larger than the limit of %d MiB, and could not be opened again"),
        (int) (WW_MAX_FILE_SIZE >> 20));
  return TRUE;
}

GBytes *
ww_json_finish (WwJsonWriter *writer)
{
  g_string_append_c (writer->text, '\n');
  return g_string_free_to_bytes (g_steal_pointer (&writer->text));
}

GBytes *
ww_json_finish_file (WwJsonWriter *writer, GError **error)
{
  return ww_json_check_limits (writer, 0, error) ? ww_json_finish (writer) : NULL;
}

void
ww_json_write_gzipped (WwJsonWriter *writer, gconstpointer bytes, gsize size)
{
  g_autoptr (GBytes) packed = ww_compress (WW_COMPRESSION_GZIP, bytes, size);

  ww_json_write_base64 (writer, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
}
