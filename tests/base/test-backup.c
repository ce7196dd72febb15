#include "base/ww-backup.h"
#include "base/ww-files.h"
#include "ww-test.h"

static char *
keep (const char *path, const char *text, WwBackupKind kind)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  ww_test_write (path, text);
  g_ptr_array_add (files, (gpointer) path);

  char *backup = ww_backup_keep (path, files, kind, &error);

  g_assert_no_error (error);
  return backup;
}

static gboolean
exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_saves_spare_the_original (void)
{
  g_autofree char *original = keep ("map", "original", WW_BACKUP_ORIGINAL);
  g_autofree char *first = keep ("map", "first", WW_BACKUP_PREVIOUS);
  g_autofree char *second = keep ("map", "second", WW_BACKUP_PREVIOUS);
  g_autofree char *latest = ww_backup_find_latest ("./map"), *text = ww_test_read (original);

  g_assert_cmpstr (text, ==, "original");
  g_assert_false (exists (first));
  g_assert_cmpstr (latest, ==, second);
  g_assert_null (ww_backup_find_latest ("other"));
}

static void
test_pruning (void)
{
  g_autofree char *old = keep ("old", "0", WW_BACKUP_ORIGINAL);

  ww_backup_prune (0, 0);

  g_autofree char *previous = keep ("a", "1", WW_BACKUP_PREVIOUS);
  g_autofree char *repeat = keep ("b", "2", WW_BACKUP_REPEAT);
  g_autofree char *newest = keep ("c", "3", WW_BACKUP_REPEAT);

  ww_backup_prune (G_MAXUINT64, 3);
  g_assert_true (exists (old) && exists (previous) && !exists (repeat));
  ww_backup_prune (G_MAXUINT64, 2);
  g_assert_true (exists (old) && !exists (previous));
  ww_backup_prune (0, 10);
  g_assert_true (!exists (old) && exists (newest));
}

static void
test_first_release (void)
{
  g_autofree char *digest = ww_path_digest ("saved");
  g_autofree char *previous = g_strdup_printf ("worldwright/previous/%s.wwmap", digest);

  g_assert_no_errno (g_mkdir_with_parents ("worldwright/previous", 0700));
  ww_test_write (previous, "kept by the first release");

  g_autofree char *latest = ww_backup_find_latest ("saved");

  g_assert_true (g_str_has_suffix (latest, previous));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/backup/saves-spare-the-original", test_saves_spare_the_original);
  g_test_add_func ("/backup/pruning", test_pruning);
  g_test_add_func ("/backup/first-release", test_first_release);
  return ww_test_run ();
}
