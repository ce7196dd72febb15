/* Prints median times: bench CLI [CELLS [PART]] */
#include <glib/gstdio.h>

#include "base/ww-init.h"
#include "base/ww-parallel.h"
#include "bench.h"
#include "edit/ww-change.h"
#include "edit/ww-stroke.h"
#include "export/ww-export.h"
#include "formats/ww-open.h"
#include "generate/detail/ww-detail-map.h"
#include "generate/ww-generate.h"

#define MAX_STAGES 12

typedef struct {
  const char *names[MAX_STAGES];
  float times[MAX_STAGES][RUNS];
  int run, stage;
  gint64 since;
} Stages;

static int cells = 100000;

/* A target holds for 100,000 cells or for a million, or both. */
static void
report (const char *name, float *times, float usual_target, float million_target)
{
  bench_print_against (name, ww_quantile (times, RUNS, 0.5f),
                       cells == 100000    ? usual_target
                       : cells == 1000000 ? million_target
                                          : 0);
}

static void
time_delaunay (void)
{
  g_autoptr (WwMesh) mesh = ww_mesh_new_jittered (1, YARDSTICK_POINTS, VIEW_WIDTH, VIEW_HEIGHT);
  float times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_auto (WwDelaunay) triangles = { 0 };

    ww_delaunay_init (&triangles);
    ww_delaunay_add (&triangles, mesh->triangles.points + WW_N_FAR_POINTS, YARDSTICK_POINTS,
                     (WwLatticePoint){ 0, 0 },
                     (WwLatticePoint){ WW_LATTICE_SIZE, WW_LATTICE_SIZE });
    times[run] = bench_lap (&start);
  }
  report ("Delaunay of the same 100,000 points", times, 57.f / 2, 57.f / 2);
}

static void
begin_stage (double fraction, const char *step, gpointer data)
{
  Stages *stages = data;
  float time = bench_lap (&stages->since);

  if (stages->stage > 0)
    stages->times[stages->stage - 1][stages->run] = time;
  stages->names[stages->stage++] = step;
}

/* Each run has another seed. */
static void
time_generation (void)
{
  Stages stages = { 0 };
  g_autoptr (WwJob) job = ww_job_new (NULL, begin_stage, &stages);
  g_autoptr (WwMap) map = NULL;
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
  report ("Whole world", totals, 250, 3000);
}

/* Of the country around a world's first settlement, by turns with the world itself. An area of
 * 30 km is too small to be reached in one step. */
static void
time_details (void)
{
  static const float widths[] = { 300, 100, 30 }; /* km */
  float worlds[RUNS], times[G_N_ELEMENTS (widths)][RUNS];

  for (int run = 0; run < RUNS; run++) {
    g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

    settings->seed = g_strdup_printf ("bench %d", run);

    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwMap) world = ww_generate (settings, NULL, NULL);
    WwPoint centre = ww_location_point (ww_table_at (world->locations, 0));

    worlds[run] = bench_lap (&start);
    for (gsize i = 0; i < G_N_ELEMENTS (widths); i++) {
      WwRect area = ww_rect_around (centre, widths[i] / 2 / (float) world->info->scale);
      g_autoptr (WwMap) detail = ww_generate_detail (
          world, ww_rect_intersect (area, ww_map_get_bounds (world)), cells, NULL, NULL);

      g_assert_nonnull (detail);
      times[i][run] = bench_lap (&start);
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++) {
    g_autofree char *name = g_strdup_printf ("A detail %g km wide", widths[i]);

    bench_print_median (name, times[i]);
    bench_print ("  Over a world, which it may take twice",
                 ww_quantile (times[i], RUNS, 0.5f) / ww_quantile (worlds, RUNS, 0.5f), "times");
  }
}

