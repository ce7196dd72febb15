/* Symbols, stamps, the user's own pictures, lines, zones and journeys in the window. */
#include "analyse/ww-journey.h"
#include "model/ww-asset.h"
#include "model/ww-stamp.h"
#include "ww-driver.h"
#include "ww-pictures.h"

static void
launch_sea (void)
{
  g_free (ww_test_cli ("generate -o sea.wwmap --ocean --seed sea --cells 2000", 0));
  ww_driver_launch ("sea.wwmap");
}

static const WwStamp *
get_stamp (int row)
{
  return ww_table_at (ww_driver_map ()->stamps, row);
}

static const WwShape *
get_shape (int row)
{
  return ww_table_at (ww_driver_map ()->shapes, row);
}

static int
count_points (int row)
{
  int count;

  ww_shape_get_points (get_shape (row), &count);
  return count;
}

static void
choose_symbol (const char *words)
{
  ww_driver_click ("Symbol");
  WW_WAIT_FOR (ww_driver_find ("Search Symbols") != NULL);
  ww_assert_controls_are_named ();
  ww_driver_do ("type %s", words);
  ww_driver_keys ("Return");
}

static void
double_click (WwPoint p)
{
  ww_driver_point_at (p);
  ww_driver_do ("click --repeat 2 --delay 40 1");
}

static void
test_stamps (void)
{
  launch_sea ();
  ww_driver_keys ("s");
  choose_symbol ("serpent");
  ww_driver_click_map ((WwPoint){ 800, 500 });
  g_assert_cmpstr (get_stamp (0)->symbol, ==, "sea-serpent");

  ww_driver_drag ((WwPoint){ 840, 540 }, (WwPoint){ 900, 600 });
  g_assert_cmpint (ww_table_count (ww_driver_map ()->stamps), ==, 1);
  g_assert_cmpfloat_with_epsilon (get_stamp (0)->size, 200, 8);

  float stalk =
      22 / (float) ww_canvas_get_camera (WW_CANVAS (ww_driver_find_type ("WwCanvas")))->zoom;

  ww_driver_drag ((WwPoint){ 800, 500 - (float) get_stamp (0)->size / 2 - stalk },
                  (WwPoint){ 1100, 500 });
  g_assert_cmpfloat_with_epsilon (get_stamp (0)->angle, 90, 3);
  ww_driver_keys ("v");
  ww_driver_drag ((WwPoint){ 800, 500 }, (WwPoint){ 600, 400 });
  g_assert_cmpfloat_with_epsilon (get_stamp (0)->x, 600, 4);
  ww_driver_click ("Mirrored");
  g_assert_true (get_stamp (0)->mirrored);
  ww_driver_click ("Bring to Front");
  g_assert_cmpint (get_stamp (0)->order, >, 0);

  ww_driver_keys ("s");
  ww_driver_drag ((WwPoint){ 400, 750 }, (WwPoint){ 1200, 750 });
  g_assert_cmpint (ww_table_count (ww_driver_map ()->stamps), >, 10);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->stamps), ==, 1);
  ww_driver_close ();
}

static void
test_location_symbol (void)
{
  launch_sea ();
  ww_driver_keys ("p");
  choose_symbol ("lighthouse");
  ww_driver_click_map ((WwPoint){ 800, 500 });
  g_assert_cmpstr (((const WwLocation *) ww_table_at (ww_driver_map ()->locations, 0))->symbol, ==,
                   "lighthouse");
  ww_driver_keys ("Escape");
  ww_driver_click ("Select");
  ww_driver_click_map ((WwPoint){ 800, 500 });
  choose_symbol ("wreck");
  g_assert_cmpstr (((const WwLocation *) ww_table_at (ww_driver_map ()->locations, 0))->symbol, ==,
                   "wreck");
  ww_driver_close ();
}

