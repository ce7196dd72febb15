/* The tools and the sidebar, by pointer and keys. */
#include "ww-driver.h"

#include "model/ww-entity-class.h"

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static const WwCamera *
camera (void)
{
  return ww_canvas_get_camera (ww_window_get_canvas (ww_driver_window ()));
}

static const char *
undo_name (void)
{
  return ww_document_get_undo_name (ww_session_get_document (session ()));
}

static WwPoint
inland (void)
{
  return WW_MESH (ww_driver_map ())->sites[ww_test_find_inland (ww_driver_map ())];
}

static WwPoint
capital (int nation)
{
  return ww_location_point (ww_table_find (
      ww_driver_map ()->locations,
      ((const WwArea *) ww_table_find (ww_driver_map ()->nations, nation))->capital));
}

static void
test_pan_and_zoom (void)
{
  ww_driver_launch (NULL);

  WwCamera fitted = *camera ();
  WwPoint p = { 500, 400 };
  graphene_point_t before = ww_camera_to_widget (&fitted, p);

  ww_driver_point_at (p);
  ww_driver_do ("click --repeat 3 4");
  g_assert_cmpfloat (camera ()->zoom, >, 1.5 * fitted.zoom);
  g_assert_cmpfloat_with_epsilon (ww_camera_to_widget (camera (), p).x, before.x, 2);

  ww_driver_keys ("b");
  ww_driver_do ("mousedown 2 mousemove_relative 40 0 mouseup 2");
  ww_driver_do ("keydown space");
  ww_driver_do ("mousedown 1 mousemove_relative 30 0 mouseup 1");
  ww_driver_do ("keyup space");
  g_assert_cmpfloat_with_epsilon (ww_camera_to_widget (camera (), p).x, before.x + 70, 2);
  g_assert_null (undo_name ());
  ww_driver_keys ("0");
  g_assert_cmpfloat (camera ()->zoom, ==, fitted.zoom);
  ww_driver_close ();
}

static void
test_preview_and_escape (void)
{
  ww_driver_launch (NULL);

  WwPoint p = inland ();
  guint32 before = ww_driver_color_at (p);

  ww_driver_keys ("b");
  ww_driver_click ("Lake");
  ww_driver_point_at (p);
  ww_driver_keys ("bracketright bracketright bracketleft");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (ww_driver_find ("Brush Width"))), ==,
                   "200 km");
  ww_driver_do ("mousedown 1");
  g_assert_true (ww_terrain_is_lake (ww_map_get_terrain (ww_session_get_shown_map (session ())),
                                     ww_mesh_find_cell (WW_MESH (ww_driver_map ()), p)));
  ww_driver_keys ("Escape");
  ww_driver_do ("mousemove_relative 30 0 mouseup 1 mousemove_relative 200 0");
  g_assert_null (undo_name ());
  g_assert_cmphex (ww_driver_color_at (p), ==, before);

  ww_driver_click_map (capital (0));
  g_assert_cmpstr (undo_name (), ==, "Paint Landform");
  ww_driver_keys ("alt+6");
  g_assert_true (ww_driver_sees ("is under water"));
  ww_driver_keys ("alt+5");
  ww_driver_click ("Clear All Edits");
  g_assert_false (ww_terrain_is_edited (ww_map_get_terrain (ww_driver_map ())));
  ww_driver_close ();
}

static gboolean
release_button (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  g_free (ww_test_spawn ("xdotool mouseup 1"));
  return FALSE;
}

/* GTK asks for the pointer's state as the next frame begins. A hook runs just before that. */
static void
release_after_layout (GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, release_after_layout, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK), 0,
                              release_button, NULL, NULL);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
}

static void
test_release_during_layout (void)
{
  GtkWidget *canvas = GTK_WIDGET (ww_window_get_canvas (ww_driver_launch (NULL)));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (canvas);

  ww_driver_keys ("b");
  ww_driver_point_at (inland ());
  ww_driver_do ("mousedown 1");
  g_signal_connect (clock, "layout", G_CALLBACK (release_after_layout), NULL);
  gtk_widget_queue_resize (canvas);
  ww_driver_settle ();
  ww_driver_settle ();
  g_assert_cmpstr (undo_name (), ==, "Paint Landform");
  ww_driver_close ();
}

static void
test_click_where_a_list_was (void)
{
  ww_driver_launch (NULL);

  int count = ww_table_count (ww_driver_map ()->locations);

  ww_driver_keys ("p");
  ww_driver_click ("Kind of Location");
  ww_driver_do ("mousemove_relative 0 220");
  ww_driver_do ("click 1");
  ww_driver_do ("mousemove_relative 30 30");
  ww_driver_do ("click 1");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, count + 1);
  ww_driver_close ();
}

