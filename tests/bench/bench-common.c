#include <glib/gprintf.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/ww-parallel.h"
#include "bench.h"
#include "edit/ww-add-detail.h"
#include "edit/ww-plans.h"
#include "generate/ww-generate.h"

#define YARDSTICK 57.f /* ms */
#define NAME_WIDTH 64

float
bench_lap (gint64 *since)
{
  gint64 start = *since;

  *since = g_get_monotonic_time ();
  return (float) (*since - start) / 1000;
}

/* The benchmarks of one run all add to the file that WW_BENCH_TABLE names, if it is set. */
static void G_GNUC_PRINTF (1, 2) print_line (const char *format, ...)
{
  const char *path = g_getenv ("WW_BENCH_TABLE");
  FILE *table = g_fopen (path != NULL ? path : "/dev/stdout", "a");
  va_list arguments;

  if (table == NULL)
    g_error ("The table cannot be written");
  va_start (arguments, format);
  g_vfprintf (table, format, arguments);
  va_end (arguments);
  if (fputc ('\n', table) == EOF || fclose (table) != 0)
    g_error ("The table cannot be written");
}

static int
measure_padding (const char *name)
{
  return (int) MAX (NAME_WIDTH - g_utf8_strlen (name, -1), 0);
}

void
bench_print_heading (const char *heading)
{
  print_line ("\n%s%*s %9s %16s %6s", heading, measure_padding (heading), "", "Measured", "Target",
              "Share");
}

void
bench_print_note (const char *note)
{
  print_line ("(%s)", note);
}

void
bench_print (const char *name, double value, const char *unit)
{
  print_line ("%s%*s %9.1f %s", name, measure_padding (name), "", value, unit);
}

void
bench_print_within (const char *name, double value, const char *unit, double target)
{
  print_line ("%s%*s %9.1f %-6s %9.0f %5.0f%%%s", name, measure_padding (name), "", value, unit,
              target, 100 * value / target, value > target ? "  missed" : "");
}

void
bench_print_median (const char *name, float *times)
{
  bench_print (name, ww_quantile (times, RUNS, 0.5f), "ms");
}

static float slowness = 1;

float
bench_calibrate (void)
{
  const char *module = g_getenv ("WW_DELAUNATOR");
  g_autoptr (WwMesh) mesh = ww_mesh_new_jittered (1, YARDSTICK_POINTS, VIEW_WIDTH, VIEW_HEIGHT);
  g_autofree double *points = g_new (double, (gsize) 2 * YARDSTICK_POINTS);
  g_autofree char *script = g_build_filename (g_getenv ("G_TEST_SRCDIR"), "bench", "delaunator.mjs",
                                              NULL),
                  *path = NULL, *printed = NULL;

  if (module == NULL)
    return 0;
  for (gsize i = 0; i < YARDSTICK_POINTS; i++)
    memcpy (points + 2 * i, (double[]){ mesh->sites[i].x, mesh->sites[i].y }, sizeof (double[2]));
  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  if (!g_file_set_contents (path, (const char *) points, sizeof (double[2]) * YARDSTICK_POINTS,
                            NULL) ||
      !g_spawn_sync (NULL, (char *[]){ "node", script, (char *) module, path, NULL }, NULL,
                     G_SPAWN_SEARCH_PATH, NULL, NULL, &printed, NULL, NULL, NULL))
    g_error ("Delaunator could not be run");
  g_unlink (path);
  slowness = (float) g_ascii_strtod (printed, NULL) / YARDSTICK;
  bench_print ("Delaunator, which scales the next targets from 57 ms", slowness * YARDSTICK, "ms");
  return slowness * YARDSTICK;
}

void
bench_print_against (const char *name, float time, float target)
{
  if (target > 0)
    bench_print_within (name, time, "ms", target * slowness);
  else
    bench_print (name, time, "ms");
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
      !g_spawn_async (NULL, words, NULL,
                      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                          G_SPAWN_STDERR_TO_DEV_NULL,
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
  bench_print (name, (double) usage.ru_maxrss / 1024, "MiB");
}

WwMap *
bench_generate_world (void)
{
  g_autoptr (WwSettings) settings = ww_record_new (&ww_settings_schema);

  ww_set_text (&settings->seed, "bench");
  return ww_generate (settings, NULL, NULL);
}

WwPoint
bench_find_heartland (const WwMap *map)
{
  g_autoptr (GArray) spines = ww_find_spines (map, WW_COLUMN_NATION);

  return g_array_index (spines, WwSpine, 0).bend.centre;
}

typedef struct {
  const WwScene *scene;
  WwViewport viewport;
} Redrawing;

/* As in the window, the labels are placed and drawn on a thread of their own. */
static void
redraw_part (int part, int end, gpointer data)
{
  static guint32 pixels[VIEW_WIDTH * VIEW_HEIGHT], lettering[VIEW_WIDTH * VIEW_HEIGHT];
  const Redrawing *ctx = data;

  if (part == 1) {
    ww_render_pixels (ctx->scene, NULL, &ctx->viewport, pixels);
    return;
  }

  g_autoptr (WwLabels) labels = ww_labels_place (ctx->scene, (float) ctx->viewport.scale);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create_for_data (
      (guchar *) lettering, CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT, 4 * VIEW_WIDTH);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (surface, &ctx->viewport);

  ww_labels_draw (labels, painter);
}

float
bench_redraw (const WwScene *scene, WwPoint centre, double scale)
{
  WwViewport viewport = { scale,
                          1,
                          (int) (centre.x * scale) - VIEW_WIDTH / 2,
                          (int) (centre.y * scale) - VIEW_HEIGHT / 2,
                          VIEW_WIDTH,
                          VIEW_HEIGHT };
  gint64 start = g_get_monotonic_time ();

  ww_parallel_for (2, 1, redraw_part, &(Redrawing){ scene, viewport });
  return bench_lap (&start);
}

#define N_DETAILS 20
#define DETAIL_WIDTH 300 /* km */

static WwSnapshot *
add_map (const WwSnapshot *snapshot, int number)
{
  const WwMap *world = ww_snapshot_at (snapshot, 0);
  const WwLocation *town = ww_table_at (world->locations, number % BENCH_PLANS);
  WwRect area =
      ww_rect_around (ww_location_point (town), DETAIL_WIDTH / 2.f / (float) world->info->scale);
  g_autoptr (WwPlan) plan = ww_plan_suggest (world, town);

  if (number < BENCH_PLANS)
    return ww_edit_add_plan (snapshot, world->info->id, town->entity.id, plan, NULL);
  return ww_edit_add_detail (
      snapshot,
      &(WwDetailRequest){ .parent = world->info->id,
                          .area = ww_rect_intersect (area, ww_map_get_bounds (world)) },
      NULL, NULL);
}

WwSnapshot *
bench_make_campaign (void)
{
  g_autoptr (WwMap) world = bench_generate_world ();
  WwSnapshot *snapshot = ww_snapshot_new (world);

  for (int number = 0; number < BENCH_PLANS + N_DETAILS; number++) {
    g_autoptr (WwSnapshot) shorter = snapshot;

    snapshot = add_map (shorter, number);
    g_assert_nonnull (snapshot);
  }
  return snapshot;
}
