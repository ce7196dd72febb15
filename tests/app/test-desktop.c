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
            *bar = gtk_widget_get_ancestor (tool, GTK_TYPE_SCROLLED_WINDOW);
  int width;

  gtk_widget_measure (tool, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width + gtk_widget_get_width (GTK_WIDGET (window)) - gtk_widget_get_width (bar),
                   <=, SMALL_WIDTH);
}

/* No page, whatever it says, takes room from the map or has to scroll sideways. */
static void
assert_page_fits (WwWindow *window, int canvas_width)
{
  GtkWidget *scroller = adw_flap_get_flap (ADW_FLAP (ww_driver_find_type ("AdwFlap")));
  GtkAdjustment *sideways = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (scroller));

  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (ww_window_get_canvas (window))), ==,
                   canvas_width);
  g_assert_cmpfloat (gtk_adjustment_get_upper (sideways), <=,
                     gtk_adjustment_get_page_size (sideways));
}

static void
visit_all (const char *path, const char *tools)
{
  GtkWindow *window = GTK_WINDOW (ww_driver_launch (path));
  int width = gtk_widget_get_width (GTK_WIDGET (ww_window_get_canvas (WW_WINDOW (window))));

  for (const char *key = tools; *key != '\0'; key++) {
    gtk_widget_grab_focus (GTK_WIDGET (ww_window_get_canvas (WW_WINDOW (window))));
    ww_driver_do ("key %c", *key);
    assert_options_show (WW_WINDOW (window));
    assert_is_for_everyone ();
  }
  for (int page = 1; page <= 7; page++) {
    ww_driver_do ("key alt+%d", page);
    assert_page_fits (WW_WINDOW (window), width);
    assert_is_for_everyone ();
  }
  ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS,
                    ww_table_id_at (ww_driver_map ()->locations, 0));
  ww_driver_settle ();
  assert_page_fits (WW_WINDOW (window), width);
  assert_is_for_everyone ();
  ww_driver_keys ("ctrl+a");
  assert_is_for_everyone ();
  ww_driver_keys ("ctrl+n");
  assert_is_for_everyone ();
  ww_driver_keys ("Escape ctrl+e");
  WW_WAIT_FOR (find_active () != NULL && find_active () != window);
  assert_is_for_everyone ();
  ww_driver_close ();
}

static void
test_everyone (void)
{
  g_autofree char *tiles = ww_test_two_chunks (NULL, NULL);

  visit_all (NULL, "vbnpdrmqfhe");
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
collect_icons (GtkWidget *widget, GHashTable *meanings)
{
  if (GTK_IS_IMAGE (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_TOGGLE_BUTTON) != NULL &&
      GTK_IS_LABEL (gtk_widget_get_next_sibling (widget))) {
    const char *icon = gtk_image_get_icon_name (GTK_IMAGE (widget)),
               *name = gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (widget)));

    if (g_hash_table_contains (meanings, icon))
      g_assert_cmpstr (g_hash_table_lookup (meanings, icon), ==, name);
    g_hash_table_insert (meanings, (gpointer) icon, (gpointer) name);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_icons (child, meanings);
}

/* Each tool and page shows its name beside an icon of its own. */
static void
test_icons (void)
{
  g_autoptr (GHashTable) meanings = g_hash_table_new (g_str_hash, g_str_equal);

  collect_icons (GTK_WIDGET (ww_driver_launch (NULL)), meanings);
  g_assert_cmpuint (g_hash_table_size (meanings), >=, 21);
  ww_driver_close ();
}

static int
get_canvas_width (void)
{
  return gtk_widget_get_width (GTK_WIDGET (ww_window_get_canvas (ww_driver_window ())));
}

