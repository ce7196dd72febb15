/* What the window shows after a restart. */
#include <glib/gstdio.h>

#include "app/util/ww-preferences.h"
#include "ww-driver.h"

static WwSession *
get_session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static WwRect
get_visible_area (void)
{
  return ww_canvas_get_visible_rect (ww_window_get_canvas (ww_driver_window ()));
}

static void
restart (void)
{
  ww_driver_close ();
  ww_driver_start (NULL);
}

static void
save_generated_world (const char *name)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("g ctrl+s");
  ww_driver_choose_file (name);
  WW_WAIT_FOR (ww_session_owns_file (get_session ()));
}

static void
test_where_it_was_left (void)
{
  save_generated_world ("left.wwmap");

  WwRect whole = get_visible_area ();

  ww_driver_point_at ((WwPoint){ 500, 300 });
  ww_driver_do ("click --repeat 5 4");

  WwRect before = get_visible_area ();

  g_assert_cmpfloat (before.x1 - before.x0, <, whole.x1 - whole.x0);
  for (int round = 0; round < 2; round++) {
    restart ();

    WwRect after = get_visible_area ();

    g_assert_true (ww_session_owns_file (get_session ()));
    g_assert_true (ww_view_shows (ww_driver_map ()->view, WW_LAYER_GRID));
    g_assert_false (ww_document_is_modified (ww_session_get_document (get_session ())));
    g_assert_cmpfloat_with_epsilon (after.x0, before.x0, 2);
    g_assert_cmpfloat_with_epsilon (after.y0, before.y0, 2);
    g_assert_cmpfloat_with_epsilon (after.x1, before.x1, 2);
  }
  ww_driver_close ();
}

static void
test_imported_map (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("coast.json", text);
  ww_driver_launch ("coast.json");
  ww_session_choose_map (get_session (),
                         ww_snapshot_at (ww_session_get_snapshot (get_session ()), 1)->info->id);
  restart ();
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Underhall");
  g_assert_false (ww_session_owns_file (get_session ()));
  ww_driver_close ();
}

/* The world that stands in must not pass for the one that was saved. */
static void
test_file_has_gone (void)
{
  save_generated_world ("window.wwmap");
  ww_driver_close ();
  g_assert_no_errno (g_unlink ("window.wwmap"));
  ww_driver_start (NULL);
  g_assert_true (ww_driver_sees ("Could Not Reopen the Last Map"));
  ww_driver_click ("Close");
  g_assert_null (ww_session_get_file (get_session ()));
  g_assert_cmpstr (ww_driver_map ()->info->name, !=, "window");
  restart ();
  g_assert_false (ww_driver_sees ("Could Not Reopen the Last Map"));
  ww_driver_close ();
}

static void
test_newer_world_wins (void)
{
  g_autoptr (WwSettings) settings = ww_test_settings ("newer", WW_PRESET_BALANCED, 2000);

  save_generated_world ("older.wwmap");
  ww_preferences_remember (WW_PART_SETTINGS, settings);
  ww_session_generate (get_session (), settings, FALSE);
  restart ();
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "newer");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/start/where-it-was-left", test_where_it_was_left);
  g_test_add_func ("/start/imported-map", test_imported_map);
  g_test_add_func ("/start/file-has-gone", test_file_has_gone);
  g_test_add_func ("/start/newer-world-wins", test_newer_world_wins);
  return ww_test_run ();
}
