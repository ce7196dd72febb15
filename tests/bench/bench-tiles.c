/* Whole pictures of tile worlds, by our program and by Tiled's from the same map and sheet. */
#include <glib/gstdio.h>

#include "base/ww-init.h"
#include "bench.h"

static double
measure_file (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? (double) status.st_size / 1e6 : NAN;
}

static void
compare_with_tiled (const char *cli)
{
  g_autofree char *peer = g_find_program_in_path ("tmxrasterizer");
  float ours[RUNS], theirs[RUNS];
  long our_peak = 0, their_peak = 0;

  bench_run (cli, "tiles world.wwmap -o tiles.wwmap", NULL);
  bench_run (cli, "export tiles.wwmap -o tiles.tmj", NULL);
  for (int run = 0; run < RUNS; run++) {
    ours[run] = bench_run (cli, "export tiles.wwmap -o ours.png", &our_peak);
    theirs[run] = peer != NULL ? bench_run (peer, "tiles.tmj theirs.png", &their_peak) : NAN;
  }
  bench_print_median ("PNG of 200 × 135 tiles", ours);
  bench_print ("  Peak memory", (double) our_peak, "MiB");
  bench_print ("  File", measure_file ("ours.png"), "MB");
  if (peer == NULL) {
    bench_print_note ("tmxrasterizer is not installed, so there is nothing to compare with.");
    return;
  }
  bench_print_median ("The same by tmxrasterizer", theirs);
  bench_print ("  Peak memory", (double) their_peak, "MiB");
  bench_print ("  Our share of its time",
               100 * ww_quantile (ours, RUNS, 0.5f) / ww_quantile (theirs, RUNS, 0.5f), "%");
  bench_print ("  Our share of its file",
               100 * measure_file ("ours.png") / measure_file ("theirs.png"), "%");
}

int
main (int argc, char **argv)
{
  g_autofree char *cli = g_canonicalize_filename (argv[1], NULL), *folder = bench_enter_folder ();
  long peak = 0;

  bench_print_heading ("Tile worlds");
  ww_init ();
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  bench_run (cli, "generate --seed bench -o world.wwmap", NULL);
  compare_with_tiled (cli);
  bench_print ("1000 × 1000 tiles from terrain, once",
               bench_run (cli, "tiles world.wwmap --size 1000x1000 -o large.wwmap", NULL), "ms");
  bench_print ("  Their PNG, once",
               bench_run (cli, "export large.wwmap -o large.png", &peak) / 1000, "s");
  bench_print ("  Peak memory", (double) peak, "MiB");
  bench_remove_folder (folder);
  return 0;
}