static void
test_frame (void)
{
  GtkWindow *window = GTK_WINDOW (ww_driver_launch (NULL));

  ww_driver_resize (SMALL_WIDTH, SMALL_HEIGHT);
  g_assert_nonnull (ww_driver_find ("Shaded Relief"));
  g_assert_cmpint (get_canvas_width (), >=, 500);

  /* In a narrow window the sidebar folds away, and comes back over the map. */
  ww_driver_resize (800, SMALL_HEIGHT);
  g_assert_null (ww_driver_find ("Shaded Relief"));

  int width = get_canvas_width ();

  g_assert_cmpint (width, >=, 600);
  ww_driver_click ("Layers");
  g_assert_nonnull (ww_driver_find ("Shaded Relief"));
  g_assert_cmpint (get_canvas_width (), ==, width);

  ww_driver_resize (1100, 700);
  ww_driver_click ("Show Sidebar");
  g_assert_null (ww_driver_find ("Shaded Relief"));
  ww_driver_keys ("F11");
  WW_WAIT_FOR (gtk_window_is_fullscreen (window) && get_canvas_width () > 1200);
  ww_driver_keys ("F11");
  WW_WAIT_FOR (!gtk_window_is_fullscreen (window) && get_canvas_width () < 1100);

  width = get_canvas_width ();
  ww_driver_keys ("ctrl+w");
  WW_WAIT_FOR (ww_driver_window () == NULL);
  ww_driver_start (NULL);
  ww_driver_click ("World");
  g_assert_cmpint (get_canvas_width (), ==, width);
  g_assert_null (ww_driver_find ("Shaded Relief"));
  ww_driver_close ();
}

/* A stand-in for the browser copies the file that it is given. */
static void
test_help (void)
{
  g_autofree char *copy = g_canonicalize_filename ("shown.html", NULL),
                  *command = g_strdup_printf (
                      "sh -c 'cp \"$1\" \"$0.new\" && mv \"$0.new\" \"$0\"' '%s'", copy);
  g_autoptr (GAppInfo) browser =
      g_app_info_create_from_commandline (command, "Browser", G_APP_INFO_CREATE_NONE, NULL);

  g_assert_true (g_app_info_set_as_default_for_type (browser, "text/html", NULL));

  /* The manual is found from where the program is, so this takes the real one. */
  g_autofree char *path = g_build_filename (g_getenv ("WW_BUILD"), "worldwright", NULL);
  g_autoptr (GSubprocess) program = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, path, NULL);

  ww_driver_do ("search --sync --onlyvisible --name ^Worldwright$ windowactivate --sync");
  ww_driver_keys ("F1");
  WW_WAIT_FOR (g_file_test (copy, G_FILE_TEST_EXISTS));
  g_subprocess_force_exit (program);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));

  g_autofree char *manual = ww_test_read (copy);
  g_auto (GStrv) links = g_strsplit (manual, "href=\"", -1);

  ww_assert_contains (manual, "<table>");
  g_assert_cmpuint (g_strv_length (links), >, 20);
  /* It works offline: every link leads within it. */
  for (int i = 1; links[i] != NULL; i++) {
    g_autofree char *id =
        g_strdup_printf ("id=\"%.*s\"", (int) strcspn (links[i] + 1, "\""), links[i] + 1);

    g_assert_cmpint (links[i][0], ==, '#');
    ww_assert_contains (manual, id);
  }
}

static void
test_by_keyboard (void)
{
  ww_driver_launch (NULL);
  ww_driver_do ("mousemove 0 0");

  int id = ww_driver_map ()->locations->next_id;

  ww_driver_keys ("p plus Right Return");
  ww_driver_do ("type Keyhold");
  ww_driver_keys ("Escape");

  WwPoint placed = ww_location_point (ww_table_find (ww_driver_map ()->locations, id));

  g_assert_cmpstr (ww_table_name (ww_driver_map ()->locations, id), ==, "Keyhold");
  g_assert_cmpfloat (placed.x, >, 850);
  ww_driver_keys ("v Return shift+Down");
  g_assert_cmpfloat (ww_location_point (ww_table_find (ww_driver_map ()->locations, id)).y, >,
                     placed.y);
  ww_driver_keys ("Menu");
  ww_driver_keys ("d");
  g_assert_null (ww_table_find (ww_driver_map ()->locations, id));
  ww_driver_close ();
}

static void
test_units (void)
{
  GtkWidget *window = GTK_WIDGET (ww_driver_launch (NULL));
  WwPoint inland = WW_MESH (ww_driver_map ())->sites[ww_test_find_inland (ww_driver_map ())];

  ww_driver_keys ("i ctrl+f");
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
  g_test_add_func ("/desktop/icons", test_icons);
  g_test_add_func ("/desktop/frame", test_frame);
  g_test_add_func ("/desktop/help", test_help);
  g_test_add_func ("/desktop/by-keyboard", test_by_keyboard);
  g_test_add_func ("/desktop/units", test_units);
  g_test_add_func ("/desktop/dark", test_dark);
  g_test_add_func ("/desktop/worlds", test_worlds);
  return ww_test_run ();
}
