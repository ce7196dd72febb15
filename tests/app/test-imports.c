/* Pictures in the window: as height map, picture and backdrop. */
#include "ww-driver.h"
#include "ww-pictures.h"

static int
count_land (void)
{
  int count = 0;

  WW_FOR_EACH_CELL (cell, ww_driver_map ())
    count += ww_terrain_is_land (ww_map_get_terrain (ww_driver_map ()), cell);
  return count;
}

static void
open_picture (const char *name)
{
  ww_driver_keys ("ctrl+o");
  ww_driver_choose_file (name);
  WW_WAIT_FOR (ww_driver_find ("Create") != NULL &&
               gtk_widget_is_sensitive (ww_driver_find ("Create")));
}

static void
create (void)
{
  ww_driver_click ("Create");
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_settle ();
}

static void
test_height_map (void)
{
  g_free (ww_test_spawn ("convert -size 200x200 radial-gradient:white-black cone.png"));
  ww_driver_launch (NULL);
  open_picture ("cone.png");
  ww_assert_controls_are_named ();
  ww_driver_click ("Sea Level");
  create ();
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "cone");
  g_assert_cmpfloat (ww_driver_map ()->info->width, ==, ww_driver_map ()->info->height);

  int at_half = count_land ();

  g_assert_cmpfloat_with_epsilon (at_half / 8000., G_PI / 16, 0.03);
  open_picture ("cone.png");
  ww_driver_click ("Sea Level");
  ww_driver_keys ("Page_Down Page_Down Page_Down");
  create ();
  g_assert_cmpint (ABS (count_land () - at_half), >, at_half / 3);
  ww_driver_close ();
}

static void
test_overlay_and_backdrop (void)
{
  WwPoint middle = { 700, 420 };

  g_free (ww_test_spawn ("convert -size 320x200 xc:magenta sketch.jpg"));
  ww_driver_launch (NULL);

  guint32 bare = ww_driver_color_at (middle);

  ww_driver_click ("Main Menu");
  ww_driver_keys ("m");
  ww_driver_keys ("p");
  ww_driver_choose_file ("sketch.jpg");
  ww_driver_enter ("Opacity", "1");
  ww_assert_controls_are_named ();
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (middle), 0xff00ff), <, 70);
  ww_driver_click ("Remove Picture");
  g_assert_cmphex (ww_driver_color_at (middle), ==, bare);
  ww_driver_keys ("ctrl+z ctrl+z ctrl+z");

  open_picture ("sketch.jpg");
  ww_driver_click ("Backdrop");
  create ();
  g_assert_cmpint (ww_driver_map ()->ground.kind, ==, WW_GROUND_BLANK);
  g_assert_cmpint (ww_color_difference (ww_driver_color_at ((WwPoint){ 50, 50 }), 0xff00ff), <, 5);
  ww_driver_keys ("g p");
  ww_driver_click_map ((WwPoint){ 200, 100 });
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, 1);
  g_assert_nonnull (ww_canvas_get_scene (ww_window_get_canvas (ww_driver_window ()))->grid);
  ww_driver_close ();
}

static void
test_sketch (void)
{
  g_free (ww_test_spawn ("convert -size 200x400 xc:magenta isle.jpg"));
  ww_driver_launch (NULL);
  open_picture ("isle.jpg");
  create ();

  const WwMap *sea = ww_driver_map ();

  g_assert_cmpint (sea->info->origin, ==, WW_ORIGIN_OCEAN);
  g_assert_cmpfloat (sea->info->height, ==, 2 * sea->info->width);
  g_assert_true (sea->picture->data != NULL && !sea->picture->known);
  g_assert_cmpfloat (sea->settings->latitude_south, >, 40);
  ww_driver_lasso ((WwRect){ 200, 500, 600, 1100 });
  g_assert_cmpint (count_land (), >, 1000);
  ww_driver_click ("Show Sketch");
  g_assert_false (ww_view_shows (ww_driver_map ()->view, WW_LAYER_PICTURE));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/imports/height-map", test_height_map);
  g_test_add_func ("/imports/overlay-and-backdrop", test_overlay_and_backdrop);
  g_test_add_func ("/imports/sketch", test_sketch);
  return ww_test_run ();
}
