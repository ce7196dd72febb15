/* The largest things that users ask for: a huge picture, a fine grid and a crowded realm. */
#include <glib/gstdio.h>

#include "analyse/ww-probe.h"
#include "base/ww-init.h"
#include "base/ww-random.h"
#include "bench.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"

#define N_REGIONS 500
#define N_LOCATIONS 20000
#define REALM_COLUMNS 25
#define N_HOVERS 100

/* It runs first, so that the peak is its own. */
static void
time_huge_picture (const WwMap *map)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  g_autofree char *folder = g_dir_make_tmp ("worldwright-bench-XXXXXX", NULL),
                  *path = g_build_filename (folder, "huge.png", NULL);
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();

  ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_PNG, .width = 32768 }, path, NULL,
             &error);
  g_assert_no_error (error);
  bench_print ("PNG 32,768 pixels wide, once", bench_lap (&start) / 1000, "s");
  bench_print_memory ("  Peak memory, with the world");
  g_remove (path);
  g_rmdir (folder);
}

/* With and without in turn, so that the machine's drift cancels out. */
static void
time_grid (const WwMap *map)
{
  static const double scales[] = { 1, 2, 4, 8, 16, 32 };
  g_autoptr (WwMap) gridded = ww_map_copy (map);
  WwGridSettings *grid = ww_map_edit_part (gridded, WW_PART_GRID);

  grid->size = 3.035;
  grid->numbers = WW_NUMBERS_SEQUENTIAL;
  ww_view_set_layer (ww_map_edit_part (gridded, WW_PART_VIEW), WW_LAYER_GRID, TRUE);

  g_autoptr (WwScene) plain = ww_scene_new (map, NULL), scene = ww_scene_new (gridded, plain);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++) {
    g_autofree char *name = g_strdup_printf ("What %d numbered hexes add to a redraw at %gx",
                                             ww_grid_count (scene->grid), scales[i]);
    WwPoint centre = i > 0 ? bench_find_heartland (map) : ww_rect_centre (scene->bounds);
    float added[RUNS];

    for (int run = 0; run < RUNS; run++)
      added[run] =
          bench_redraw (scene, centre, scales[i]) - bench_redraw (plain, centre, scales[i]);
    bench_print_median (name, added);
  }
}

static GBytes *
make_realm (void)
{
  g_autofree char *prose = g_strnfill (400, 'x');
  GString *text = g_string_new ("{\"realms\":{\"Realm\":{\"name\":\"Realm\"}},\"regions\":{");

  for (int i = 0; i < N_REGIONS; i++)
    g_string_append_printf (
        text,
        "%s\"R%d\":{\"name\":\"R%d\",\"realm\":\"Realm\",\"x\":%d,\"y\":%d,\"basicInfo\":\"%s\"}",
        i > 0 ? "," : "", i, i, i % REALM_COLUMNS, i / REALM_COLUMNS, prose);
  g_string_append (text, "},\"locations\":{");
  for (int i = 0; i < N_LOCATIONS; i++)
    g_string_append_printf (text,
                            "%s\"L%d\":{\"name\":\"L%d\",\"region\":\"R%d\",\"x\":%d,\"y\":%d,"
                            "\"radius\":%d,\"basicInfo\":\"%s\"}",
                            i > 0 ? "," : "", i, i, i % N_REGIONS, (int) (ww_hash (i, 0) % 90) - 45,
                            (int) (ww_hash (i, 1) % 90) - 45, 1 + i % 4, prose);
  return g_string_free_to_bytes (g_string_append (text, "}}"));
}

static void
time_realm (void)
{
  g_autoptr (GBytes) bytes = make_realm ();
  float opening[RUNS], whole[RUNS], near[RUNS], hovering[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwSnapshot) snapshot = ww_open_bytes (bytes, NULL, NULL, NULL);
    g_autoptr (WwScene) scene = ww_scene_new (ww_snapshot_at (snapshot, 0), NULL);
    WwPoint centre = ww_rect_centre (scene->bounds);

    bench_redraw (scene, centre, 0.5);
    opening[run] = bench_lap (&start);
    whole[run] = bench_redraw (scene, centre, 0.5);
    near[run] = bench_redraw (scene, centre, 4);
    bench_lap (&start);
    for (int i = 0; i < N_HOVERS; i++) {
      WwProbe probe;

      if (ww_probe (scene->map, scene->linework, NULL, (WwPoint){ 20 * (float) i, centre.y }, 14,
                    &probe))
        g_array_unref (ww_probe_describe (scene->map, &probe, TRUE));
    }
    hovering[run] = bench_lap (&start) / N_HOVERS;
  }
  bench_print_median ("Opening and drawing 500 regions, 20,000 locations", opening);
  bench_print_median ("  A redraw of them all", whole);
  bench_print_median ("  A redraw at 8x", near);
  bench_print_median ("  A tooltip", hovering);
}

int
main (void)
{
  bench_print_heading ("Large things");
  ww_init ();

  g_autoptr (WwMap) map = bench_generate_world ();

  time_huge_picture (map);
  time_grid (map);
  time_realm ();
  return 0;
}
