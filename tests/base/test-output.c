#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/ww-init.h"
#include "export/ww-export.h"
#include "generate/charts/ww-regions.h"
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
small_snapshot (WwExportFormat format)
{
  if (ww_export_needs_tiles (format))
    return ww_test_tile_world (NULL, NULL);
  if (format == WW_EXPORT_UVTT)
    return ww_test_open_all (ww_test_write_dungeon ());

  g_autoptr (WwMap) map = ww_test_world ("output", WW_PRESET_BALANCED, 1000);

  g_assert_true (ww_divide_into_regions (map, 0, NULL));

  return ww_snapshot_new (map);
}

static void
test_failure_keeps_old_file (void)
{
  struct rlimit usual;

  g_assert_no_errno (g_mkdir ("full", 0700));
  ww_test_write ("full/regions.json", "the old map");
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));

  for (int format = 0; format < ww_export_choices.count; format++) {
    g_autoptr (WwSnapshot) snapshot = small_snapshot (format);
    g_autoptr (GError) error = NULL;

    g_assert_no_errno (
        setrlimit (RLIMIT_FSIZE,
                   &(struct rlimit){ ww_export_needs_tiles (format) ? 2 : 2000, usual.rlim_max }));
    ww_export (snapshot, &(WwExportOptions){ .format = format, .width = 800 },
               ww_exporters[format].extension == NULL ? "full" : "full/regions.json", NULL, &error);
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

    g_autofree char *text = ww_test_read ("full/regions.json");

    g_assert_nonnull (error);
    ww_assert_contains (error->message, format == WW_EXPORT_TILED || format == WW_EXPORT_MINIMAPS ||
                                                format == WW_EXPORT_FOUNDRY ||
                                                format == WW_EXPORT_OBSIDIAN
                                            ? "File too large"
                                            : "“full/regions.json”: File too large");
    g_assert_cmpstr (text, ==, "the old map");
    g_assert_cmpint (count_files ("full"), ==, 1);
  }
}

static void
test_cancelling_leaves_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (WwJob) job = ww_job_new (cancellable, NULL, NULL);

  g_assert_no_errno (g_mkdir ("cancelled", 0700));
  g_cancellable_cancel (cancellable);
  for (int format = 0; format < ww_export_choices.count; format++) {
    g_autoptr (WwSnapshot) snapshot = small_snapshot (format);
    g_autoptr (GError) error = NULL;

    g_assert_false (ww_export (snapshot, &(WwExportOptions){ .format = format, .width = 0 },
                               "cancelled/map", job, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint (count_files ("cancelled"), ==, 0);
  }
}

static void
die (int unused)
{
  raise (SIGKILL);
}

static void
die_at_the_end (double fraction, const char *step, gpointer unused)
{
  if (fraction == 1)
    die (0);
}

/* This is the process that is killed: as a file reaches @limit bytes, or without a limit when all
 * is written and the old file is about to be replaced. */
static int
export_and_die (WwExportFormat format, rlim_t limit)
{
  const char *source = format == WW_EXPORT_UVTT ? "salt-vault.json" : "land.wwmap";
  g_autoptr (WwSnapshot) snapshot =
      ww_test_open_all (ww_export_needs_tiles (format) ? "two-chunks.json" : source);
  g_autoptr (WwJob) job = ww_job_new (NULL, limit == 0 ? die_at_the_end : NULL, NULL);

  signal (SIGXFSZ, die);
  if (limit > 0)
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ limit, limit }));
  return ww_export (snapshot, &(WwExportOptions){ .format = format, .width = 200 },
                    ww_exporters[format].extension == NULL ? "killed" : "killed/regions.json", job,
                    NULL);
}

static void
assert_killing_is_harmless (WwExportFormat format, int limit)
{
  g_autofree char *format_text = g_strdup_printf ("%d", format),
                  *limit_text = g_strdup_printf ("%d", limit);
  g_autoptr (GSubprocess) process = g_subprocess_new (
      G_SUBPROCESS_FLAGS_NONE, NULL, g_test_get_filename (G_TEST_BUILT, "test-output", NULL),
      "--die", format_text, limit_text, NULL);

  g_test_message ("%s, at %d bytes", ww_choices_id (&ww_export_choices, format), limit);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);

  g_autofree char *text = ww_test_read ("killed/regions.json"),
                  *picture = ww_test_read ("killed/0_0.png");

  g_assert_cmpstr (text, ==, "the old map");
  g_assert_cmpstr (picture, ==, "the old picture");
}

/* The limit on a file's size picks the moment, so that no run misses the writing. */
static void
test_killed_while_writing (void)
{
  g_autoptr (WwSnapshot) land = small_snapshot (WW_EXPORT_WWMAP);

  g_assert_true (ww_save (land, "land.wwmap", WW_BACKUP_NONE, NULL, NULL));
  ww_test_write_two_chunks (NULL, NULL);
  ww_test_write_dungeon ();
  g_assert_no_errno (g_mkdir ("killed", 0700));
  ww_test_write ("killed/regions.json", "the old map");
  ww_test_write ("killed/0_0.png", "the old picture");
  for (int format = 0; format < ww_export_choices.count; format++) {
    assert_killing_is_harmless (format, ww_export_needs_tiles (format) ? 2 : 2000);
    assert_killing_is_harmless (format, 0);
  }

  g_autofree char *whole = ww_test_read ("land.wwmap");

  assert_killing_is_harmless (WW_EXPORT_WWMAP, (int) strlen (whole) - 1);
}

static void
test_link_and_mode_stay (void)
{
  g_autoptr (WwSnapshot) snapshot = small_snapshot (WW_EXPORT_WWMAP);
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
  g_autoptr (WwSnapshot) snapshot = small_snapshot (WW_EXPORT_WWMAP);
  g_autoptr (GError) error = NULL;

  g_assert_false (ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP, .width = 0 },
                             "nowhere/map", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--die")) {
    ww_init ();
    return export_and_die (g_ascii_strtoll (argv[2], NULL, 10),
                           g_ascii_strtoll (argv[3], NULL, 10));
  }
  ww_test_init (&argc, &argv);
  g_test_add_func ("/output/failure-keeps-old-file", test_failure_keeps_old_file);
  g_test_add_func ("/output/cancelling-leaves-nothing", test_cancelling_leaves_nothing);
  g_test_add_func ("/output/killed-while-writing", test_killed_while_writing);
  g_test_add_func ("/output/link-and-mode-stay", test_link_and_mode_stay);
  g_test_add_func ("/output/missing-folder", test_missing_folder);
  return ww_test_run ();
}