static void
test_locations (void)
{
  ww_driver_launch (NULL);

  int count = ww_table_count (ww_driver_map ()->locations),
      id = ww_driver_map ()->locations->next_id;

  ww_driver_keys ("p");
  ww_driver_click_map ((WwPoint){ 60, 60 });
  ww_assert_controls_are_named ();
  ww_driver_enter ("Name", "<b>Big & bad %s");
  ww_driver_enter ("Description", "A gap");
  ww_driver_click ("Select");
  ww_driver_drag ((WwPoint){ 60, 60 }, (WwPoint){ 160, 90 });

  const WwLocation *location = ww_table_find (ww_driver_map ()->locations, id);

  g_assert_cmpstr (location->entity.name, ==, "<b>Big & bad %s");
  g_assert_cmpfloat (ww_point_distance (ww_location_point (location), (WwPoint){ 160, 90 }), <, 4);
  g_assert_true (ww_driver_sees ("<b>Big & bad %s") && ww_driver_sees ("A gap"));

  ww_driver_keys ("ctrl+d");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, count + 2);
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, count + 1);
  g_assert_true (ww_driver_sees ("Deleted “<b>Big & bad %s”"));

  ww_driver_keys ("ctrl+f");
  ww_driver_enter ("Search Names and Notes", "bad");
  g_assert_cmpint (ww_viewer_get_selection (ww_driver_viewer ()).id, ==, id);
  ww_driver_close ();
}

static void
test_nations (void)
{
  ww_driver_launch (NULL);

  g_autoptr (WwMap) first = ww_map_ref (ww_driver_map ());
  WwPoint p = capital (0);

  ww_driver_keys ("alt+3");
  ww_driver_choose ("What to List", "Nations");
  ww_driver_click (ww_table_name (first->nations, 1));
  ww_driver_click ("Show Details");
  WW_WAIT_FOR (ww_driver_sees ("Landforms") && ww_driver_sees ("Provinces"));
  ww_assert_controls_are_named ();
  ww_driver_click ("Roll a New Name");
  g_assert_cmpstr (ww_table_name (ww_driver_map ()->nations, 1), !=,
                   ww_table_name (first->nations, 1));

  ww_driver_click ("Paint Land");
  ww_driver_click ("Fit to Window");
  ww_driver_click_map (p);
  g_assert_cmpint (
      ww_map_get_owner (ww_driver_map (), WW_TABLE_NATIONS, ww_mesh_find_cell (WW_MESH (first), p)),
      ==, 1);
  ww_driver_choose ("Merge Into", ww_table_name (first->nations, 2));
  g_assert_cmpint (
      ww_map_get_owner (ww_driver_map (), WW_TABLE_NATIONS, ww_mesh_find_cell (WW_MESH (first), p)),
      ==, 2);

  ww_driver_click ("Back");
  ww_driver_click ("Add");
  ww_driver_click_map (p);
  g_assert_cmpint (
      ww_map_get_owner (ww_driver_map (), WW_TABLE_NATIONS, ww_mesh_find_cell (WW_MESH (first), p)),
      ==, first->nations->next_id);
  ww_driver_keys ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  ww_assert_same_file (first, ww_driver_map ());
  ww_driver_close ();
}

static gboolean
has_location (const char *name)
{
  const WwTable *locations = ww_driver_map ()->locations;

  for (int i = 0; i < ww_table_count (locations); i++)
    if (g_strcmp0 (((const WwEntity *) ww_table_at (locations, i))->name, name) == 0)
      return TRUE;
  return FALSE;
}

static void
test_populate (void)
{
  ww_driver_launch (NULL);
  ww_driver_click_map (capital (0));
  ww_driver_keys ("F2");
  ww_driver_do ("type 'Big Ford'");
  ww_driver_keys ("Return");

  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());

  ww_driver_keys ("alt+5");
  ww_driver_click ("Populate");
  for (int i = 0; i < ww_table_count (before->locations); i++)
    g_assert_true (has_location (((const WwEntity *) ww_table_at (before->locations, i))->name));

  ww_driver_click ("Main Menu");
  ww_driver_keys ("m");
  ww_driver_keys ("n");
  g_assert_cmpstr (undo_name (), ==, "Populate Anew");
  g_assert_true (has_location ("Big Ford"));
  ww_driver_close ();
}

static void
test_routes_and_roads (void)
{
  ww_driver_launch (NULL);

  int roads = ww_table_count (ww_driver_map ()->roads);

  ww_driver_keys ("m");
  ww_driver_drag ((WwPoint){ 100, 100 }, (WwPoint){ 400, 500 });
  g_assert_true (ww_driver_sees ("miles"));

  ww_driver_keys ("r");
  ww_driver_click ("Ships");
  ww_driver_click_map (capital (0));
  ww_driver_click_map (capital (1));
  WW_WAIT_FOR (ww_driver_sees ("On Foot"));
  ww_driver_click ("Keep as Road");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->roads), >, roads);
  g_assert_true (ww_driver_has_focus ("Name"));
  ww_driver_keys ("Escape");

  roads = ww_table_count (ww_driver_map ()->roads);
  ww_driver_keys ("d");
  ww_driver_drag ((WwPoint){ 100, 100 }, (WwPoint){ 300, 150 });
  g_assert_cmpint (ww_table_count (ww_driver_map ()->roads), ==, roads + 1);
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->roads), ==, roads);
  ww_driver_close ();
}

