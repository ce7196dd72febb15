/* Times the real window, from scripted input: tests/with-display bench-window [CELLS | draft] */
#include <sys/resource.h>

#include "app/window/ww-players-window.h"
#include "base/ww-random.h"
#include "bench.h"
#include "export/ww-export.h"
#include "ww-driver.h"

#define MOVES 240
#define USUAL_CELLS 100000
#define FRAME_TARGET 8    /* ms */
#define MEMORY_TARGET 350 /* MiB */
#define IDLE_TIME (3 * G_TIME_SPAN_SECOND)

typedef struct {
  GArray *frames; /* ms of the main thread's processor time, from a frame's start to its end */
  double began;
  double owed; /* ms that another window has taken since the last frame */
} Timing;

static int cells = USUAL_CELLS;
static GdkFrameClock *other_clock; /* of a second window, or NULL */

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

static void
add_since (GArray *times, double since)
{
  float time = (float) (read_clock (CLOCK_THREAD_CPUTIME_ID) - since);

  g_array_append_val (times, time);
}

static void
on_before_paint (Timing *timing)
{
  timing->began = read_clock (CLOCK_THREAD_CPUTIME_ID);
}

static void
on_after_paint (Timing *timing)
{
  add_since (timing->frames, timing->began - timing->owed);
  timing->owed = 0;
}

static void
on_other_painted (Timing *timing)
{
  timing->owed += read_clock (CLOCK_THREAD_CPUTIME_ID) - timing->began;
}

static void
time_frames (const char *name, const char *script)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (ww_driver_window ()));
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (float));
  g_autofree char *median = g_strdup_printf ("A frame while %s: median", name);
  Timing timing = { .frames = frames };

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &timing);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &timing);
  if (other_clock != NULL) {
    g_signal_connect_swapped (other_clock, "before-paint", G_CALLBACK (on_before_paint), &timing);
    g_signal_connect_swapped (other_clock, "after-paint", G_CALLBACK (on_other_painted), &timing);
  }
  ww_driver_do ("%s", script);
  if (other_clock != NULL)
    g_signal_handlers_disconnect_by_data (other_clock, &timing);
  g_signal_handlers_disconnect_by_data (clock, &timing);
  bench_print (median, ww_quantile ((float *) frames->data, (int) frames->len, 0.5f), "ms");
  bench_print_against ("  99th percentile",
                       ww_quantile ((float *) frames->data, (int) frames->len, 0.99f),
                       FRAME_TARGET);
}

static char *
script_drag (int button)
{
  GString *script = g_string_new (NULL);

  g_string_printf (script, "mousedown %d", button);
  for (int i = 0; i < MOVES; i++)
    g_string_append_printf (script, " mousemove_relative -- %d %d sleep 0.016",
                            i < 2 * MOVES / 3 ? 3 : -3, i % 80 < 40 ? -2 : 2);
  g_string_append_printf (script, " mouseup %d", button);
  return g_string_free (script, FALSE);
}

static void
time_drag (const char *name, int button)
{
  g_autofree char *script = script_drag (button);

  time_frames (name, script);
}

/* Both windows are drawn by the one thread, so each frame of the game master's is charged with what
 * the players' window has cost since the last. */
static void
time_painting_for_players (void)
{
  GtkWindow *window = GTK_WINDOW (ww_driver_window ());

  g_action_group_activate_action (G_ACTION_GROUP (window), "players-window", NULL);
  ww_driver_settle ();

  WwPlayersWindow *screen = WW_PLAYERS_WINDOW (ww_driver_find_type ("WwPlayersWindow"));

  WW_WAIT_FOR (ww_canvas_is_settled (ww_players_window_get_canvas (screen)));
  gtk_window_present (window);
  WW_WAIT_FOR (gtk_window_is_active (window));
  ww_driver_point_at ((WwPoint){ 250, 700 });
  other_clock = gtk_widget_get_frame_clock (GTK_WIDGET (screen));
  time_drag ("painting, with the Players’ Window", 1);
  other_clock = NULL;
  gtk_window_close (GTK_WINDOW (screen));
}

