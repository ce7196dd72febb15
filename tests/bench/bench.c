/* Prints median times: bench [CELLS] */
#include <stdlib.h>
#include <sys/resource.h>

#include "base/ww-init.h"
#include "base/ww-parallel.h"
#include "edit/ww-change.h"
#include "edit/ww-stroke.h"
#include "formats/ww-open.h"
#include "formats/ww-wwmap.h"
#include "generate/ww-generate.h"
#include "render/ww-render.h"

#define RUNS 7
#define MAX_STAGES 12
#define VIEW_WIDTH 1600
#define VIEW_HEIGHT 1000

typedef struct {
  const char *names[MAX_STAGES];
  float times[MAX_STAGES][RUNS];
  int run, stage;
  gint64 since;
} Stages;

static float
lap (gint64 *since)
{
  gint64 start = *since;

  *since = g_get_monotonic_time ();
  return (float) (*since - start) / 1000;
}

static void
print_median (const char *name, float *times)
{
  g_print ("%-52s %8.1f ms\n", name, ww_quantile (times, RUNS, 0.5f));
}

static void
begin_stage (double fraction, const char *step, gpointer data)
{
  Stages *stages = data;
  float time = lap (&stages->since);

  if (stages->stage > 0)
    stages->times[stages->stage - 1][stages->run] = time;
  stages->names[stages->stage++] = step;
}

/* Each run has another seed. Returns the last world. */
static WwMap *
time_generation (int cells)
{
  Stages stages = { 0 };
  g_autoptr (WwJob) job = ww_job_new (NULL, begin_stage, &stages);
  WwMap *map = NULL;
  float totals[RUNS];

  for (stages.run = 0; stages.run < RUNS; stages.run++) {
    g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

    settings->seed = g_strdup_printf ("bench %d", stages.run);
    settings->cells = cells;
    g_clear_pointer (&map, ww_map_unref);
    stages.stage = 0;

    gint64 start = g_get_monotonic_time ();

    map = ww_generate (settings, job, NULL);
    begin_stage (1, NULL, &stages);
    totals[stages.run] = lap (&start);
  }
  for (int i = 0; stages.names[i] != NULL; i++) {
    g_autofree char *name = g_strconcat ("  ", stages.names[i], NULL);

    print_median (name, stages.times[i]);
  }
  print_median ("Whole world", totals);
  return map;
}

static WwPoint
find_heartland (const WwMap *map)
{
  g_autoptr (GArray) spines = ww_find_spines (map, WW_COLUMN_NATION);

  return g_array_index (spines, WwSpine, 0).bend.centre;
}

static void
time_drawing (const char *name, const WwMap *map, double scale, gboolean from_nothing)
{
  g_autofree guint32 *pixels = g_new (guint32, (gsize) VIEW_WIDTH * VIEW_HEIGHT);
  g_autoptr (WwScene) warm = ww_scene_new (map, NULL);
  WwPoint centre =
      scale > 1 ? find_heartland (map) : (WwPoint){ VIEW_WIDTH / 2.f, VIEW_HEIGHT / 2.f };
  WwViewport viewport = { scale,
                          1,
                          (int) (centre.x * scale) - VIEW_WIDTH / 2,
                          (int) (centre.y * scale) - VIEW_HEIGHT / 2,
                          VIEW_WIDTH,
                          VIEW_HEIGHT };
  float times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwScene) scene = from_nothing ? ww_scene_new (map, NULL) : ww_scene_ref (warm);
    g_autoptr (WwLabels) labels = ww_labels_place (scene, (float) scale);

    ww_render_pixels (scene, labels, &viewport, pixels);
    times[run] = lap (&start);
  }
  print_median (name, times);
}

static void
time_stroke (const char *name, const WwMap *map, const WwPoint *points, int count, gboolean commit)
{
  WwStroke stroke = { WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN, 45, TRUE, TRUE, points, count };
  float times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwMap) painted = ww_stroke_apply (&stroke, map);

    if (commit)
      ww_change_free (ww_change_new (map, painted));
    times[run] = lap (&start);
  }
  print_median (name, times);
}

static void
time_painting (const WwMap *map)
{
  WwPoint dab = find_heartland (map), across[200];

  for (int i = 0; i < (int) G_N_ELEMENTS (across); i++)
    across[i] = (WwPoint){ 100 + 7 * (float) i, dab.y + 60 * sinf ((float) i / 20) };
  time_stroke ("Nature following a dab of mountain", map, &dab, 1, FALSE);
  time_stroke ("Committing a range across the whole map", map, across, G_N_ELEMENTS (across), TRUE);
}

static void
time_files (const WwMap *map)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  float writing[RUNS], reading[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (GBytes) bytes = ww_wwmap_write (snapshot, TRUE, NULL);

    writing[run] = lap (&start);
    ww_snapshot_unref (ww_open_bytes (bytes, NULL, NULL, NULL));
    reading[run] = lap (&start);
  }
  print_median ("Writing a .wwmap, to memory", writing);
  print_median ("Reading it", reading);
}

int
main (int argc, char **argv)
{
  int cells =
      argc > 1 ? (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1000, WW_MAX_CELLS) : 100000;
  struct rusage usage;

  ww_init ();
  g_print ("%d cells, %d threads, medians of %d\n", cells, ww_parallel_get_threads (), RUNS);

  g_autoptr (WwMap) map = time_generation (cells);

  time_drawing ("Redraw of 1600 x 1000, the whole map", map, 1, FALSE);
  time_drawing ("Redraw of 1600 x 1000, at 8x over land", map, 8, FALSE);
  time_drawing ("First draw of the whole map, with no shapes yet", map, 1, TRUE);
  time_painting (map);
  time_files (map);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-52s %8ld MiB\n", "Peak memory", usage.ru_maxrss / 1024);
  return 0;
}
