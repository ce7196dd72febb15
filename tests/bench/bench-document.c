/* A document of a world, 20 detail maps and 100 plans. */
#include "base/ww-init.h"
#include "bench.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

static void
save_document (const char *path)
{
  g_autoptr (WwSnapshot) snapshot = bench_make_campaign ();
  gint64 since = g_get_monotonic_time ();

  g_assert_true (ww_save (snapshot, path, WW_BACKUP_NONE, NULL, NULL));
  bench_print ("Save, once", bench_lap (&since), "ms");
}

/* From nothing to a whole view, for each of RUNS maps from the one at @first on. */
static void
time_changing (const char *name, const WwSnapshot *snapshot, int first)
{
  float times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 since = g_get_monotonic_time ();
    g_autoptr (WwScene) scene = ww_scene_new (ww_snapshot_at (snapshot, first + run), NULL);

    bench_redraw (scene, ww_rect_centre (scene->bounds),
                  MIN (VIEW_WIDTH / scene->bounds.x1, VIEW_HEIGHT / scene->bounds.y1));
    times[run] = bench_lap (&since);
  }
  bench_print_against (name, ww_quantile (times, RUNS, 0.5f), 100);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = bench_enter_folder ();
  g_autoptr (WwSnapshot) opened = NULL;
  float times[RUNS];

  bench_print_heading ("A world with 20 details and 100 plans");
  ww_init ();
  save_document ("campaign.wwmap");
  bench_calibrate ();
  for (int run = 0; run < RUNS; run++) {
    g_clear_pointer (&opened, ww_snapshot_unref);

    gint64 since = g_get_monotonic_time ();

    opened = ww_open ("campaign.wwmap", NULL, NULL, NULL);
    times[run] = bench_lap (&since);
    g_assert_nonnull (opened);
  }
  bench_print_against ("Open", ww_quantile (times, RUNS, 0.5f), 1500);
  time_changing ("Changing to a plan", opened, 1);
  time_changing ("Changing to a detail map", opened, 1 + BENCH_PLANS);
  bench_remove_folder (folder);
  return 0;
}