static void
time_command (const char *cli)
{
  float times[RUNS];
  long most = 0, peak;

  for (int run = 0; run < RUNS; run++) {
    g_autofree char *arguments =
        g_strdup_printf ("generate -o world.wwmap --seed 'bench %d' --cells %d", run, cells);

    times[run] = bench_run (cli, arguments, &peak);
    most = MAX (most, peak);
  }
  report ("The command “generate”, with its file", times, 450, 0);
  bench_print ("  Peak memory", (double) most, "MiB");
}

/* The layer that is switched is the dearest: it changes every pixel of the land. */
static void
time_drawing (const WwMap *world, WwStyleKind style)
{
  static const char *const views[] = { "the first view", "after a layer switch",
                                       "after a zoom to 2×", "after a zoom to 8×" };
  static const float targets[] = { 0, 50, 100, 100 }, million_targets[] = { 300, 0, 0, 0 };
  g_autoptr (WwMap) map = ww_map_copy (world);
  WwPoint middle = ww_rect_centre (ww_map_get_bounds (map)), inland = bench_find_heartland (map);
  float times[G_N_ELEMENTS (views)][RUNS];

  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), style);

  g_autoptr (WwMap) other = ww_map_copy (map);

  ww_view_set_layer (ww_map_edit_part (other, WW_PART_VIEW),
                     style == WW_STYLE_POLITICAL ? WW_LAYER_NATION_FILL : WW_LAYER_BIOME, FALSE);
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwScene) first = ww_scene_new (map, NULL);

    bench_redraw (first, middle, 1);
    times[0][run] = bench_lap (&start);

    g_autoptr (WwScene) without = ww_scene_new (other, first);

    bench_lap (&start);

    g_autoptr (WwScene) scene = ww_scene_new (map, without);

    bench_redraw (scene, middle, 1);
    times[1][run] = bench_lap (&start);
    times[2][run] = bench_redraw (scene, middle, 2);
    times[3][run] = bench_redraw (scene, inland, 8);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++) {
    g_autofree char *name =
        g_strdup_printf ("%s: %s", ww_choices_label (&ww_style_choices, (int) style), views[i]);

    report (name, times[i], targets[i], million_targets[i]);
  }
}

static void
time_stroke (const char *name, const WwMap *map, float radius, const WwPoint *points, int count,
             float target, float million_target)
{
  gboolean commit = target == 0;
  WwStroke stroke = { .brush = WW_BRUSH_LANDFORM,
                      .value = WW_LANDFORM_MOUNTAIN,
                      .radius = radius,
                      .follow = TRUE,
                      .natural = TRUE,
                      .points = points,
                      .n_points = count };
  float times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwMap) painted = ww_stroke_apply (&stroke, map);

    if (commit)
      ww_change_free (ww_change_new (map, painted));
    times[run] = bench_lap (&start);
  }
  report (name, times, target, million_target);
}

/* A circle of a quarter of the map's area, over land and sea. */
static void
time_lasso (const WwMap *map)
{
  WwPoint outline[400];
  WwStroke stroke = { .brush = WW_BRUSH_LAND,
                      .follow = TRUE,
                      .natural = TRUE,
                      .points = outline,
                      .n_points = G_N_ELEMENTS (outline),
                      .shape = WW_STROKE_POLYGON };
  float radius = sqrtf ((float) (map->info->width * map->info->height / 4 / G_PI)), times[RUNS];

  for (int i = 0; i < stroke.n_points; i++) {
    float angle = WW_TAU * (float) i / (float) stroke.n_points;

    outline[i] = (WwPoint){ 420 + radius * cosf (angle), 560 + radius * sinf (angle) };
  }
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwMap) painted = ww_stroke_apply (&stroke, map);

    ww_change_free (ww_change_new (map, painted));
    times[run] = bench_lap (&start);
  }
  report ("Committing a lasso of a quarter of the map", times, 150, 0);
}

