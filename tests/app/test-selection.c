/* Selecting several things, the context menu, and the clipboard. */
#include "app/window/ww-window.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "ww-driver.h"
#include "ww-test.h"

/* Three villages in a row, a site far off, and two more on top of each other. */
static const struct {
  const char *name;
  WwLocationKind kind;
  WwPoint at;
} places[] = {
  { "Ash", WW_LOCATION_VILLAGE, { 400, 300 } },  { "Birch", WW_LOCATION_VILLAGE, { 600, 300 } },
  { "Cedar", WW_LOCATION_TOWN, { 800, 300 } },   { "Dell", WW_LOCATION_PLACE, { 400, 700 } },
  { "Upper", WW_LOCATION_PLACE, { 1100, 600 } }, { "Lower", WW_LOCATION_PLACE, { 1100, 600 } },
};

enum {
  ASH,
  BIRCH,
  CEDAR,
  DELL,
  UPPER,
  LOWER
};

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o sea.wwmap --seed sea --ocean --cells 2000", 0));
  ww_driver_launch ("sea.wwmap");

  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    ww_edit_rename (map, WW_TABLE_LOCATIONS,
                    ww_edit_add_location (map, places[i].kind, places[i].at), places[i].name);
  ww_session_commit (session (), map, "Add", NULL);
  ww_driver_settle ();
}

static const WwLocation *
place (int id)
{
  return ww_table_find (ww_driver_map ()->locations, id);
}

static void
assert_selected (const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  WW_FOR_EACH_REF (ref, ww_viewer_get_selection_set (ww_driver_viewer ()))
    g_string_append_printf (names, names->len > 0 ? " %s" : "%s",
                            ww_table_name (ww_driver_map ()->tables[ref->table], ref->id));
  g_assert_cmpstr (names->str, ==, expected);
}

static void
shift_click (int id)
{
  ww_driver_point_at (places[id].at);
  ww_driver_do ("keydown shift click 1 keyup shift");
}

static void
open_menu (WwPoint p)
{
  ww_driver_point_at (p);
  ww_driver_do ("click 3");
}

static void
test_several (void)
{
  launch ();
  ww_driver_click_map (places[ASH].at);
  shift_click (DELL);
  shift_click (BIRCH);
  shift_click (DELL);
  assert_selected ("Ash Birch");

  ww_driver_drag (places[BIRCH].at, (WwPoint){ 600, 400 });
  g_assert_cmpfloat_with_epsilon (place (ASH)->y, 400, 3);
  g_assert_cmpfloat (place (CEDAR)->y, ==, 300);
  ww_driver_keys ("ctrl+z Escape");

  ww_driver_do ("keydown shift");
  ww_driver_drag ((WwPoint){ 300, 200 }, (WwPoint){ 900, 380 });
  ww_driver_do ("keyup shift");
  assert_selected ("Ash Birch Cedar");
  ww_driver_click ("Hide from Players");
  g_assert_true (!place (ASH)->known && !place (CEDAR)->known && place (DELL)->known);
  ww_driver_click_text ("Village");
  assert_selected ("Ash Birch");
  ww_driver_click ("Change Kind");
  ww_driver_click_text ("City");
  g_assert_true (place (ASH)->kind == WW_LOCATION_CITY && place (BIRCH)->kind == WW_LOCATION_CITY);

  ww_driver_click ("Select by Box");
  ww_driver_drag ((WwPoint){ 300, 800 }, (WwPoint){ 500, 200 });
  assert_selected ("Ash Dell");
  ww_driver_keys ("Delete");
  g_assert_true (ww_driver_sees ("Deleted 2 things") && place (DELL) == NULL);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, G_N_ELEMENTS (places));
  ww_driver_close ();
}

static void
test_in_the_index (void)
{
  launch ();
  ww_driver_keys ("alt+3");
  ww_driver_click ("Ash");
  ww_driver_keys ("shift+Down shift+Down");
  assert_selected ("Ash Birch Cedar");
  g_assert_true (ww_driver_sees ("3 Selected"));

  /* A search finds a kind too. */
  ww_driver_keys ("ctrl+f");
  ww_driver_do ("type village");
  WW_WAIT_FOR (ww_driver_find ("Dell") == NULL);
  ww_driver_click ("Birch");
  ww_driver_keys ("ctrl+a Delete");
  g_assert_true (place (ASH) == NULL && place (BIRCH) == NULL && place (CEDAR) != NULL);
  ww_driver_close ();
}

static void
test_menu_and_piles (void)
{
  launch ();

  /* A drag with the right button only pans. */
  ww_driver_point_at (places[DELL].at);
  ww_driver_do ("mousedown 3 mousemove_relative 40 0 mouseup 3");
  g_assert_null (ww_driver_find_type ("GtkPopoverMenu"));
  ww_driver_keys ("0");

  open_menu (places[ASH].at);
  ww_driver_click_text ("Select All of This Kind");
  assert_selected ("Ash Birch");
  open_menu (places[BIRCH].at);
  ww_driver_click_text ("Hide from Players");
  g_assert_true (!place (ASH)->known && !place (BIRCH)->known);

  ww_driver_click_map (places[UPPER].at);

  int first = ww_viewer_get_selection (ww_driver_viewer ()).id;

  ww_driver_do ("sleep 0.5 click 1");
  g_assert_cmpint (first + ww_viewer_get_selection (ww_driver_viewer ()).id, ==, UPPER + LOWER);
  open_menu (places[UPPER].at);
  ww_driver_click_text ("Select Here");
  ww_driver_click_text ("Upper (Landmark)");
  assert_selected ("Upper");

  open_menu ((WwPoint){ 900, 800 });
  ww_driver_click_text ("Add Location Here");
  ww_driver_do ("type Elm");
  ww_driver_keys ("Escape");
  g_assert_cmpfloat_with_epsilon (
      place (ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, "Elm"))->x, 900, 3);
  ww_driver_close ();
}

