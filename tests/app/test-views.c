/* Styles, labels, the isometric and 3D views, and the export dialog. */
#include <glib/gstdio.h>

#include "ww-driver.h"
#include "ww-pictures.h"

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o views.wwmap --seed views --cells 8000", 0));
  ww_driver_launch ("views.wwmap");
}

static WwCanvas *
canvas (void)
{
  return ww_window_get_canvas (ww_driver_window ());
}

static void
test_styles_and_labels (void)
{
  const WwLabel *label = NULL;
  WwPoint sea = { 800, 8 }, p = { 0, 0 };

  launch ();

  guint32 sprite_sheet = ww_driver_color_at (sea);

  ww_driver_click ("Parchment");
  ww_driver_settle ();
  g_assert_cmpint (ww_color_difference (sprite_sheet, ww_driver_color_at (sea)), >, 60);
  ww_driver_click ("Political");
  g_assert_true (ww_driver_map ()->view->style == WW_STYLE_POLITICAL &&
                 ww_view_shows (ww_driver_map ()->view, WW_LAYER_NATION_FILL));
  ww_driver_settle ();

  for (int i = 0; i < 10000 && (label == NULL || label->table != WW_TABLE_NATIONS); i++) {
    int row = i / 100;

    p = (WwPoint){ (float) (400 + i % 100 * 8), (float) (300 + row * 5) };
    label = ww_canvas_pick_label (canvas (), p);
  }
  g_assert_nonnull (label);

  int id = label->id;
  WwPoint middle = label->lettering.bend.centre, to = { middle.x + 30, middle.y + 90 };

  ww_driver_drag (middle, to);
  ww_driver_settle ();
  g_assert_cmpfloat_with_epsilon (
      ((const WwEntity *) ww_table_find (ww_driver_map ()->nations, id))->label_y, to.y, 3);
  g_assert_cmpint (ww_canvas_pick_label (canvas (), to)->id, ==, id);
  ww_driver_click ("Put Label Back");
  ww_driver_settle ();
  g_assert_cmpint (ww_canvas_pick_label (canvas (), middle)->id, ==, id);
  ww_driver_click ("Hide Label");
  ww_driver_settle ();
  label = ww_canvas_pick_label (canvas (), middle);
  g_assert_true (label == NULL || label->table != WW_TABLE_NATIONS);
  ww_driver_close ();
}

static void
export_to (const char *name)
{
  ww_driver_click ("Export…");
  ww_driver_choose_file (name);
  WW_WAIT_FOR (ww_driver_sees (name) && gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
}

static void
test_isometric (void)
{
  launch ();
  ww_driver_click ("Isometric");
  WW_WAIT_FOR (ww_canvas_get_scene (canvas ())->projection == WW_PROJECTION_ISOMETRIC);
  ww_driver_settle ();

  const WwLocation *capital = ww_table_at (ww_driver_map ()->locations, 0);

  ww_driver_point_at (
      ww_scene_project (ww_canvas_get_scene (canvas ()), ww_location_point (capital)));
  WW_WAIT_FOR (ww_driver_sees (capital->entity.name));

  ww_driver_keys ("ctrl+e");
  ww_driver_enter ("Width in Pixels", "700");
  WW_WAIT_FOR (ww_driver_sees ("700 × "));
  export_to ("isometric.png");
  g_free (ww_test_cli ("export views.wwmap -o cli.png --width 700 --isometric", 0));

  g_autoptr (cairo_surface_t) ours = ww_test_load_png ("isometric.png"),
                              theirs = ww_test_load_png ("cli.png");

  g_assert_cmpfloat (ww_test_compare (ours, 0, theirs, 1, 0), ==, 0);
  ww_driver_keys ("b");
  WW_WAIT_FOR (ww_canvas_get_scene (canvas ())->projection == WW_PROJECTION_FLAT);
  ww_driver_close ();
}

static void
test_export_dialog (void)
{
  launch ();
  ww_driver_keys ("plus plus plus plus ctrl+e");
  ww_driver_choose ("Format", "PDF Document");
  ww_driver_choose ("Paper Size", "A3");
  ww_driver_choose ("Poster", "A4 Pages");
  ww_driver_enter ("Dots per Inch", "50");
  WW_WAIT_FOR (ww_driver_sees ("on 2 pages"));
  ww_driver_click ("Visible Part Only");
  ww_assert_controls_are_named ();
  export_to ("part.pdf");

  g_autofree char *text = ww_test_spawn ("pdftotext part.pdf -");

  /* Only a close view lists these. */
  ww_assert_contains (text, "Village");

  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "PNG Picture");
  ww_driver_choose ("Paper Size", "None: Size in Pixels");
  ww_driver_enter ("Width in Pixels", "60000");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("huge.png");
  ww_driver_click ("Cancel");
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_close ();
  g_assert_false (g_file_test ("huge.png", G_FILE_TEST_EXISTS));
}

static void
assert_same_as_command (const char *name, const char *command)
{
  g_free (ww_test_cli (command, 0));

  g_autoptr (cairo_surface_t) ours = ww_test_load_png (name), theirs = ww_test_load_png ("cli.png");

  g_assert_cmpfloat (ww_test_compare (ours, 0, theirs, 1, 0), ==, 0);
}

