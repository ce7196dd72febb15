#include "base/ww-files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* GIO's own tag is the time of the last change, which some file systems keep only to the second. */
char *
ww_path_query_etag (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%s/%" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_size (info));
}

char *
ww_path_digest (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autofree char *real = realpath (path, NULL), *absolute = g_canonicalize_filename (path, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, real != NULL ? real : absolute, -1);
}

GBytes *
ww_path_map (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
ww_folder_list (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

void
ww_folder_remove (const char *path)
{
  g_return_if_fail (path != NULL);

  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return;

  g_autoptr (GPtrArray) names = ww_folder_list (path);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *file = g_build_filename (path, names->pdata[i], NULL);

    g_unlink (file);
  }
  g_rmdir (path);
}

GBytes *
ww_bytes_copy_to_disk (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "worldwright-XXXXXX", NULL);
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);
  int file = g_mkdir_with_parents (g_get_user_cache_dir (), 0700) == 0
                 ? g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600)
                 : -1;

  if (file < 0)
    return NULL;
  g_unlink (path);

  g_autoptr (GMappedFile) mapped = write (file, data, size) == (gssize) size
                                       ? g_mapped_file_new_from_fd (file, FALSE, NULL)
                                       : NULL;

  g_close (file, NULL);
  return mapped != NULL ? g_mapped_file_get_bytes (mapped) : NULL;
}