static void
test_clipboard (void)
{
  g_autofree char *chart = ww_test_lantern_coast (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("chart.json");

  launch ();
  ww_driver_click_map (places[ASH].at);
  ww_driver_enter ("Secret Notes", "A well");
  shift_click (BIRCH);
  ww_driver_keys ("ctrl+d");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, G_N_ELEMENTS (places) + 2);
  ww_driver_keys ("ctrl+x");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, G_N_ELEMENTS (places));
  ww_driver_point_at ((WwPoint){ 800, 850 });
  ww_driver_keys ("ctrl+v");
  WW_WAIT_FOR (ww_viewer_get_selection_set (ww_driver_viewer ())->len == 2);
  assert_selected ("Ash Birch");

  const WwLocation *pasted = ww_table_at (ww_driver_map ()->locations, G_N_ELEMENTS (places));

  g_assert_cmpfloat (ww_point_distance (ww_location_point (pasted), (WwPoint){ 700, 850 }), <, 4);

  /* They outlast their window, and go into another document. */
  ww_test_write ("chart.json", chart);
  ww_driver_close ();
  ww_driver_start (file);
  ww_driver_point_at ((WwPoint){ 300, 300 });
  ww_driver_keys ("ctrl+v");
  WW_WAIT_FOR (ww_viewer_get_selection_set (ww_driver_viewer ())->len == 2);
  g_assert_cmpstr (
      place (ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, "Ash"))->entity.secret, ==,
      "A well");
  ww_assert_valid (ww_driver_map ());
  ww_driver_close ();
}

static void
test_hidden_villages (void)
{
  WwCanvas *canvas = ww_window_get_canvas (ww_driver_launch (NULL));
  const WwTable *locations = ww_driver_map ()->locations;
  const WwLocation *village = ww_table_at (locations, ww_table_count (locations) - 20);
  WwEntityRef ref = { WW_TABLE_LOCATIONS, village->entity.id };

  g_assert_true (ww_canvas_is_thinned_out (canvas, ref));
  ww_driver_click_map (ww_location_point (village));
  g_assert_false (ww_entity_ref_equal (ww_viewer_get_selection (ww_driver_viewer ()), ref));
  ww_driver_close ();
}

static void
test_what_cannot_be_deleted (void)
{
  launch ();

  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());

  ww_driver_click_map ((WwPoint){ 1300, 300 });
  ww_driver_keys ("Delete");
  g_assert_true (ww_driver_sees ("A sea cannot be deleted"));
  g_assert_true (ww_driver_map () == before);
  ww_driver_close ();

  ww_test_write_two_chunks (NULL, NULL);
  ww_driver_launch ("two-chunks.json");
  ww_viewer_select (ww_driver_viewer (), WW_TABLE_REGIONS,
                    ww_table_id_at (ww_driver_map ()->regions, 0));
  ww_driver_click ("Delete");
  g_assert_true (ww_driver_sees ("A chunk cannot be deleted"));
  ww_driver_close ();
}

static void
test_double_click_renames (void)
{
  launch ();
  ww_driver_point_at (places[CEDAR].at);
  ww_driver_do ("click --repeat 2 --delay 60 1");
  g_assert_true (ww_driver_has_focus ("Name"));
  ww_driver_do ("type Yew");
  ww_driver_keys ("Return");
  g_assert_cmpstr (place (CEDAR)->entity.name, ==, "Yew");
  ww_driver_close ();
}

static float
measure_symbol (int id)
{
  return ww_canvas_find_label (ww_window_get_canvas (ww_driver_window ()),
                               (WwEntityRef){ WW_TABLE_LOCATIONS, id })
      ->marker.radius;
}

static void
test_symbol_size (void)
{
  launch ();
  for (int id = CEDAR; id <= DELL; id++) {
    ww_driver_click_map (places[id].at);

    float usual = measure_symbol (id);

    ww_driver_enter ("Symbol Size in %", "300");
    g_assert_cmpint (place (id)->symbol_size, ==, 300);
    g_assert_cmpfloat_with_epsilon (measure_symbol (id), 3 * usual, 0.01);
  }
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/selection/several", test_several);
  g_test_add_func ("/selection/in-the-index", test_in_the_index);
  g_test_add_func ("/selection/menu-and-piles", test_menu_and_piles);
  g_test_add_func ("/selection/clipboard", test_clipboard);
  g_test_add_func ("/selection/hidden-villages", test_hidden_villages);
  g_test_add_func ("/selection/what-cannot-be-deleted", test_what_cannot_be_deleted);
  g_test_add_func ("/selection/double-click-renames", test_double_click_renames);
  g_test_add_func ("/selection/symbol-size", test_symbol_size);
  return ww_test_run ();
}
