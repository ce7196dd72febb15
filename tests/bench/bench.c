/* Prints median times: bench [CELLS] */
#include <stdlib.h>

#include "base/ww-init.h"
#include "base/ww-parallel.h"
#include "bench.h"
#include "edit/ww-change.h"
#include "edit/ww-stroke.h"
#include "formats/ww-open.h"
#include "formats/ww-wwmap.h"
#include "generate/ww-generate.h"

#define MAX_STAGES 12

typedef struct {
  const char *names[MAX_STAGES];
  float times[MAX_STAGES][RUNS];
  int run, stage;
  gint64 since;
} Stages;

static void
begin_stage (double fraction, const char *step, gpointer data)
{
  Stages *stages = data;
  float time = bench_lap (&stages->since);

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
    totals[stages.run] = bench_lap (&start);
  }
  for (int i = 0; stages.names[i] != NULL; i++) {
    g_autofree char *name = g_strconcat ("  ", stages.names[i], NULL);

    bench_print_median (name, stages.times[i]);
  }
  bench_print_median ("Whole world", totals);
  return map;
}

static void
time_drawing (const WwMap *world, WwStyleKind style)
{
  static const char *const views[] = { "first draw, with no shapes yet", "redraw of the whole map",
                                       "redraw at 8x over land" };
  g_autoptr (WwMap) map = ww_map_copy (world);
  WwPoint middle = ww_rect_centre (ww_map_get_bounds (map)), inland = bench_find_heartland (map);
  float times[G_N_ELEMENTS (views)][RUNS];

  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), style);
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwScene) scene = ww_scene_new (map, NULL);

    bench_redraw (scene, middle, 1);
    times[0][run] = bench_lap (&start);
    times[1][run] = bench_redraw (scene, middle, 1);
    times[2][run] = bench_redraw (scene, inland, 8);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++) {
    g_autofree char *name =
        g_strdup_printf ("%s: %s", ww_choices_label (&ww_style_choices, (int) style), views[i]);

    bench_print_median (name, times[i]);
  }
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
    times[run] = bench_lap (&start);
  }
  bench_print_median (name, times);
}

static void
time_painting (const WwMap *map)
{
  WwPoint dab = bench_find_heartland (map), across[200];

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

    writing[run] = bench_lap (&start);
    ww_snapshot_unref (ww_open_bytes (bytes, NULL, NULL, NULL));
    reading[run] = bench_lap (&start);
  }
  bench_print_median ("Writing a .wwmap, to memory", writing);
  bench_print_median ("Reading it", reading);
}

int
main (int argc, char **argv)
{
  int cells =
      argc > 1 ? (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1000, WW_MAX_CELLS) : 100000;

  ww_init ();
  g_print ("%d cells, %d threads, medians of %d\n", cells, ww_parallel_get_threads (), RUNS);

  g_autoptr (WwMap) map = time_generation (cells);

  for (WwStyleKind style = 0; style < WW_N_STYLES; style++)
    time_drawing (map, style);
  time_painting (map);
  time_files (map);
  bench_print_memory ("Peak memory");
  return 0;
}
