#include "export/ww-realm-export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "formats/ww-input.h"
#include "formats/ww-realm.h"

typedef struct {
  char *texts[WW_N_SOURCES];
  WwOutput *outputs[WW_N_SOURCES];
} Files;

static void
files_clear (Files *files)
{
  for (WwSource source = 0; source < WW_N_SOURCES; source++) {
    g_free (files->texts[source]);
    g_clear_pointer (&files->outputs[source], ww_output_free);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Files, files_clear)

gboolean
ww_realm_export_file (const WwSnapshot *snapshot, WwOutput *output, WwJob *job, GError **error)
{
  g_auto (Files) files = { 0 };

  if (!ww_realm_write (snapshot, FALSE, NULL, files.texts, job, error))
    return FALSE;
  ww_output_write (output, files.texts[WW_SOURCE_CONFIG], strlen (files.texts[WW_SOURCE_CONFIG]));
  return TRUE;
}

static gboolean
is_one_of_ours (const char *name)
{
  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++) {
    g_autofree char *ours = g_strconcat (ww_source_names[source], ".json", NULL);

    if (g_ascii_strcasecmp (name, ours) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The world's other tabs, such as its characters and quests, by name. */
static GHashTable *
read_neighbors (const char *folder)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GBytes) bytes = g_str_has_suffix (name, ".json") && !is_one_of_ours (name) &&
                                       g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                   ? ww_input_read (path, NULL, NULL)
                                   : NULL;

    if (bytes != NULL && g_bytes_get_size (bytes) > 0)
      g_hash_table_insert (texts, g_filename_display_name (name),
                           g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  }
  return texts;
}

static gboolean
write_files (const WwSnapshot *snapshot, const char *folder, WwJob *job, GError **error)
{
  g_autoptr (GHashTable) neighbors = read_neighbors (folder);
  g_auto (Files) files = { 0 };

  if (!ww_realm_write (snapshot, TRUE, neighbors, files.texts, job, error))
    return FALSE;
  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++) {
    g_autofree char *existing = ww_realm_find_file (folder, source),
                    *fresh = g_strdup_printf ("%s/%s.json", folder, ww_source_names[source]);
    WwOutput *output = files.outputs[source] = ww_output_open (
        existing != NULL && !g_str_has_suffix (existing, ".gz") ? existing : fresh, error);

    if (output == NULL)
      return FALSE;
    ww_output_write (output, files.texts[source], strlen (files.texts[source]));
    /* Committing a failed output only reports why. */
    if (ww_output_has_failed (output))
      return ww_output_commit (output, error);
  }
  if (!ww_job_advance (job, 1, N_ ("Writing"), error))
    return FALSE;
  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++)
    if (!ww_output_commit (files.outputs[source], error))
      return FALSE;
  return TRUE;
}

gboolean
ww_realm_export_folder (const WwSnapshot *snapshot, const char *path, WwJob *job, GError **error)
{
  g_autofree char *tabs = g_build_filename (path, "tabs", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  gboolean is_new = !g_file_test (path, G_FILE_TEST_IS_DIR);

  if (is_new && !g_file_make_directory_with_parents (folder, NULL, error))
    return FALSE;
  if (write_files (snapshot, g_file_test (tabs, G_FILE_TEST_IS_DIR) ? tabs : path, job, error))
    return TRUE;
  if (is_new)
    g_rmdir (path);
  return FALSE;
}
