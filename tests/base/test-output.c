#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "export/ww-export.h"
#include "generate/ww-regions.h"
#include "ww-test.h"

static int
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static WwSnapshot *
small_snapshot (void)
{
  g_autoptr (WwMap) map = ww_test_world ("output", WW_PRESET_BALANCED, 1000);

  g_assert_true (ww_divide_into_regions (map, 0, NULL));

  return ww_snapshot_new (map);
}

static void
test_failure_keeps_old_file (void)
{
  g_autoptr (WwSnapshot) snapshot = small_snapshot ();
  struct rlimit usual;

  g_assert_no_errno (g_mkdir ("full", 0700));
  ww_test_write ("full/regions.json", "the old map");
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));

  for (int format = 0; format < ww_export_choices.count; format++) {
    g_autoptr (GError) error = NULL;

    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2000, usual.rlim_max }));
    ww_export (snapshot, &(WwExportOptions){ .format = format, .width = 800 },
               format == WW_EXPORT_REALM_TABS ? "full" : "full/regions.json", NULL, &error);
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

    g_autofree char *text = ww_test_read ("full/regions.json");

    g_assert_nonnull (error);
    ww_assert_contains (error->message, "“full/regions.json”: File too large");
    g_assert_cmpstr (text, ==, "the old map");
    g_assert_cmpint (count_files ("full"), ==, 1);
  }
}

static void
test_cancelling_leaves_nothing (void)
{
  g_autoptr (WwSnapshot) snapshot = small_snapshot ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (WwJob) job = ww_job_new (cancellable, NULL, NULL);

  g_assert_no_errno (g_mkdir ("cancelled", 0700));
  g_cancellable_cancel (cancellable);
  for (int format = 0; format < ww_export_choices.count; format++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (ww_export (snapshot, &(WwExportOptions){ .format = format, .width = 0 },
                               "cancelled/map", job, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint (count_files ("cancelled"), ==, 0);
  }
}

static void
test_link_and_mode_stay (void)
{
  g_autoptr (WwSnapshot) snapshot = small_snapshot ();
  g_autofree char *text = NULL;
  GStatBuf status;

  ww_test_write ("real", "old");
  g_assert_no_errno (g_chmod ("real", 0640));
  g_assert_no_errno (symlink ("real", "link"));
  g_assert_true (ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP, .width = 0 },
                            "link", NULL, NULL));

  text = ww_test_read ("real");
  ww_assert_contains (text, "worldwright");
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat ("real", &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_missing_folder (void)
{
  g_autoptr (WwSnapshot) snapshot = small_snapshot ();
  g_autoptr (GError) error = NULL;

  g_assert_false (ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP, .width = 0 },
                             "nowhere/map", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/output/failure-keeps-old-file", test_failure_keeps_old_file);
  g_test_add_func ("/output/cancelling-leaves-nothing", test_cancelling_leaves_nothing);
  g_test_add_func ("/output/link-and-mode-stay", test_link_and_mode_stay);
  g_test_add_func ("/output/missing-folder", test_missing_folder);
  return ww_test_run ();
}
