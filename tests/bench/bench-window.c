/* Times the real window's frames during a stroke: tests/with-display bench-window [CELLS] */
#include "ww-driver.h"

#define MOVES 240

typedef struct {
  GArray *frames; /* ms from the start of a frame to its end */
  GArray *lags;   /* ms from a move of the pointer being handled to the end of its frame */
  gint64 began, moved;
  int previews;
} Timing;

static int cells = 100000;

static void
add_since (GArray *times, gint64 since)
{
  float time = (float) (g_get_monotonic_time () - since) / 1000;

  g_array_append_val (times, time);
}

static void
on_before_paint (Timing *timing)
{
  timing->began = g_get_monotonic_time ();
}

static void
on_after_paint (Timing *timing)
{
  add_since (timing->frames, timing->began);
  if (timing->moved != 0)
    add_since (timing->lags, timing->moved);
  timing->moved = 0;
}

static void
on_moved (Timing *timing)
{
  if (timing->moved == 0)
    timing->moved = g_get_monotonic_time ();
}

static void
on_shown (Timing *timing)
{
  timing->previews++;
}

static void
print_times (const char *name, const GArray *times)
{
  float median = ww_quantile ((float *) times->data, (int) times->len, 0.5f);

  g_print ("%-36s median %5.1f ms, 99th percentile %5.1f ms, of %u\n", name, median,
           ww_quantile ((float *) times->data, (int) times->len, 0.99f), times->len);
}

static void
time_stroke (void)
{
  WwWindow *window = ww_driver_launch (NULL);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (WwSettings) settings = ww_test_settings ("bench", WW_PRESET_BALANCED, cells);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (float)),
                     lags = g_array_new (FALSE, FALSE, sizeof (float));
  g_autoptr (GString) script = g_string_new ("mousedown 1");
  Timing timing = { .frames = frames, .lags = lags };
  gpointer sources[] = { clock, ww_window_get_canvas (window), ww_window_get_session (window) };

  ww_session_generate (ww_window_get_session (window), settings, FALSE);
  ww_driver_point_at ((WwPoint){ 250, 500 });
  ww_driver_keys ("b");
  for (int i = 0; i < MOVES; i++)
    g_string_append_printf (script, " mousemove_relative -- 3 %d sleep 0.016",
                            i % 80 < 40 ? -2 : 2);

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &timing);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &timing);
  g_signal_connect_swapped (sources[1], "hovered", G_CALLBACK (on_moved), &timing);
  g_signal_connect_swapped (sources[2], "shown", G_CALLBACK (on_shown), &timing);
  ww_driver_do ("%s mouseup 1", script->str);
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_signal_handlers_disconnect_by_data (sources[i], &timing);

  g_print ("%d cells; %d moves of the brush; nature followed %d times\n", cells, MOVES,
           timing.previews);
  print_times ("A frame, on the main thread", frames);
  print_times ("From a move to the end of its frame", lags);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  if (argc > 1)
    cells = (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 1000, WW_MAX_CELLS);
  g_test_add_func ("/bench/stroke", time_stroke);
  return ww_test_run ();
}
