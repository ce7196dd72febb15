#include "export/common/ww-text-file.h"

#include <glib/gi18n.h>

#include "base/ww-compression.h"
#include "base/ww-error.h"
#include "base/ww-files.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json-rewrite.h"

#define MARK "\xef\xbb\xbf"

static gboolean
has_prefix (GBytes *bytes, const char *prefix)
{
  return bytes != NULL && g_bytes_get_size (bytes) >= strlen (prefix) &&
         memcmp (g_bytes_get_data (bytes, NULL), prefix, strlen (prefix)) == 0;
}

gboolean
ww_text_file_read (WwTextFile *file, const char *path, GError **error)
{
  g_return_val_if_fail (file != NULL && path != NULL, FALSE);

  *file = (WwTextFile){ .path = g_strdup (path) };
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  g_autoptr (GBytes) raw = ww_path_map (path), bytes = ww_input_read (path, NULL, error);
  g_autoptr (GBytes) text = bytes != NULL ? ww_input_to_utf8 (bytes, NULL, error) : NULL;

  if (text == NULL) {
    ww_input_blame (path, error);
    return FALSE;
  }
  file->is_packed = has_prefix (raw, "\x1f\x8b");
  file->has_mark = has_prefix (bytes, MARK);
  if (g_bytes_get_size (text) > 0)
    file->text = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  return TRUE;
}

void
ww_text_file_clear (WwTextFile *file)
{
  g_clear_pointer (&file->path, g_free);
  g_clear_pointer (&file->text, g_free);
}

gboolean
ww_text_file_replace (const WwTextFile *file, const char *text, WwReplacement *replacement,
                      GError **error)
{
  g_return_val_if_fail (file != NULL && text != NULL, FALSE);

  g_autofree char *marked = g_strconcat (file->has_mark ? MARK : "", text, NULL);
  g_autoptr (GBytes) bytes = ww_compress (
      file->is_packed ? WW_COMPRESSION_GZIP : WW_COMPRESSION_NONE, marked, strlen (marked));

  return ww_replacement_write (replacement, file->path, bytes, error);
}

char *
ww_json_text_lay_out (const char *fresh, const char *old)
{
  g_return_val_if_fail (fresh != NULL && old != NULL, NULL);

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (fresh);
  WwJson value = ww_json_file_get_root (file);
  char *text = ww_json_rewrite (old, &value);

  return text != NULL ? text : g_strdup (fresh);
}

char *
ww_json_text_lay_out_in_order (const char *fresh, const char *old)
{
  g_return_val_if_fail (fresh != NULL, NULL);

  if (old == NULL)
    return g_strdup (fresh);

  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (fresh);
  WwJson value = ww_json_file_get_root (file);
  g_autofree char *text = ww_json_rewrite (old, &value);
  g_autoptr (WwJsonFile) rewritten = ww_json_file_parse_text (text);
  WwJson result = ww_json_file_get_root (rewritten);
  g_autofree char *wanted = ww_json_format (&value), *got = ww_json_format (&result);

  return text != NULL && g_strcmp0 (got, wanted) == 0 ? g_steal_pointer (&text) : g_strdup (fresh);
}

char *
ww_json_text_merge (const char *base, const char *ours, const WwJson *theirs, WwMerge *merge)
{
  g_autoptr (WwJsonFile) base_file = ww_json_file_parse_text (base),
                         our_file = ww_json_file_parse_text (ours);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  WwJsonVersions versions = { .base = ww_json_file_get_root (base_file),
                              .ours = ww_json_file_get_root (our_file),
                              .theirs = *theirs };

  ww_json_merge (&versions, merge, writer);
  g_string_append_c (writer->text, '\n');
  return g_string_free (g_steal_pointer (&writer->text), FALSE);
}

char *
ww_text_file_merge (const WwTextFile *file, const char *base, const char *ours, WwMerge *merge,
                    GError **error)
{
  g_return_val_if_fail (file != NULL && ours != NULL && merge != NULL, NULL);

  if (file->text == NULL)
    return g_strdup (ours);

  g_autoptr (GBytes) bytes = g_bytes_new_static (file->text, strlen (file->text));
  g_autoptr (WwJsonFile) parsed = ww_json_file_parse (bytes, NULL, error);
  WwJson theirs = parsed != NULL ? ww_json_file_get_root (parsed) : (WwJson){ 0 };

  if (parsed == NULL || (!ww_json_is_object (&theirs) &&
                         !ww_fail (error, WW_ERROR_INVALID, _ ("It is JSON, but not an object")))) {
    ww_input_blame (file->path, error);
    return NULL;
  }

  g_autofree char *merged = ww_json_text_merge (base, ours, &theirs, merge);

  return ww_json_text_lay_out (merged, file->text);
}