static void
test_world_settings (void)
{
  ww_driver_launch (NULL);

  g_autoptr (WwMap) first = ww_map_ref (ww_driver_map ());
  WwPoint p = inland ();

  ww_driver_keys ("alt+5");
  ww_driver_click_text ("More Settings");
  ww_driver_enter ("Temperature Offset (°C)", "5");
  WW_WAIT_FOR (ww_driver_map ()->settings->temperature_offset == 5);
  g_assert_true (ww_driver_map ()->nations == first->nations);

  ww_driver_enter ("Nations", "4");
  ww_driver_click ("Replace");
  WW_WAIT_FOR (ww_table_count (ww_driver_map ()->nations) == 4);

  ww_driver_click ("Paint");
  ww_driver_click_map (p);
  ww_driver_click ("World");
  ww_driver_click ("Roll a New Seed");
  ww_driver_click ("Keep");
  WW_WAIT_FOR (WW_MESH (ww_driver_map ()) != WW_MESH (first));
  g_assert_true (ww_terrain_is_edited (ww_map_get_terrain (ww_driver_map ())));
  for (int step = 0; step < 4; step++)
    ww_driver_click ("Undo");
  ww_assert_same_file (first, ww_driver_map ());
  ww_driver_close ();
}

static void
test_push_border (void)
{
  ww_driver_launch (NULL);

  WwPoint from = capital (0), to = capital (1);

  ww_driver_keys ("n");
  ww_driver_drag ((WwPoint){ 5, 5 }, to);
  g_assert_null (undo_name ());
  ww_driver_drag (from, to);
  g_assert_cmpint (ww_map_get_owner (ww_driver_map (), WW_TABLE_NATIONS,
                                     ww_mesh_find_cell (WW_MESH (ww_driver_map ()), to)),
                   ==, 0);
  ww_driver_close ();
}

static void
test_select_and_rename (void)
{
  GtkWidget *canvas = GTK_WIDGET (ww_window_get_canvas (ww_driver_launch (NULL)));
  int width = gtk_widget_get_width (canvas);

  ww_driver_click_map (capital (0));
  g_assert_cmpint (gtk_widget_get_width (canvas), ==, width);
  ww_driver_keys ("F2");
  ww_driver_do ("type 'Big Ford'");
  ww_driver_keys ("Return");
  g_assert_cmpstr (((const WwEntity *) ww_viewer_get_selected (ww_driver_viewer ()))->name, ==,
                   "Big Ford");

  /* The tooltip does not stay on behind a dialog. */
  ww_driver_point_at (inland ());
  g_assert_true (ww_driver_sees ("Elevation"));
  ww_driver_keys ("ctrl+e");
  WW_WAIT_FOR (!ww_driver_sees ("Elevation"));
  ww_driver_close ();
}

static void
test_reshaping_a_road (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("d");
  ww_driver_drag ((WwPoint){ 100, 300 }, (WwPoint){ 500, 350 });
  ww_driver_keys ("Escape");
  ww_driver_keys ("v");

  int row = ww_table_count (ww_driver_map ()->roads) - 1, count;
  const WwPoint *points = ww_road_get_points (ww_table_at (ww_driver_map ()->roads, row), &count);
  WwPoint start = points[0], end = points[count - 1], moved = { end.x, end.y + 100 };

  ww_viewer_select (ww_driver_viewer (), WW_TABLE_ROADS,
                    ww_table_id_at (ww_driver_map ()->roads, row));
  ww_driver_settle ();
  ww_driver_drag (end, moved);
  points = ww_road_get_points (ww_table_at (ww_driver_map ()->roads, row), &count);
  g_assert_cmpfloat (ww_point_distance (points[0], start), ==, 0);
  g_assert_cmpfloat (ww_point_distance (points[count - 1], moved), <, 4);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/tools/pan-and-zoom", test_pan_and_zoom);
  g_test_add_func ("/tools/preview-and-escape", test_preview_and_escape);
  g_test_add_func ("/tools/release-during-layout", test_release_during_layout);
  g_test_add_func ("/tools/click-where-a-list-was", test_click_where_a_list_was);
  g_test_add_func ("/tools/locations", test_locations);
  g_test_add_func ("/tools/nations", test_nations);
  g_test_add_func ("/tools/populate", test_populate);
  g_test_add_func ("/tools/routes-and-roads", test_routes_and_roads);
  g_test_add_func ("/tools/world-settings", test_world_settings);
  g_test_add_func ("/tools/push-border", test_push_border);
  g_test_add_func ("/tools/select-and-rename", test_select_and_rename);
  g_test_add_func ("/tools/reshaping-a-road", test_reshaping_a_road);
  return ww_test_run ();
}
