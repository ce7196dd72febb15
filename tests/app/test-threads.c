/* Painting, drawing, saving and drafting at once, for ThreadSanitizer to watch. */
#include "ww-driver.h"

static void
activate (const char *action, const char *target)
{
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
}

static gboolean
meddle (gpointer data)
{
  static const char *const actions[][2] = {
    { "save" },           { "zoom-in" },  { "style", "parchment" }, { "layer-grid" },
    { "save" },           { "zoom-out" }, { "style", "political" }, { "layer-hex-crawl" },
    { "style", "atlas" },
  };
  int *turn = data, row = (*turn)++ % (int) G_N_ELEMENTS (actions);

  activate (actions[row][0], actions[row][1]);
  return G_SOURCE_CONTINUE;
}

static void
test_all_at_once (void)
{
  g_autoptr (WwMap) world = ww_test_world ("threads", WW_PRESET_BALANCED, 6000);
  g_autoptr (GBytes) file = ww_test_save (world);
  int turn = 0;

  ww_test_write_bytes ("busy.wwmap", file);
  ww_driver_launch ("busy.wwmap");
  ww_driver_keys ("b");
  for (int stroke = 0; stroke < 4; stroke++) {
    g_autofree char *drag = g_strdup_printf ("xdotool mousemove 500 %d mousedown 1 sleep 0.3 "
                                             "mousemove 600 500 sleep 0.3 mousemove 700 400 "
                                             "sleep 0.3 mousemove 800 550 sleep 0.3 mouseup 1",
                                             400 + 60 * stroke);
    g_auto (GStrv) argv = g_strsplit (drag, " ", -1);
    g_autoptr (GSubprocess) pointer =
        g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);
    guint timer = g_timeout_add (150, meddle, &turn);

    WW_WAIT_FOR (g_subprocess_get_identifier (pointer) == NULL);
    g_source_remove (timer);
    ww_driver_settle ();
  }
  activate ("save", NULL);
  ww_driver_settle ();

  g_autoptr (WwMap) saved = ww_test_open ("busy.wwmap");

  g_assert_true (ww_terrain_is_edited (ww_map_get_terrain (saved)));
  ww_assert_same_file (saved, ww_driver_map ());
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/threads/all-at-once", test_all_at_once);
  return ww_test_run ();
}
