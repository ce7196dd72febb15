#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench.h"

float
bench_lap (gint64 *since)
{
  gint64 start = *since;

  *since = g_get_monotonic_time ();
  return (float) (*since - start) / 1000;
}

void
bench_print (const char *name, double value, const char *unit)
{
  g_print ("%s%*s %8.1f %s\n", name, (int) MAX (56 - g_utf8_strlen (name, -1), 0), "", value, unit);
}

void
bench_print_median (const char *name, float *times)
{
  bench_print (name, ww_quantile (times, RUNS, 0.5f), "ms");
}

float
bench_run (const char *program, const char *arguments, long *peak)
{
  g_autofree char *quoted = g_shell_quote (program),
                  *line = g_strconcat (quoted, " ", arguments, NULL);
  g_auto (GStrv) words = NULL;
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  GPid child;
  int status;

  if (!g_shell_parse_argv (line, NULL, &words, NULL) ||
      !g_spawn_async (NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &child, NULL) ||
      wait4 (child, &status, 0, &usage) < 0 || status != 0)
    g_error ("%s failed", line);
  if (peak != NULL)
    *peak = usage.ru_maxrss / 1024;
  return bench_lap (&start);
}

char *
bench_enter_folder (void)
{
  char *folder = g_dir_make_tmp ("worldwright-bench-XXXXXX", NULL);

  if (folder == NULL || g_chdir (folder) != 0)
    g_error ("There is no scratch folder");
  return folder;
}

void
bench_remove_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (folder);
}

void
bench_print_memory (const char *name)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-56s %8ld MiB\n", name, usage.ru_maxrss / 1024);
}

WwPoint
bench_find_heartland (const WwMap *map)
{
  g_autoptr (GArray) spines = ww_find_spines (map, WW_COLUMN_NATION);

  return g_array_index (spines, WwSpine, 0).bend.centre;
}

float
bench_redraw (const WwScene *scene, WwPoint centre, double scale)
{
  static guint32 pixels[VIEW_WIDTH * VIEW_HEIGHT];
  WwViewport viewport = { scale,
                          1,
                          (int) (centre.x * scale) - VIEW_WIDTH / 2,
                          (int) (centre.y * scale) - VIEW_HEIGHT / 2,
                          VIEW_WIDTH,
                          VIEW_HEIGHT };
  gint64 start = g_get_monotonic_time ();
  g_autoptr (WwLabels) labels = ww_labels_place (scene, (float) scale);

  ww_render_pixels (scene, labels, &viewport, pixels);
  return bench_lap (&start);
}