static void
test_export_again (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("views.wwmap"),
                    other = g_file_new_for_path ("clear.wwmap");

  launch ();
  g_free (ww_test_cli ("export views.wwmap -o clear.wwmap", 0));
  ww_driver_keys ("f");
  ww_driver_click ("Hide All");
  ww_driver_keys ("ctrl+s ctrl+shift+e");
  WW_WAIT_FOR (ww_driver_find ("Format") != NULL);

  /* A world with no regions and no grid has no use for these. */
  g_autoptr (GtkStringList) formats = NULL;

  g_object_get (ww_driver_find ("Format"), "model", &formats, NULL);
  for (guint i = 0; gtk_string_list_get_string (formats, i) != NULL; i++)
    g_assert_false (
        g_regex_match_simple ("Realm|Key|Tile", gtk_string_list_get_string (formats, i), 0, 0));
  ww_driver_enter ("Width in Pixels", "400");
  export_to ("again.png");
  assert_same_as_command ("again.png", "export clear.wwmap -o cli.png --width 400");

  /* The next run remembers it all. */
  ww_driver_close ();
  g_assert_no_errno (g_unlink ("again.png"));
  ww_driver_start (file);
  ww_driver_keys ("ctrl+shift+e");
  WW_WAIT_FOR (ww_driver_sees ("again.png"));
  assert_same_as_command ("again.png", "export clear.wwmap -o cli.png --width 400");
  ww_driver_keys ("ctrl+e");
  WW_WAIT_FOR (ww_driver_sees ("400 × "));
  ww_driver_click ("Shade Unexplored Land");
  export_to ("fogged.png");
  assert_same_as_command ("fogged.png", "export views.wwmap -o cli.png --width 400");
  ww_driver_close ();

  ww_driver_start (other);
  ww_driver_keys ("ctrl+e");
  WW_WAIT_FOR (ww_driver_sees ("3200 × "));
  g_assert_null (ww_driver_find ("Shade Unexplored Land"));
  ww_driver_close ();
}

static cairo_surface_t *
take_screenshot (void)
{
  WW_WAIT_FOR (gtk_widget_is_sensitive (ww_driver_find ("Save Picture…")));
  ww_driver_settle ();
  ww_driver_do ("sleep 1");
  g_free (ww_test_spawn ("import -window root PNG24:screen.png"));
  return ww_test_load_png ("screen.png");
}

static double
share_where (cairo_surface_t *picture, int shift, int other_shift)
{
  int width = cairo_image_surface_get_width (picture),
      height = cairo_image_surface_get_height (picture), count = 0;

  for (int i = 0; i < width * height; i++) {
    guint32 pixel = ww_test_pixel (picture, i % width, i / width);

    count += (int) (pixel >> shift & 0xff) > (int) (pixel >> other_shift & 0xff) + 45;
  }
  return (double) count / width / height;
}

static void
test_3d (void)
{
  launch ();
  ww_driver_keys ("3");

  g_autoptr (cairo_surface_t) first = take_screenshot ();

  /* Green land, and blue water. */
  g_assert_cmpfloat (share_where (first, 8, 0), >, 0.01);
  g_assert_cmpfloat (share_where (first, 0, 16), >, 0.03);
  ww_assert_controls_are_named ();
  ww_driver_drag ((WwPoint){ 600, 500 }, (WwPoint){ 900, 600 });

  g_autoptr (cairo_surface_t) turned = take_screenshot ();

  g_assert_cmpfloat (ww_test_compare (first, 0, turned, 8, 20), >, 0.05);
  gtk_range_set_value (GTK_RANGE (ww_driver_find ("Height")), 3);

  g_autoptr (cairo_surface_t) higher = take_screenshot ();

  g_assert_cmpfloat (ww_test_compare (turned, 0, higher, 8, 20), >, 0.01);
  ww_driver_click ("Parchment");

  g_autoptr (cairo_surface_t) edited = take_screenshot ();

  g_assert_cmpfloat (share_where (edited, 0, 16), <, 0.01);
  ww_driver_click ("Save Picture…");
  ww_driver_choose_file ("model.png");
  WW_WAIT_FOR (ww_driver_sees ("model.png"));

  g_autoptr (cairo_surface_t) saved = ww_test_load_png ("model.png");

  g_assert_cmpint (cairo_image_surface_get_width (saved), ==, 3200);
  g_assert_cmphex (ww_test_pixel (saved, 0, 0), ==, ww_styles[WW_STYLE_PARCHMENT].backdrop);
  g_assert_cmpfloat (share_where (saved, 16, 0), >, 0.03);
  ww_driver_close ();
}

static void
test_without_gl (void)
{
  if (!g_test_subprocess ()) {
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
    g_setenv ("GDK_DISABLE", "gl", TRUE);
    g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed ();
    return;
  }
  launch ();
  ww_driver_keys ("3");
  WW_WAIT_FOR (ww_driver_sees ("3D Needs OpenGL"));
  ww_driver_click ("Show Isometric View");
  WW_WAIT_FOR (ww_canvas_get_scene (canvas ())->projection == WW_PROJECTION_ISOMETRIC);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/views/styles-and-labels", test_styles_and_labels);
  g_test_add_func ("/views/isometric", test_isometric);
  g_test_add_func ("/views/export-dialog", test_export_dialog);
  g_test_add_func ("/views/export-again", test_export_again);
  g_test_add_func ("/views/3d", test_3d);
  g_test_add_func ("/views/without-gl", test_without_gl);
  return ww_test_run ();
}
