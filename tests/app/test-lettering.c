/* The handles of a label, and the panels for its look and for the classes. */
#include "app/tools/ww-label-handles.h"
#include "edit/ww-commands.h"
#include "model/ww-typography.h"
#include "ww-driver.h"

static WwEntityRef named;

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static WwCanvas *
canvas (void)
{
  return WW_CANVAS (ww_driver_find_type ("WwCanvas"));
}

static WwLettering
lettering (void)
{
  return ww_canvas_find_label (canvas (), named)->lettering;
}

static const WwLabelLook *
look (void)
{
  return &((const WwEntity *) ww_map_find_entity (ww_driver_map (), named))->label;
}

static void
launch_with_free_label (void)
{
  g_free (ww_test_cli ("generate -o sea.wwmap --seed sea --ocean --cells 2000", 0));
  ww_driver_launch ("sea.wwmap");

  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  named = (WwEntityRef){ WW_TABLE_LOCATIONS,
                         ww_edit_add_location (map, WW_LOCATION_LABEL, (WwPoint){ 600, 350 }) };
  ww_edit_rename (map, named.table, named.id, "Here Be Dragons");
  ((WwLocation *) ww_map_edit_entity (map, named.table, named.id))->radius = 16;
  ww_session_commit (session (), map, "Add", NULL);
  ww_driver_settle ();
  ww_driver_click_map ((WwPoint){ 600, 350 });
}

static WwHandle
find_handle (WwHandleLook wanted)
{
  g_autoptr (GArray) handles = g_array_new (FALSE, FALSE, sizeof (WwHandle));
  guint i = 0;

  ww_list_label_handles (WW_TOOL (ww_driver_find_type ("WwSelectTool")), ww_driver_map (), named,
                         handles);
  g_assert_cmpuint (handles->len, ==, 3);
  while (g_array_index (handles, WwHandle, i).klass->look != wanted)
    i++;
  return g_array_index (handles, WwHandle, i);
}

/* Drags a handle around the middle of the name, and @growth times as far out. */
static void
swing (WwHandleLook wanted, float degrees, float growth)
{
  WwHandle handle = find_handle (wanted);
  WwBend axes = { .centre = handle.pivot, .angle = -degrees * WW_TAU / 360 };

  ww_driver_drag (handle.at, ww_bend_point (&axes, growth * (handle.at.x - handle.pivot.x),
                                            growth * (handle.at.y - handle.pivot.y)));
}

static void
test_handles (void)
{
  launch_with_free_label ();

  float size = lettering ().size;

  swing (WW_HANDLE_SIZE, 0, 1.5f);
  g_assert_cmpfloat_with_epsilon (lettering ().size, 1.5 * size, 0.05 * size);
  swing (WW_HANDLE_TURN, 40, 3);
  g_assert_cmpfloat_with_epsilon (look ()->angle, 40, 3);
  swing (WW_HANDLE_POINT, -20, 1);
  g_assert_cmpfloat_with_epsilon (look ()->curve, 80, 6);
  g_assert_cmpfloat (lettering ().bend.curvature, >, 0);
  g_assert_cmpfloat (ww_point_distance (lettering ().bend.centre, (WwPoint){ 600, 350 }), <, 0.1);

  ww_driver_keys ("ctrl+z");
  g_assert_true (look ()->curve == WW_AUTOMATIC && look ()->angle != WW_AUTOMATIC);
  ww_driver_keys ("ctrl+z ctrl+z");
  g_assert_true (ww_label_look_is_automatic (look ()));
  ww_driver_close ();
}

static void
test_dragging_only_moves (void)
{
  ww_driver_launch (NULL);

  const WwTable *nations = ww_driver_map ()->nations;

  named = (WwEntityRef){ WW_TABLE_NATIONS, WW_NONE };
  for (int row = 0;
       row < ww_table_count (nations) && (named.id == WW_NONE || lettering ().bend.angle == 0);
       row++)
    named.id = ww_table_id_at (nations, row);

  WwLettering before = lettering ();
  WwPoint from = before.bend.centre, to = ww_point_lerp (from, (WwPoint){ 700, 400 }, 0.3f);

  g_assert_cmpfloat (before.bend.angle, !=, 0);
  ww_driver_drag (from, to);
  g_assert_cmpfloat (ww_point_distance (lettering ().bend.centre, to), <, 4);
  g_assert_cmpfloat_with_epsilon (lettering ().bend.angle, before.bend.angle, 0.002);
  g_assert_cmpfloat_with_epsilon (lettering ().bend.curvature, before.bend.curvature, 0.0002);
  g_assert_cmpfloat_with_epsilon (lettering ().size, before.size, 0.15);
  g_assert_cmpfloat_with_epsilon (lettering ().tracking, before.tracking, 0.1);
  ww_driver_close ();
}

