/* Remembers where realm worlds were opened from. A .wwmap does not say, as it may be passed on.
 * In the user's cache, each state of a world has a folder, with a file for each place. */
#include "base/ww-files.h"
#include "formats/realm/ww-realm.h"

char *
ww_realm_digest_sources (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, NULL);

  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    if (snapshot->sources[source] != NULL)
      g_checksum_update (checksum, (const guchar *) snapshot->sources[source], -1);
  return g_strdup (g_checksum_get_string (checksum));
}

gboolean
ww_realm_has_sources (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, FALSE);

  for (WwSource source = 0; source < WW_N_SOURCES; source++)
    if (snapshot->sources[source] != NULL)
      return TRUE;
  return FALSE;
}

static char *
name_folder (const WwSnapshot *snapshot)
{
  g_autofree char *digest = ww_realm_digest_sources (snapshot);

  return g_build_filename (g_get_user_cache_dir (), "worldwright", "origins", digest, NULL);
}

void
ww_realm_remember_origin (const WwSnapshot *snapshot, const char *path)
{
  g_return_if_fail (snapshot != NULL && path != NULL);

  g_autofree char *folder = name_folder (snapshot), *digest = ww_path_digest (path);
  g_autofree char *note = g_build_filename (folder, digest, NULL);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (note, absolute, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

/* A place that has gone says nothing, as the world may have been moved from there to @path. */
gboolean
ww_realm_is_from_elsewhere (const WwSnapshot *snapshot, const char *path)
{
  g_return_val_if_fail (snapshot != NULL && path != NULL, FALSE);

  g_autofree char *folder = name_folder (snapshot), *digest = ww_path_digest (path);
  g_autoptr (GPtrArray) names = ww_folder_list (folder);

  if (g_ptr_array_find_with_equal_func (names, digest, g_str_equal, NULL))
    return FALSE;
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *note = g_build_filename (folder, names->pdata[i], NULL), *place = NULL;

    if (g_file_get_contents (note, &place, NULL, NULL) && g_file_test (place, G_FILE_TEST_EXISTS))
      return TRUE;
  }
  return FALSE;
}
