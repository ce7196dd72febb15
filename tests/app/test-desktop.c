/* What makes the window fit its user and their desktop. */
#include "app/util/ww-preferences.h"
#include "ww-driver.h"

#define SMALL_WIDTH 1024
#define SMALL_HEIGHT 600

static void
assert_fits (GtkWidget *window)
{
  int width, height;

  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, SMALL_WIDTH, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, SMALL_WIDTH);
  g_assert_cmpint (height, <=, SMALL_HEIGHT);
}

static GtkWindow *
find_active (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_window_is_active (window))
      return window;
  }
  return NULL;
}

static void
assert_is_for_everyone (void)
{
  ww_assert_controls_are_named ();
  ww_assert_controls_are_reachable ();
  assert_fits (GTK_WIDGET (find_active ()));
}

/* A tool's options would scroll, but nobody would look for them. */
static void
assert_options_show (WwWindow *window)
{
  GtkWidget *tool = ww_driver_find_type ("WwTool"),
            *canvas = GTK_WIDGET (ww_window_get_canvas (window));
  int width;

  gtk_widget_measure (tool, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width + gtk_widget_get_width (GTK_WIDGET (window)) -
                       gtk_widget_get_width (canvas),
                   <=, SMALL_WIDTH);
}

static void
visit_all (const char *path, const char *tools)
{
  static const char *const dialogs[] = { "ctrl+n", "ctrl+e", "ctrl+shift+o" };
  GtkWindow *window = GTK_WINDOW (ww_driver_launch (path));

  for (const char *key = tools; *key != '\0'; key++) {
    gtk_widget_grab_focus (GTK_WIDGET (ww_window_get_canvas (WW_WINDOW (window))));
    ww_driver_do ("key %c", *key);
    assert_options_show (WW_WINDOW (window));
    assert_is_for_everyone ();
  }
  for (int page = 1; page <= 7; page++) {
    ww_driver_do ("key alt+%d", page);
    assert_is_for_everyone ();
  }
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    ww_driver_keys (dialogs[i]);
    WW_WAIT_FOR (find_active () != NULL && find_active () != window);
    assert_is_for_everyone ();
    gtk_window_close (find_active ());
    WW_WAIT_FOR (find_active () == window);
  }
  ww_driver_close ();
}

static void
test_everyone (void)
{
  g_autofree char *tiles = ww_test_two_chunks (NULL, NULL);

  visit_all (NULL, "vbnpdrmqfh");
  ww_test_write ("tiles.json", tiles);
  visit_all ("tiles.json", "vbpw");
}

static void
test_shortcuts (void)
{
  GtkWindow *window = GTK_WINDOW (ww_driver_launch (NULL));

  ww_driver_keys ("ctrl+question");
  WW_WAIT_FOR (GTK_IS_SHORTCUTS_WINDOW (find_active ()));
  g_assert_true (ww_driver_sees ("Find a route") || ww_driver_sees ("Save as"));
  assert_fits (GTK_WIDGET (find_active ()));
  ww_driver_keys ("Escape");
  WW_WAIT_FOR (find_active () == window);
  ww_driver_close ();
}

static void
test_units (void)
{
  GtkWidget *window = GTK_WIDGET (ww_driver_launch (NULL));
  WwPoint inland = WW_MESH (ww_driver_map ())->sites[ww_test_find_inland (ww_driver_map ())];

  ww_driver_keys ("ctrl+f");
  ww_driver_point_at (inland);
  g_assert_true (ww_driver_sees ("°C"));
  gtk_widget_activate_action (window, "win.units", "s", "imperial");
  ww_driver_point_at ((WwPoint){ inland.x + 3, inland.y });
  g_assert_true (ww_driver_sees ("°F") && ww_driver_sees (" ft"));
  g_assert_false (ww_driver_sees ("°C"));

  g_autoptr (WwMap) saved = ww_test_reopen (ww_driver_map ());

  g_assert_cmpint (saved->view->units, ==, WW_UNITS_IMPERIAL);
  ww_driver_close ();

  ww_driver_launch (NULL);
  g_assert_cmpint (ww_driver_map ()->view->units, ==, WW_UNITS_IMPERIAL);
  ww_preferences_set_units (WW_UNITS_METRIC);
  ww_driver_close ();
}

static void
test_dark (void)
{
  GtkWidget *window = GTK_WIDGET (ww_driver_launch (NULL));

  gtk_widget_activate_action (window, "app.color-scheme", "s", "dark");
  WW_WAIT_FOR (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  gtk_widget_activate_action (window, "app.color-scheme", "s", "light");
  WW_WAIT_FOR (!adw_style_manager_get_dark (adw_style_manager_get_default ()));
  ww_driver_close ();
}

static gboolean
has_picture (const char *name)
{
  GtkWidget *opener = ww_driver_find (name);

  return opener != NULL && gtk_picture_get_paintable (GTK_PICTURE (gtk_widget_get_last_child (
                               gtk_button_get_child (GTK_BUTTON (opener))))) != NULL;
}

static void
test_worlds (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", TRUE, NULL);
  g_free (ww_test_cli ("generate -o older.wwmap --seed older --cells 2000", 0));
  g_free (ww_test_cli ("generate -o newer.wwmap --seed newer --cells 2000", 0));
  ww_driver_launch ("older.wwmap");
  ww_driver_close ();
  ww_driver_launch ("newer.wwmap");

  ww_driver_keys ("ctrl+shift+o");
  WW_WAIT_FOR (has_picture ("older.wwmap") && has_picture ("newer.wwmap"));
  assert_is_for_everyone ();
  ww_driver_click ("older.wwmap");
  WW_WAIT_FOR (g_str_equal (ww_driver_map ()->settings->seed, "older"));

  ww_driver_keys ("ctrl+shift+o");
  ww_driver_click ("Move “newer.wwmap” to the Trash");
  g_assert_false (g_file_test ("newer.wwmap", G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test ("Trash/files/newer.wwmap", G_FILE_TEST_EXISTS));
  g_assert_null (ww_driver_find ("newer.wwmap"));
  g_assert_nonnull (ww_driver_find ("older.wwmap"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/desktop/for-everyone", test_everyone);
  g_test_add_func ("/desktop/shortcuts", test_shortcuts);
  g_test_add_func ("/desktop/units", test_units);
  g_test_add_func ("/desktop/dark", test_dark);
  g_test_add_func ("/desktop/worlds", test_worlds);
  return ww_test_run ();
}
