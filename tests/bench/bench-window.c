/* Times the real window, from scripted input: tests/with-display bench-window [CELLS] */
#include <sys/resource.h>

#include "bench.h"
#include "ww-driver.h"

#define MOVES 240
#define FRAME_TARGET 8 /* ms */
#define IDLE_TIME (3 * G_TIME_SPAN_SECOND)

typedef struct {
  GArray *frames; /* ms of the main thread's processor time, from a frame's start to its end */
  double began;
} Timing;

static int cells = 100000;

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
  add_since (timing->frames, timing->began);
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
  ww_driver_do ("%s", script);
  g_signal_handlers_disconnect_by_data (clock, &timing);
  bench_print (median, ww_quantile ((float *) frames->data, (int) frames->len, 0.5f), "ms");
  bench_print_against ("  99th percentile",
                       ww_quantile ((float *) frames->data, (int) frames->len, 0.99f),
                       FRAME_TARGET);
}

static void
time_drag (const char *name, int button)
{
  g_autoptr (GString) script = g_string_new (NULL);

  g_string_printf (script, "mousedown %d", button);
  for (int i = 0; i < MOVES; i++)
    g_string_append_printf (script, " mousemove_relative -- %d %d sleep 0.016",
                            i < 2 * MOVES / 3 ? 3 : -3, i % 80 < 40 ? -2 : 2);
  g_string_append_printf (script, " mouseup %d", button);
  time_frames (name, script->str);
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

static void
time_window (void)
{
  WwWindow *window = ww_driver_launch (NULL);
  g_autoptr (WwSettings) settings = ww_test_settings ("bench", WW_PRESET_BALANCED, cells);

  g_print ("%d cells\n", cells);
  bench_calibrate ();
  ww_session_generate (ww_window_get_session (window), settings, FALSE);
  ww_driver_settle ();
  ww_driver_point_at ((WwPoint){ 250, 500 });
  ww_driver_keys ("b");
  time_drag ("painting", 1);
  ww_driver_keys ("v");
  time_frames ("zooming", "click --repeat 12 --delay 150 4 click --repeat 12 --delay 150 5 click "
                          "--repeat 8 --delay 150 4");
  ww_driver_point_at (ww_rect_centre (ww_canvas_get_sight (ww_window_get_canvas (window))));
  time_drag ("panning", 2);
  time_idling ();
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  if (argc > 1)
    cells = (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1000, WW_MAX_CELLS);
  g_test_add_func ("/bench/window", time_window);
  return ww_test_run ();
}
