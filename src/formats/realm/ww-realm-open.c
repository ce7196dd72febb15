/* Finding a realm world's files, and opening them. */

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "formats/json/ww-input.h"
#include "formats/realm/ww-realm-private.h"

static WwSnapshot *
read_with_sources (WwRealmFiles *files, WwJob *job, GError **error)
{
  ww_realm_files_find_collections (files);

  g_autoptr (WwSnapshot) snapshot = ww_realm_files_read (files, job, error);

  for (WwSource source = 0; snapshot != NULL && source < WW_N_SOURCES; source++) {
    if (files->roots[source].node == NULL)
      continue;
    if (!ww_json_file_finish (files->roots[source].file, error)) {
      if (source != WW_SOURCE_CONFIG)
        g_prefix_error (error, "%s.json: ", ww_source_names[source]);
      return NULL;
    }

    g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

    ww_json_copy (&files->roots[source], writer, WW_JSON_INLINE);
    snapshot->sources[source] =
        g_ref_string_new_len (writer->text->str, (gssize) writer->text->len);
  }
  return g_steal_pointer (&snapshot);
}

gboolean
ww_realm_recognize (const WwJson *root)
{
  int found = 0;

  for (WwSource source = WW_SOURCE_REALMS; source < WW_N_SOURCES; source++)
    found += ww_json_is_object (WW_AT (root, ww_source_names[source]));
  return found >= 2;
}

WwSnapshot *
ww_realm_read (const WwJson *root, WwJob *job, GError **error)
{
  WwRealmFiles files = { .roots[WW_SOURCE_CONFIG] = *root };

  return read_with_sources (&files, job, error);
}

/* The entry of @folder with that name in any letter case, perhaps gzipped; or NULL. */
static char *
find_entry (const char *folder, const char *name)
{
  g_autofree char *exact = g_build_filename (folder, name, NULL),
                  *packed = g_strconcat (name, ".gz", NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  if (g_file_test (exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&exact);
  for (const char *entry; entries != NULL && (entry = g_dir_read_name (entries)) != NULL;)
    if (g_ascii_strcasecmp (entry, name) == 0 || g_ascii_strcasecmp (entry, packed) == 0)
      return g_build_filename (folder, entry, NULL);
  return NULL;
}

char *
ww_realm_find_file (const char *folder, WwSource source)
{
  g_autofree char *name = g_strconcat (ww_source_names[source], ".json", NULL);

  return find_entry (folder, name);
}

static gboolean
holds_world (const char *folder)
{
  g_autofree char *regions = ww_realm_find_file (folder, WW_SOURCE_REGIONS),
                  *locations = ww_realm_find_file (folder, WW_SOURCE_LOCATIONS);

  return regions != NULL && locations != NULL;
}

char *
ww_realm_find_folder (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  if (g_file_test (path, G_FILE_TEST_IS_DIR)) {
    g_autofree char *tabs = find_entry (path, "tabs");

    if (holds_world (path))
      return g_strdup (path);
    return tabs != NULL && holds_world (tabs) ? g_steal_pointer (&tabs) : NULL;
  }

  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);

  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++) {
    g_autofree char *file = ww_realm_find_file (folder, source),
                    *own = file != NULL ? g_path_get_basename (file) : NULL;

    if (g_strcmp0 (own, name) == 0 && holds_world (folder))
      return g_steal_pointer (&folder);
  }
  return NULL;
}

WwSnapshot *
ww_realm_read_folder (const char *folder, WwJob *job, GError **error)
{
  g_auto (WwRealmFiles) files = { 0 };

  for (WwSource source = WW_SOURCE_SETTINGS; source < WW_N_SOURCES; source++) {
    g_autofree char *path = ww_realm_find_file (folder, source);
    g_autoptr (GBytes) bytes = path != NULL ? ww_input_read (path, job, error) : NULL;

    if (path != NULL &&
        (bytes == NULL || !ww_realm_files_parse_one (&files, source, bytes, job, error))) {
      g_prefix_error (error, "%s.json: ", ww_source_names[source]);
      return NULL;
    }
  }
  return read_with_sources (&files, job, error);
}