static void
unfold (const char *panel)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (ww_driver_find_type (panel)));

  gtk_expander_set_expanded (
      GTK_EXPANDER (GTK_IS_EXPANDER (child) ? child : gtk_widget_get_last_child (child)), TRUE);
  ww_driver_settle ();
}

static void
test_label_panel (void)
{
  launch_with_free_label ();
  unfold ("WwLabelPanel");
  ww_assert_controls_are_named ();
  ww_driver_choose ("Font", "DejaVu Serif");
  ww_driver_enter ("Lines of Text", "2");
  g_assert_cmpstr (lettering ().text, ==, "Here Be\nDragons");
  g_assert_cmpuint (lettering ().font, ==, ww_font_in_family (WW_FONT_ITALIC, "DejaVu Serif"));

  /* Typing the value that “Auto” stands for fixes it. */
  ww_driver_enter ("Angle (°)", "0");
  g_assert_cmpfloat (look ()->angle, ==, 0);
  ww_driver_click ("Make Automatic");
  g_assert_cmpfloat (look ()->angle, ==, WW_AUTOMATIC);

  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (ww_driver_find ("Halo Colour")),
                              &(GdkRGBA){ 1, 0, 0, 1 });
  ww_driver_settle ();
  g_assert_cmphex (lettering ().halo.color, ==, 0xff0000);

  ww_driver_click ("Reset Lettering");
  g_assert_true (ww_label_look_is_automatic (look ()));
  ww_driver_keys ("ctrl+z");
  g_assert_cmpstr (look ()->font, ==, "DejaVu Serif");
  ww_driver_close ();
}

static void
test_class_panel (void)
{
  launch_with_free_label ();

  float size = lettering ().size;

  ww_driver_click ("Layers");
  ww_driver_click ("Customise");
  ww_driver_click_text ("Fonts");
  ww_driver_choose ("Font", "DejaVu Serif");
  unfold ("WwTypographyPanel");
  ww_driver_choose ("Class of Names", "Free Labels");
  ww_driver_enter ("Size (%)", "150");
  g_assert_cmpuint (lettering ().font, ==, ww_font_in_family (WW_FONT_ITALIC, "DejaVu Serif"));
  g_assert_cmpfloat_with_epsilon (lettering ().size, 1.5 * size, 0.01);
  g_assert_true (ww_label_look_is_automatic (look ()));

  ww_driver_click ("Reset This Class");
  g_assert_cmpfloat (lettering ().size, ==, size);
  g_assert_cmpstr (ww_driver_map ()->typography->looks[WW_LABELS_ALL].font, ==, "DejaVu Serif");
  ww_driver_close ();
}

static void
test_missing_font_on_opening (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  WwTypography *typography = ww_map_edit_part (map, WW_PART_TYPOGRAPHY);

  ww_set_text (&typography->looks[WW_LABELS_SEAS].font, "Elvish Uncial");

  g_autoptr (GBytes) file = ww_test_save (map);

  g_assert_true (g_file_set_contents ("elvish.wwmap", g_bytes_get_data (file, NULL),
                                      (gssize) g_bytes_get_size (file), NULL));
  ww_driver_launch ("elvish.wwmap");
  WW_WAIT_FOR (ww_driver_sees ("“Elvish Uncial” is not installed"));
  ww_driver_keys ("Escape");
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/lettering/handles", test_handles);
  g_test_add_func ("/lettering/dragging-only-moves", test_dragging_only_moves);
  g_test_add_func ("/lettering/label-panel", test_label_panel);
  g_test_add_func ("/lettering/class-panel", test_class_panel);
  g_test_add_func ("/lettering/missing-font-on-opening", test_missing_font_on_opening);
  return ww_test_run ();
}
