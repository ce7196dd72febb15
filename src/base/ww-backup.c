/* A backup's folder is named TIME-KIND-DIGEST, where the digest is of the path that it stands for.
 * So the names sort by age, and there is no index that two programs could both be writing. */
#include "base/ww-backup.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/ww-files.h"

#define DIGEST_LENGTH 16
#define BUDGET ((guint64) 2 << 30) /* bytes */
#define MOST_BACKUPS 1000          /* as each new one has them all measured */

static const char *const kind_marks[] = {
  [WW_BACKUP_REPEAT] = "-repeat-",
  [WW_BACKUP_PREVIOUS] = "-previous-",
  [WW_BACKUP_ORIGINAL] = "-original-",
};

static char *
get_root (void)
{
  return g_build_filename (g_get_user_data_dir (), "worldwright", "backups", NULL);
}

static char *
digest_briefly (const char *path)
{
  g_autofree char *digest = ww_path_digest (path);

  return g_strndup (digest, DIGEST_LENGTH);
}

/* The paths of those whose names end in @suffix, oldest first. */
static GPtrArray *
list_backups (const char *suffix)
{
  g_autofree char *root = get_root ();
  g_autoptr (GPtrArray) names = ww_folder_list (root);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];

    if (g_ascii_isdigit (*name) && g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (root, name, NULL));
  }
  return paths;
}

static guint64
measure (const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  guint64 size = 0;

  g_file_measure_disk_usage (folder, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL, &size, NULL,
                             NULL, NULL);
  return size;
}

void
ww_backup_prune (guint64 budget, guint most)
{
  g_autoptr (GPtrArray) all = list_backups ("");
  guint64 total = 0;
  guint count = all->len;

  for (guint i = 0; i < all->len; i++)
    total += measure (all->pdata[i]);
  for (WwBackupKind kind = WW_BACKUP_REPEAT; kind <= WW_BACKUP_ORIGINAL; kind++) {
    for (guint i = 0; i + 1 < all->len && (total > budget || count > most); i++) {
      if (strstr (strrchr (all->pdata[i], G_DIR_SEPARATOR), kind_marks[kind]) == NULL)
        continue;
      total -= MIN (measure (all->pdata[i]), total);
      count--;
      ww_folder_remove (all->pdata[i]);
    }
  }
}

static gboolean
copy_files (const GPtrArray *files, const char *folder, GError **error)
{
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_path_get_basename (files->pdata[i]);
    g_autoptr (GFile) from = g_file_new_for_path (files->pdata[i]),
                      to = g_file_new_build_filename (folder, name, NULL);

    if (!g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error)) {
      ww_folder_remove (folder);
      return FALSE;
    }
  }
  return TRUE;
}

static char *
fail_with_errno (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Could not write “%s”: %s"),
               name, g_strerror (code));
  return NULL;
}

/* The folder gets its name only when it is complete. */
static char *
keep_in_root (const char *path, const GPtrArray *files, WwBackupKind kind, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *root = get_root (), *digest = digest_briefly (path);
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S.%f");
  g_autofree char *suffix = g_strconcat (kind_marks[kind], digest, NULL);
  g_autofree char *folder = g_strconcat (root, G_DIR_SEPARATOR_S, time, suffix, NULL);
  g_autofree char *partial = g_build_filename (root, "partial-XXXXXX", NULL);
  g_autoptr (GPtrArray) earlier = list_backups (suffix);

  if (g_mkdir_with_parents (root, 0700) != 0 || g_mkdtemp (partial) == NULL)
    return fail_with_errno (root, error);
  if (!copy_files (files, partial, error))
    return NULL;
  if (g_rename (partial, folder) != 0) {
    fail_with_errno (folder, error);
    ww_folder_remove (partial);
    return NULL;
  }
  for (guint i = 0; kind == WW_BACKUP_PREVIOUS && i < earlier->len; i++)
    ww_folder_remove (earlier->pdata[i]);
  ww_backup_prune (BUDGET, MOST_BACKUPS);
  return g_steal_pointer (&folder);
}

/* A script may run where there is no home folder to write to, and must not fail for that. */
static char *
keep_in_temporary (const GPtrArray *files)
{
  g_autofree char *folder = g_dir_make_tmp ("worldwright-backup-XXXXXX", NULL);

  return folder != NULL && copy_files (files, folder, NULL) ? g_steal_pointer (&folder) : NULL;
}

char *
ww_backup_keep (const char *path, const GPtrArray *files, WwBackupKind kind, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (files != NULL && files->len > 0, NULL);
  g_return_val_if_fail (kind != WW_BACKUP_NONE, NULL);

  g_autoptr (GError) failure = NULL;
  g_autofree char *folder = keep_in_root (path, files, kind, &failure);
  g_autofree char *name = g_path_get_basename (files->pdata[0]);

  if (folder == NULL && kind != WW_BACKUP_PREVIOUS)
    folder = keep_in_temporary (files);
  if (folder == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  return files->len == 1 ? g_build_filename (folder, name, NULL) : g_steal_pointer (&folder);
}

/* Returns the place where format version 1's program kept a file's previous version. */
static char *
find_inherited (const char *path)
{
  g_autofree char *digest = ww_path_digest (path);
  g_autofree char *previous =
      g_strconcat (g_get_user_data_dir (), "/worldwright/previous/", digest, ".wwmap", NULL);

  return g_file_test (previous, G_FILE_TEST_EXISTS) ? g_steal_pointer (&previous) : NULL;
}

char *
ww_backup_find_latest (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autofree char *digest = digest_briefly (path);
  g_autoptr (GPtrArray) backups = list_backups (digest);

  if (backups->len == 0)
    return find_inherited (path);

  const char *folder = backups->pdata[backups->len - 1];
  g_autoptr (GPtrArray) names = ww_folder_list (folder);

  return names->len == 1 ? g_build_filename (folder, names->pdata[0], NULL) : g_strdup (folder);
}