static void
time_idling (void)
{
  gint64 start = g_get_monotonic_time ();
  struct rusage before, after;

  /* The draft is written in this time. */
  WW_WAIT_FOR (g_get_monotonic_time () - start > 3 * IDLE_TIME);

  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  double used = read_clock (CLOCK_PROCESS_CPUTIME_ID);

  getrusage (RUSAGE_SELF, &before);
  g_timeout_add_once (IDLE_TIME / 1000, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
  getrusage (RUSAGE_SELF, &after);
  bench_print ("Processor time in 3 s of idling", read_clock (CLOCK_PROCESS_CPUTIME_ID) - used,
               "ms");
  bench_print ("  Wake-ups", (double) (after.ru_nvcsw - before.ru_nvcsw), "");
}

static double
measure_resident (void)
{
  g_autofree char *status = ww_test_read ("/proc/self/status");

  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static WwMap *
paint_somewhere (const WwMap *map, gpointer number, WwJob *job, GError **error)
{
  guint32 key = GPOINTER_TO_UINT (number);
  WwPoint from = { 1600 * ww_hash_unit (key, 1), 1000 * ww_hash_unit (key, 2) },
          to = { from.x + 300, from.y + 100 };

  return ww_test_paint (map, (WwLandform) (key % WW_N_LANDFORMS), 90, from, to);
}

static void
paint_once (void)
{
  static guint count;
  WwSession *session = ww_window_get_session (ww_driver_window ());

  ww_session_run (session, "Paint", paint_somewhere, GUINT_TO_POINTER (++count), NULL);
  WW_WAIT_FOR (!ww_session_is_busy (session));
}

static void
watch_memory (void)
{
  const WwDocument *document =
      ww_session_get_document (ww_window_get_session (ww_driver_window ()));

  while (ww_document_get_history_size (document) < WW_UNDO_BUDGET / 100 * 99)
    paint_once ();
  bench_print_within ("Memory once undo’s budget is full", measure_resident (), "MiB",
                      MEMORY_TARGET);
  for (int stroke = 1; stroke <= 1000; stroke++) {
    paint_once ();
    if (stroke % 500 == 0)
      bench_print_within ("  After 500 strokes more", measure_resident (), "MiB", MEMORY_TARGET);
  }
}

/* What a child of this program does: it starts as the application does, and ends with the first
 * map. */
static int
launch (void)
{
  GApplication *application = g_application_get_default ();

  g_application_activate (application);

  WwWindow *window = gtk_application_get_windows (GTK_APPLICATION (application))->data;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.create", "s", "world");
  WW_WAIT_FOR (ww_canvas_is_settled (ww_window_get_canvas (window)));
  return ww_test_run ();
}

static void
time_launch (void)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  float times[RUNS];

  bench_calibrate ();
  for (int run = 0; run < RUNS; run++)
    times[run] = bench_run (self, "launch", NULL);
  bench_print_against ("From launch to the first map, sharp and labelled",
                       ww_quantile (times, RUNS, 0.5f), 1000);
}

static void
time_window (void)
{
  WwWindow *window = ww_driver_launch (NULL);
  g_autoptr (WwSettings) settings = ww_test_settings ("bench", WW_PRESET_BALANCED, cells);

  bench_calibrate ();
  ww_session_generate (ww_window_get_session (window), settings, FALSE);
  ww_driver_settle ();
  ww_driver_point_at ((WwPoint){ 250, 500 });
  ww_driver_keys ("b");
  time_drag ("painting", 1);
  time_painting_for_players ();
  /* A new range is selected, and has the keys for its name. */
  ww_viewer_deselect (ww_driver_viewer ());
  ww_driver_settle ();
  ww_driver_keys ("v");
  time_frames ("zooming", "click --repeat 12 --delay 150 4 click --repeat 12 --delay 150 5 click "
                          "--repeat 8 --delay 150 4");
  ww_driver_point_at (ww_rect_centre (ww_canvas_get_visible_rect (ww_window_get_canvas (window))));
  time_drag ("panning", 2);
  time_idling ();
  ww_driver_keys ("0");
  if (cells == USUAL_CELLS && g_test_thorough ())
    watch_memory ();
  ww_driver_close ();
}

typedef struct {
  gint64 last;
  float longest; /* ms */
} Pulse;

static gboolean
take_pulse (gpointer data)
{
  Pulse *pulse = data;

  pulse->longest = ww_max (pulse->longest, bench_lap (&pulse->last));
  return G_SOURCE_CONTINUE;
}

/* The longest that the main loop is kept waiting, by the wall clock, in two pans. */
static float
measure_stall (void)
{
  g_autofree char *script = script_drag (2);
  Pulse pulse = { .last = g_get_monotonic_time () };
  guint timer = g_timeout_add_full (G_PRIORITY_HIGH, 1, take_pulse, &pulse, NULL);

  for (int i = 0; i < 2; i++) {
    ww_driver_point_at (
        ww_rect_centre (ww_canvas_get_visible_rect (ww_window_get_canvas (ww_driver_window ()))));
    ww_driver_do ("%s", script);
  }
  g_source_remove (timer);
  return pulse.longest;
}

/* The draft of an edit is written a few seconds later, in the middle of the pans. */
static void
time_draft (void)
{
  g_autoptr (WwSnapshot) campaign = bench_make_campaign ();

  g_assert_true (ww_save (campaign, "campaign.wwmap", WW_BACKUP_NONE, NULL, NULL));

  WwSession *session = ww_window_get_session (ww_driver_launch ("campaign.wwmap"));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  bench_print ("The longest wait of the main loop while panning", measure_stall (), "ms");
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->description, "Edited");
  ww_session_commit (session, map, "Edit", NULL);
  ww_driver_settle ();
  bench_print ("  The same while a draft is written", measure_stall (), "ms");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  if (argc > 1 && g_str_equal (argv[1], "launch"))
    return launch ();
  if (argc > 1 && g_str_equal (argv[1], "draft")) {
    bench_print_heading ("The window, with 20 details and 100 plans");
    g_test_add_func ("/bench/draft", time_draft);
    return ww_test_run ();
  }
  if (argc > 1)
    cells = (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1000, WW_MAX_CELLS);

  g_autofree char *heading = g_strdup_printf ("The window, with %d cells", cells);

  bench_print_heading (heading);
  if (cells == USUAL_CELLS)
    g_test_add_func ("/bench/launch", time_launch);
  g_test_add_func ("/bench/window", time_window);
  return ww_test_run ();
}
