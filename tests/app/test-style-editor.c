/* Changing a style in the window, and its files. */
#include "model/ww-style-settings.h"
#include "ww-driver.h"
#include "ww-pictures.h"

static const WwPoint open_sea = { 800, 8 };

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o styled.wwmap --seed views --cells 4000", 0));
  ww_driver_launch ("styled.wwmap");
  g_assert_false (ww_driver_sees ("Pens"));
  ww_driver_click ("Customise");
}

static void
test_slider_is_one_step (void)
{
  launch ();
  g_assert_false (ww_driver_sees ("Mountains and Trees"));
  ww_driver_click ("Ink");
  ww_driver_settle ();
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (open_sea), 0xffffff), <, 40);
  g_assert_false (ww_driver_sees ("Sea and Land"));
  ww_driver_click_text ("Mountains and Trees");
  ww_driver_settle ();
  ww_assert_controls_are_named ();

  GtkWidget *slider = ww_driver_find_type ("GtkScale");

  for (int step = 4; step <= 9; step++) {
    g_autofree char *move = ww_driver_describe_move (
        slider, gtk_widget_get_width (slider) * step / 10., gtk_widget_get_height (slider) / 4.);

    ww_driver_do ("%s%s", move, step == 4 ? " mousedown 1" : "");
  }
  ww_driver_do ("mouseup 1");
  g_assert_cmpfloat (ww_driver_map ()->style->mountain_size, >, 1.5);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpfloat (ww_driver_map ()->style->mountain_size, ==, 1);
  g_assert_cmpint (ww_driver_map ()->view->style, ==, WW_STYLE_INK);
  ww_driver_close ();
}

static void
test_colour (void)
{
  launch ();
  ww_driver_click_text ("Sea and Land");
  ww_driver_settle ();

  guint32 usual = ww_driver_color_at (open_sea);

  ww_driver_click ("Sea");
  WW_WAIT_FOR (ww_driver_find_type ("GtkColorChooserDialog") != NULL);
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (ww_driver_find_type ("GtkColorChooserDialog")),
                              &(GdkRGBA){ 1, 0, 0, 1 });
  gtk_dialog_response (GTK_DIALOG (ww_driver_find_type ("GtkColorChooserDialog")), GTK_RESPONSE_OK);
  WW_WAIT_FOR (ww_driver_map ()->style->sea_color == 0xff0000);
  ww_driver_settle ();
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (open_sea), usual), >, 100);
  ww_driver_click ("Use the Style’s Colour");
  ww_driver_settle ();
  g_assert_cmphex (ww_driver_color_at (open_sea), ==, usual);
  ww_driver_close ();
}

static void
test_load_save_and_reset (void)
{
  ww_test_write ("red.wwstyle", "{\"format\":\"worldwright-style\",\"version\":1,\"base\":"
                                "\"political\",\"style\":{\"sea_color\":\"#d04030\"}}");
  ww_test_write ("self.wwstyle",
                 "{\"format\":\"worldwright-style\",\"version\":1,\"base\":\"self.wwstyle\"}");
  launch ();
  ww_driver_click ("Load…");
  ww_driver_choose_file ("red.wwstyle");
  WW_WAIT_FOR (ww_driver_map ()->view->style == WW_STYLE_POLITICAL);
  ww_driver_settle ();
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (open_sea), 0xd04030), <, 60);

  ww_driver_click ("Save…");
  ww_driver_choose_file ("again.wwstyle");
  WW_WAIT_FOR (g_file_test ("again.wwstyle", G_FILE_TEST_EXISTS));

  g_autofree char *saved = ww_test_read ("again.wwstyle");

  ww_assert_contains (saved, "#d04030");
  ww_driver_click ("Reset");
  ww_driver_settle ();
  g_assert_true (ww_record_is_initial (ww_driver_map ()->style));
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (open_sea), 0xd04030), >, 100);

  ww_driver_click ("Load…");
  ww_driver_choose_file ("self.wwstyle");
  WW_WAIT_FOR (ww_driver_sees ("not on itself"));
  ww_driver_keys ("Escape");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/style-editor/slider-is-one-step", test_slider_is_one_step);
  g_test_add_func ("/style-editor/colour", test_colour);
  g_test_add_func ("/style-editor/load-save-and-reset", test_load_save_and_reset);
  return ww_test_run ();
}
