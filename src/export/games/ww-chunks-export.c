/* Writes a chunks file in the layout of the one that it replaces. */
#include <glib/gi18n.h>

#include "export/games/ww-tile-exports.h"
#include "formats/chunks/ww-chunks.h"
#include "formats/ww-open.h"

static char *
write_text (const WwSnapshot *snapshot, WwJob *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = ww_chunks_write (snapshot, warnings, error);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : NULL;
}

/* A players' copy takes nothing from the old file, as even its comments may tell secrets. */
gboolean
ww_chunks_export (const WwExportRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autoptr (WwReplacement) replacement = ww_replacement_new (request);
  g_autofree char *fresh = write_text (request->snapshot, request->job, error);
  g_auto (WwTextFile) file = { 0 };

  if (fresh == NULL)
    return FALSE;
  ww_text_file_read (&file, request->path, NULL);

  g_autofree char *text =
      ww_json_text_lay_out_in_order (fresh, request->options->player ? NULL : file.text);

  return ww_text_file_replace (&file, text, replacement, error) &&
         ww_replacement_commit (replacement, request->job, error);
}

gboolean
ww_chunks_write_back (const WwWriteBackRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, FALSE);

  g_autofree char *base = write_text (request->base, NULL, error);
  g_autofree char *ours = base != NULL ? write_text (request->snapshot, NULL, error) : NULL;
  g_auto (WwTextFile) file = { 0 };

  if (ours == NULL || !ww_text_file_read (&file, request->path, error))
    return FALSE;
  request->merge->indexed = ww_chunks_indexed_keys;

  g_autofree char *text = ww_text_file_merge (&file, base, ours, request->merge, error);

  if (text == NULL || g_strcmp0 (text, file.text) == 0)
    return text != NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (WwSnapshot) merged = ww_open_bytes (bytes, NULL, NULL, error);

  if (merged == NULL)
    g_prefix_error (error, _ ("Merging your changes with another program’s would damage the file, "
                              "so it was left as it is. "));
  return merged != NULL && ww_text_file_replace (&file, text, request->replacement, error);
}