static void
time_painting (const WwMap *map)
{
  WwPoint dab = bench_find_heartland (map), across[200];

  for (int i = 0; i < (int) G_N_ELEMENTS (across); i++)
    across[i] = (WwPoint){ 100 + 7 * (float) i, dab.y + 60 * sinf ((float) i / 20) };
  time_stroke ("Nature following a dab of mountain, 45 units", map, 45, &dab, 1, 30, 25);
  time_stroke ("Nature following a small stroke, 10 by 30", map, 10,
               (WwPoint[]){ dab, { dab.x + 30, dab.y } }, 2, 16, 0);
  time_stroke ("Committing a range across the whole map", map, 45, across, G_N_ELEMENTS (across), 0,
               250);
  time_lasso (map);
}

static void
time_files (const WwMap *map)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (map);
  float saving[RUNS], opening[RUNS];

  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();

    ww_export (snapshot, &(WwExportOptions){ .format = WW_EXPORT_WWMAP }, "saved.wwmap", NULL,
               NULL);
    saving[run] = bench_lap (&start);

    g_autoptr (WwSnapshot) opened = ww_open ("saved.wwmap", NULL, NULL, NULL);

    opening[run] = bench_lap (&start);
    g_assert_nonnull (opened);
  }
  report ("Save", saving, 150, 1500);
  report ("Open", opening, 150, 600);
}

static void
time_picture (const char *cli)
{
  float times[RUNS];

  bench_run (cli, "generate -o world.wwmap --seed bench", NULL);
  for (int run = 0; run < RUNS; run++)
    times[run] = bench_run (cli, "export world.wwmap -o world.png --width 6400", NULL);
  report ("The command “export”, for a PNG of 6400 × 4000", times, 2000, 0);
}

static void
time_snapshot (void)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"),
                        "../../shared/samples/fantasy-world/archipelago-15000.json.gz", NULL);
  float times[RUNS];

  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    bench_print_note ("There is no Fantasy World snapshot to open.");
    return;
  }
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (WwSnapshot) opened = ww_open (path, NULL, NULL, NULL);

    times[run] = bench_lap (&start);
    g_assert_nonnull (opened);
  }
  report ("Open a Fantasy World snapshot of 44 MB, gzipped", times, 1500, 0);
}

static gboolean
begin_part (const char *wanted, const char *part)
{
  if (wanted != NULL && !g_str_equal (wanted, part))
    return FALSE;
  bench_calibrate ();
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autofree char *cli = g_canonicalize_filename (argv[1], NULL), *folder = bench_enter_folder ();
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);
  const char *wanted = argc > 3 ? argv[3] : NULL;

  ww_init ();
  if (argc > 2)
    cells = (int) CLAMP (g_ascii_strtoll (argv[2], NULL, 10), 1000, WW_MAX_CELLS);

  g_autofree char *heading = g_strdup_printf ("A world of %d cells: medians of %d, on %d threads",
                                              cells, RUNS, ww_parallel_get_threads ());

  bench_print_heading (heading);
  if (begin_part (wanted, "generate")) {
    time_delaunay ();
    /* First, as a child's peak counts from its parent's. */
    time_command (cli);
    time_generation ();
  }
  if (cells == 100000 && begin_part (wanted, "detail"))
    time_details ();
  settings->seed = g_strdup ("bench 6");
  settings->cells = cells;

  g_autoptr (WwMap) map = ww_generate (settings, NULL, NULL);

  for (int style = 0; style < WW_N_STYLES; style++)
    if (begin_part (wanted, ww_choices_id (&ww_style_choices, style)))
      time_drawing (map, style);
  if (begin_part (wanted, "paint"))
    time_painting (map);
  if (begin_part (wanted, "files"))
    time_files (map);
  if (cells == 100000 && begin_part (wanted, "picture"))
    time_picture (cli);
  if (cells == 100000 && begin_part (wanted, "snapshot"))
    time_snapshot ();
  bench_remove_folder (folder);
  return 0;
}
