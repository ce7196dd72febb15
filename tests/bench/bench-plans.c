/* Making the plan of a capital, and drawing it. */
#include "base/ww-init.h"
#include "bench.h"
#include "edit/ww-plans.h"

static void
time_redraw (const char *name, const WwScene *scene, double closer)
{
  double scale = closer * MIN (VIEW_WIDTH / scene->bounds.x1, VIEW_HEIGHT / scene->bounds.y1);
  float times[RUNS];

  for (int run = 0; run < RUNS; run++)
    times[run] = bench_redraw (scene, ww_rect_centre (scene->bounds), scale);
  bench_print_against (name, ww_quantile (times, RUNS, 0.5f), 60);
}

int
main (int argc, char **argv)
{
  bench_print_heading ("Plans");
  ww_init ();
  bench_calibrate ();

  g_autoptr (WwMap) world = bench_generate_world ();
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (world), longer = NULL;
  const WwLocation *capital = ww_table_at (world->locations, 0);
  g_autoptr (WwPlan) settings = ww_plan_suggest (world, capital);
  float times[RUNS];

  settings->houses = WW_MOST_HOUSES;
  for (settings->roll = 0; settings->roll < RUNS; settings->roll++) {
    g_clear_pointer (&longer, ww_snapshot_unref);

    gint64 since = g_get_monotonic_time ();

    longer = ww_edit_add_plan (snapshot, world->info->id, capital->entity.id, settings, NULL);
    times[settings->roll] = bench_lap (&since);
  }
  bench_print_against ("Make the plan of a capital of 10,000 houses",
                       ww_quantile (times, RUNS, 0.5f), 300);

  g_autoptr (WwScene) scene = ww_scene_new (ww_snapshot_at (longer, 1), NULL);

  time_redraw ("Redraw all of it", scene, 1);
  time_redraw ("  and a view at 4×", scene, 4);
  return 0;
}