static void
test_own_picture (void)
{
  ww_test_write ("seal.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path "
                             "d='M0 0h9v9H0z' fill='#f0f'/></svg>");
  ww_test_write (
      "loop.svg",
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><use id='a' href='#a'/></svg>");
  launch_sea ();
  ww_driver_keys ("s");
  ww_driver_click ("Symbol");
  ww_driver_click ("Add Your Own Picture…");
  ww_driver_choose_file ("seal.svg");
  WW_WAIT_FOR (ww_driver_find ("Remove This Picture") != NULL);
  ww_driver_click_map ((WwPoint){ 800, 500 });
  g_assert_cmpint (ww_color_difference (ww_driver_color_at ((WwPoint){ 815, 515 }), 0xff00ff), <,
                   8);
  ww_driver_choose ("Use the Picture For", "For Trees");
  g_assert_cmpint (((const WwAsset *) ww_table_at (ww_driver_map ()->assets, 0))->role, ==,
                   WW_ASSET_TREE);
  ww_driver_click ("Remove This Picture");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->stamps), ==, 0);

  ww_driver_click ("Symbol");
  ww_driver_click ("Add Your Own Picture…");
  ww_driver_choose_file ("loop.svg");
  WW_WAIT_FOR (ww_driver_sees ("refers to itself"));
  g_assert_cmpint (ww_table_count (ww_driver_map ()->assets), ==, 0);
  ww_driver_keys ("Escape");
  ww_driver_close ();
}

static void
test_shapes (void)
{
  launch_sea ();
  ww_driver_keys ("a");
  ww_driver_choose ("What to Draw", "Zone");
  ww_driver_lasso ((WwRect){ 900, 300, 1200, 600 });
  ww_driver_do ("type Doldrums");
  ww_driver_keys ("Return");
  g_assert_cmpstr (get_shape (0)->entity.name, ==, "Doldrums");
  g_assert_true (ww_shape_is_filled (get_shape (0)));
  ww_driver_choose ("Filling", "Solid");
  g_assert_cmpint (ww_color_difference (ww_driver_color_at ((WwPoint){ 1000, 560 }),
                                        ww_styles[WW_STYLE_ATLAS].accent),
                   <, 8);

  ww_driver_choose ("What to Draw", "Journey");
  ww_driver_click_map ((WwPoint){ 300, 300 });
  ww_driver_click_map ((WwPoint){ 500, 600 });
  double_click ((WwPoint){ 700, 300 });
  g_assert_cmpint (get_shape (1)->kind, ==, WW_SHAPE_JOURNEY);
  g_assert_cmpint (count_points (1), ==, 3);

  ww_driver_click_map ((WwPoint){ 500, 600 });
  g_assert_true (ww_driver_sees ("days, "));
  ww_driver_enter ("Travelled in a Day", "3000");
  g_assert_true (ww_driver_sees ("½ day, "));
  ww_driver_drag (ww_shape_get_middle (get_shape (1), 0), (WwPoint){ 250, 600 });
  g_assert_cmpint (count_points (1), ==, 4);
  double_click ((WwPoint){ 250, 600 });
  g_assert_cmpint (count_points (1), ==, 3);
  ww_driver_close ();
}

static void
test_keep_route (void)
{
  g_autoptr (WwMap) island = ww_test_island ();
  g_autoptr (GBytes) file = ww_test_save (island);

  ww_test_write_bytes ("island.wwmap", file);
  ww_driver_launch ("island.wwmap");
  ww_driver_keys ("r");
  ww_driver_click_map ((WwPoint){ 450, 400 });
  ww_driver_click_map ((WwPoint){ 800, 650 });
  ww_driver_click_map ((WwPoint){ 1150, 400 });
  WW_WAIT_FOR (gtk_widget_is_sensitive (ww_driver_find ("Keep as Journey")));
  ww_driver_click ("Keep as Journey");

  g_autoptr (GArray) legs = ww_shape_list_legs (ww_driver_map (), get_shape (0));

  g_assert_cmpuint (legs->len, ==, 2);
  ww_driver_close ();
}

static void
test_a_trap_begins_hidden (void)
{
  launch_sea ();
  ww_driver_keys ("s");
  choose_symbol ("spikes");
  ww_driver_click_map ((WwPoint){ 800, 500 });
  g_assert_cmpstr (get_stamp (0)->symbol, ==, "trap");
  g_assert_false (get_stamp (0)->known);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/decorating/stamps", test_stamps);
  g_test_add_func ("/decorating/location-symbol", test_location_symbol);
  g_test_add_func ("/decorating/own-picture", test_own_picture);
  g_test_add_func ("/decorating/shapes", test_shapes);
  g_test_add_func ("/decorating/keep-route", test_keep_route);
  g_test_add_func ("/decorating/a-trap-begins-hidden", test_a_trap_begins_hidden);
  return ww_test_run ();
}
