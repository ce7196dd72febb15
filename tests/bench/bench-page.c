/* A page of 6 × 9 inches in Ink, from the saved map to the finished file. */
#include "base/ww-init.h"
#include "bench.h"

#define TARGET 2000.f /* ms */

static void
time_export (const char *cli, const char *name, const char *map, const char *output)
{
  g_autofree char *arguments =
      g_strdup_printf ("export %s -o %s --style ink --paper 6x9in --dpi 600", map, output);
  float times[RUNS];
  long peak = 0;

  for (int run = 0; run < RUNS; run++)
    times[run] = bench_run (cli, arguments, &peak);
  bench_print_against (name, ww_quantile (times, RUNS, 0.5f), TARGET);
  bench_print ("  Peak memory", (double) peak, "MiB");
}

int
main (int argc, char **argv)
{
  g_autofree char *cli = g_canonicalize_filename (argv[1], NULL), *folder = bench_enter_folder ();

  bench_print_heading ("A page for a book");
  ww_init ();
  bench_calibrate ();
  bench_run (cli, "generate --seed bench --ocean -o sea.wwmap", NULL);
  bench_run (cli,
             "paint sea.wwmap -o land.wwmap --land --roughness 0.7 --polygon '700,150 980,230 "
             "1090,560 880,850 520,700 590,320'",
             NULL);
  bench_run (cli,
             "paint land.wwmap -o range.wwmap --landform mountain --natural --radius 40 --path "
             "'740,250 800,360 860,600'",
             NULL);
  bench_run (cli, "populate range.wwmap -o island.wwmap", NULL);
  time_export (cli, "6 × 9 in Ink page of an island, 600 dpi PNG", "island.wwmap", "page.png");
  time_export (cli, "The same as PDF", "island.wwmap", "page.pdf");
  time_export (cli, "The same as SVG", "island.wwmap", "page.svg");
  bench_remove_folder (folder);
  return 0;
}
