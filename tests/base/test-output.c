#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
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
small_snapshot (WwExportFormat format)
{
  if (ww_export_needs_tiles (format))
    return ww_test_tile_world (NULL, NULL);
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
               ww_export_get_extension (format) == NULL ? "full" : "full/regions.json", NULL,
               &error);
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

    g_autofree char *text = ww_test_read ("full/regions.json");

    g_assert_nonnull (error);
    ww_assert_contains (error->message, format == WW_EXPORT_TILED || format == WW_EXPORT_MINIMAPS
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
die (double fraction, const char *step, gpointer unused)
{
  if (fraction == 1)
    raise (SIGKILL);
}

/* At the worst moment: all is written, and the old file is about to be replaced. */
static void
test_killed_at_the_end (void)
{
  g_autoptr (WwSnapshot) snapshot = small_snapshot (WW_EXPORT_WWMAP);
  g_autoptr (WwJob) job = ww_job_new (NULL, die, NULL);
  int ended;

  g_assert_no_errno (g_mkdir ("killed", 0700));
  ww_test_write ("killed/map", "the old map");

  pid_t child = fork ();

  if (child == 0)
    _exit (ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP }, "killed/map", job,
                      NULL));
  g_assert_cmpint (waitpid (child, &ended, 0), ==, child);
  g_assert_true (WIFSIGNALED (ended) && WTERMSIG (ended) == SIGKILL);

  g_autofree char *text = ww_test_read ("killed/map");

  g_assert_cmpstr (text, ==, "the old map");
}

/* The real program, at moments spread over the time that it takes. */
static void
test_killed_at_any_time (void)
{
  const char *argv[] = { g_test_get_filename (G_TEST_BUILT, "..", "worldwright-cli", NULL),
                         "export",
                         "new.wwmap",
                         "-o",
                         "target.wwmap",
                         NULL };

  g_free (ww_test_cli ("generate -o new.wwmap --seed killed --cells 20000", 0));

  gint64 start = g_get_monotonic_time ();

  g_free (ww_test_cli ("export new.wwmap -o target.wwmap", 0));

  gint64 whole = g_get_monotonic_time () - start;
  g_autofree char *saved = ww_test_read ("new.wwmap");

  for (int step = 10; step <= 24; step++) {
    ww_test_write ("target.wwmap", "the old map");

    g_autoptr (GSubprocess) process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_NONE, NULL);

    g_usleep (whole * step / 22);
    g_subprocess_force_exit (process);
    g_assert_true (g_subprocess_wait (process, NULL, NULL));

    g_autofree char *text = ww_test_read ("target.wwmap");

    g_assert_true (g_str_equal (text, "the old map") || g_str_equal (text, saved));
  }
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
  ww_test_init (&argc, &argv);
  g_test_add_func ("/output/failure-keeps-old-file", test_failure_keeps_old_file);
  g_test_add_func ("/output/cancelling-leaves-nothing", test_cancelling_leaves_nothing);
  g_test_add_func ("/output/killed-at-the-end", test_killed_at_the_end);
  g_test_add_func ("/output/killed-at-any-time", test_killed_at_any_time);
  g_test_add_func ("/output/link-and-mode-stay", test_link_and_mode_stay);
  g_test_add_func ("/output/missing-folder", test_missing_folder);
  return ww_test_run ();
}
