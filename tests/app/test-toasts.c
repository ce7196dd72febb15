/* Toasts that follow each other quickly, with animations on. */
#include "app/start/ww-world-card.h"
#include "app/util/ww-recent.h"
#include "ww-driver.h"

#define MANY 12

static int
count_lines (GtkWindow *window, const char *part)
{
  g_autofree char *texts = ww_driver_dup_texts (window);
  int count = 0;

  for (const char *at = texts; (at = strstr (at, part)) != NULL; at++)
    count++;
  return count;
}

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o toasts.wwmap --seed toasts --cells 2000", 0));
  ww_driver_launch ("toasts.wwmap");
}

static void
count_notice (int *count)
{
  (*count)++;
}

static void
test_save_held (void)
{
  int notices = 0;

  launch ();
  g_signal_connect_swapped (ww_window_get_session (ww_driver_window ()), "notice",
                            G_CALLBACK (count_notice), &notices);
  ww_driver_keys ("p");
  ww_driver_click_map ((WwPoint){ 800, 500 });
  ww_driver_send ("keydown ctrl+s");
  WW_WAIT_FOR (notices >= 2 * MANY);
  ww_driver_do ("keyup ctrl+s");
  g_assert_cmpint (count_lines (GTK_WINDOW (ww_driver_window ()), "Saved “toasts”"), ==, 1);
  ww_driver_close ();
}

static void
test_double_clicks (void)
{
  launch ();
  ww_driver_keys ("n");
  ww_driver_point_at ((WwPoint){ 10, 10 });
  ww_driver_do ("click --repeat %d --delay 60 1", MANY);
  g_assert_cmpint (count_lines (GTK_WINDOW (ww_driver_window ()), "Start inside the area"), ==, 1);
  ww_driver_close ();
}

/* The user may dismiss a toast too, however new it is. */
static void
test_dismissed_at_once (void)
{
  launch ();
  for (int i = 0; i < MANY; i++) {
    AdwToast *toast = NULL;

    ww_session_notify (ww_window_get_session (ww_driver_window ()), "Notice %d", i);
    g_object_get (gtk_widget_get_last_child (ww_driver_find_type ("AdwToastOverlay")), "toast",
                  &toast, NULL);
    adw_toast_dismiss (toast);
    g_object_unref (toast);
  }
  WW_WAIT_FOR (!ww_driver_sees ("Notice"));
  ww_driver_close ();
}

static void
test_timeout (void)
{
  launch ();
  ww_session_notify (ww_window_get_session (ww_driver_window ()), "Notice");
  g_assert_true (ww_driver_sees ("Notice"));
  WW_WAIT_FOR (!ww_driver_sees ("Notice"));
  ww_driver_close ();
}

static void
test_your_worlds (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", TRUE, NULL);
  launch ();
  for (int i = 0; i < MANY; i++) {
    g_autofree char *name = g_strdup_printf ("world-%d.wwmap", i);
    g_autoptr (GFile) file = g_file_new_for_path (name);

    ww_test_write (name, "{}");
    ww_recent_add (file);
  }
  for (guint listed = 0; listed <= MANY; ww_driver_settle ()) {
    g_autoptr (GPtrArray) recent = ww_recent_get_all ();

    listed = recent->len;
  }
  ww_driver_keys ("ctrl+shift+o");
  WW_WAIT_FOR (ww_driver_find_type ("WwWorldCard") != NULL);

  GtkWindow *window = GTK_WINDOW (ww_driver_window ());
  g_autofree char *last = NULL;

  for (GtkWidget *card; (card = ww_driver_find_type ("WwWorldCard")) != NULL;) {
    g_free (last);
    last = g_file_get_basename (ww_world_card_get_file (WW_WORLD_CARD (card)));
    g_signal_emit_by_name (card, "trash");
    g_assert_false (g_file_test (last, G_FILE_TEST_EXISTS));
  }
  g_assert_cmpint (count_lines (window, "is in the trash"), ==, 1);
  g_assert_cmpint (count_lines (window, last), ==, 1);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  ww_driver_enable_animations ();
  g_test_add_func ("/toasts/save-held", test_save_held);
  g_test_add_func ("/toasts/double-clicks", test_double_clicks);
  g_test_add_func ("/toasts/dismissed-at-once", test_dismissed_at_once);
  g_test_add_func ("/toasts/timeout", test_timeout);
  g_test_add_func ("/toasts/your-worlds", test_your_worlds);
  return ww_test_run ();
}
