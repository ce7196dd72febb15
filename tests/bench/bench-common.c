#include <sys/resource.h>

#include "bench.h"

float
bench_lap (gint64 *since)
{
  gint64 start = *since;

  *since = g_get_monotonic_time ();
  return (float) (*since - start) / 1000;
}

void
bench_print_median (const char *name, float *times)
{
  g_print ("%-56s %8.1f ms\n", name, ww_quantile (times, RUNS, 0.5f));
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
