#include "app/ww-versions.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/ww-export.h"

/* Beyond it, the versions that were replaced longest ago go. */
#define BUDGET ((goffset) 2 << 30)

typedef struct {
  char *path;
  GStatBuf status;
} Kept;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "worldwright", "previous", NULL);
}

static char *
name_previous (const char *path)
{
  g_autofree char *real = realpath (path, NULL), *folder = get_folder ();
  g_autofree char *digest =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, real != NULL ? real : path, -1);

  return g_strconcat (folder, G_DIR_SEPARATOR_S, digest, ".wwmap", NULL);
}

char *
ww_versions_find_previous (const char *path)
{
  g_autofree char *previous = name_previous (path);

  return g_file_test (previous, G_FILE_TEST_EXISTS) ? g_steal_pointer (&previous) : NULL;
}

char *
ww_versions_stamp (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;
  return g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT ".%09ld",
                          (gint64) status.st_size, (gint64) status.st_mtim.tv_sec,
                          status.st_mtim.tv_nsec);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  time_t left = ((const Kept *) a)->status.st_ctime, right = ((const Kept *) b)->status.st_ctime;

  return WW_COMPARE (right, left);
}

static void
prune (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Kept));
  goffset total = 0;

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    Kept kept = { .path = g_build_filename (folder, name, NULL) };

    g_stat (kept.path, &kept.status);
    g_array_append_val (all, kept);
  }
  g_array_sort (all, compare_newest_first);
  for (guint i = 0; i < all->len; i++) {
    g_autofree char *path = g_array_index (all, Kept, i).path;

    total += g_array_index (all, Kept, i).status.st_size;
    if (total > BUDGET)
      g_unlink (path);
  }
}

static gboolean
copy_aside (const char *path, const char *aside, WwJob *job)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GFile) from = g_file_new_for_path (path), to = g_file_new_for_path (aside);
  g_autoptr (GError) error = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  g_mkdir_with_parents (folder, 0700);
  if (!g_file_copy (from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &error))
    ww_job_warn (job, NULL, _ ("The map is saved, but its previous version could not be kept: %s"),
                 error->message);
  return error == NULL;
}

static gboolean
have_same_bytes (const char *path, const char *other)
{
  g_autoptr (GMappedFile) left = g_mapped_file_new (path, FALSE, NULL),
                          right = g_mapped_file_new (other, FALSE, NULL);
  g_autoptr (GBytes) these = left != NULL ? g_mapped_file_get_bytes (left) : NULL,
                     those = right != NULL ? g_mapped_file_get_bytes (right) : NULL;

  return these != NULL && those != NULL && g_bytes_equal (these, those);
}

/* A save that fails, or that changes nothing, must not cost the version before. */
gboolean
ww_versions_save (const WwSnapshot *snapshot, const char *path, WwJob *job, GError **error)
{
  g_autofree char *previous = name_previous (path), *aside = g_strconcat (previous, ".new", NULL);
  gboolean copied = copy_aside (path, aside, job);
  gboolean saved =
      ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP }, path, job, error);

  if (copied && saved && !have_same_bytes (path, aside) && g_rename (aside, previous) == 0)
    prune ();
  else
    g_unlink (aside);
  return saved;
}
