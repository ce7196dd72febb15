/* The way through the window from opening a file to exporting it. */
#include "app/util/ww-preferences.h"
#include "formats/json/ww-input.h"
#include "ww-driver.h"

static gboolean
is_modified (void)
{
  return g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (ww_driver_window ())), "•");
}

static void
export_as (const char *format, const char *name)
{
  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", format);
  ww_assert_controls_are_named ();
  ww_driver_click ("Export…");
  ww_driver_choose_file (name);
  WW_WAIT_FOR (ww_driver_sees (name) && gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
}

static void
open_with (const char *keys, const char *name)
{
  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());

  ww_driver_keys (keys);
  ww_driver_choose_file (name);
  WW_WAIT_FOR (WW_MESH (ww_driver_map ()) != WW_MESH (before) &&
               gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_settle ();
}

static WwPoint
find_open_sea (const WwMap *map)
{
  WW_FOR_EACH_CELL (cell, map)
    if (WW_CELLS (map).landform[cell] == WW_LANDFORM_MARINE_DEEP &&
        ww_rect_contains (ww_rect_grow (ww_map_get_bounds (map), -110), WW_MESH (map)->sites[cell]))
      return WW_MESH (map)->sites[cell];
  g_assert_not_reached ();
}

static gboolean
is_blue (guint32 color)
{
  return (int) (color & 0xff) - (int) (color >> 16) > 50;
}

static void
paint_and_take_back (void)
{
  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());
  WwPoint from = find_open_sea (before), to = { from.x + 90, from.y + 40 },
          middle = ww_point_lerp (from, to, 0.3f);

  g_assert_true (is_blue (ww_driver_color_at (from)));
  ww_driver_click ("Paint");
  ww_driver_drag (from, to);

  g_autoptr (WwMap) painted = ww_map_ref (ww_driver_map ());

  g_assert_cmpint (WW_CELLS (painted).landform[ww_mesh_find_cell (WW_MESH (painted), middle)], ==,
                   WW_LANDFORM_MOUNTAIN);
  g_assert_false (is_blue (ww_driver_color_at (from)));
  ww_driver_keys ("ctrl+z");
  ww_assert_same_file (before, ww_driver_map ());
  g_assert_true (is_blue (ww_driver_color_at (from)));
  ww_driver_click ("Redo");
  ww_assert_same_file (painted, ww_driver_map ());
}

static void
check_exports (const WwMap *map, const char *stem)
{
  g_autofree char *png = g_strconcat (stem, ".png", NULL),
                  *html = g_strconcat (stem, ".html", NULL),
                  *json = g_strconcat (stem, "-data.json", NULL);
  g_autofree char *by_cli = g_strdup_printf ("export %s.wwmap -o cli.png --width %d", stem,
                                             MAX (2 * (int) map->info->width, 1600));

  export_as ("PNG Picture", png);
  export_as ("Web Page", html);
  export_as ("JSON Data", json);
  g_free (ww_test_cli (by_cli, 0));

  g_autoptr (GBytes) ours = ww_input_read (png, NULL, NULL),
                     theirs = ww_input_read ("cli.png", NULL, NULL);
  g_autofree char *page = ww_test_read (html), *data = ww_test_read (json);

  g_assert_true (g_bytes_equal (ours, theirs));
  ww_assert_contains (page, ((const WwEntity *) ww_table_at (map->nations, 0))->name);
  ww_assert_contains (data, "\"painted_landform\"");
  ww_assert_contains (data, "\"landform\": [\"");

  open_with ("ctrl+i", json);
  ww_assert_same_file (map, ww_driver_map ());
  g_assert_false (ww_session_owns_file (ww_window_get_session (ww_driver_window ())));
}

static void
go_end_to_end (const char *path, const char *stem)
{
  g_autofree char *saved = g_strconcat (stem, ".wwmap", NULL);

  ww_driver_launch (path);
  g_assert_false (is_modified ());

  WwPoint inland = WW_MESH (ww_driver_map ())->sites[ww_test_find_inland (ww_driver_map ())];
  guint32 natural = ww_driver_color_at ((WwPoint){ inland.x + 3, inland.y + 9 });

  ww_driver_click ("Rain Shadow");
  g_assert_true (ww_view_shows (ww_driver_map ()->view, WW_LAYER_RAIN_SHADOW));
  g_assert_cmphex (ww_driver_color_at ((WwPoint){ inland.x + 3, inland.y + 9 }), !=, natural);

  ww_driver_keys ("alt+2");
  ww_driver_click ("Show Numbers");
  ww_driver_choose ("Numbers", "Sequential (0247)");
  ww_driver_enter ("Number Size", "9.5");
  g_assert_true (ww_driver_map ()->grid->numbers == WW_NUMBERS_SEQUENTIAL &&
                 ww_driver_map ()->grid->number_size == 9.5);
  ww_driver_point_at ((WwPoint){ 12, 14 });
  g_assert_true (ww_driver_sees ("0001") && ww_driver_sees ("Depth"));

  paint_and_take_back ();
  g_assert_true (is_modified ());
  ww_driver_keys ("ctrl+s");
  ww_driver_choose_file (stem);
  WW_WAIT_FOR (!is_modified () && gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));

  g_autoptr (WwMap) map = ww_map_ref (ww_driver_map ());

  open_with ("ctrl+o", saved);
  ww_assert_same_file (map, ww_driver_map ());
  check_exports (map, stem);
  ww_driver_close ();
}

static void
test_own_snapshot (void)
{
  g_autofree char *text = ww_test_snapshot_text ();

  ww_test_write ("snapshot.json", text);
  go_end_to_end ("snapshot.json", "own");
}

static void
test_real_snapshot (void)
{
  g_autofree char *path = ww_test_sample ("fantasy-world/archipelago-15000.json.gz");

  if (path != NULL)
    go_end_to_end (path, "real");
}

static void
test_unsaved_work (void)
{
  ww_driver_launch (NULL);
  ww_driver_point_at ((WwPoint){ 800, 500 });
  ww_driver_keys ("g");
  ww_driver_keys ("ctrl+w");
  ww_driver_click ("Cancel");
  g_assert_true (is_modified ());

  /* A save that fails does not close the window. */
  g_autoptr (GFile) nowhere = g_file_new_for_path ("nowhere/map.wwmap");

  ww_session_save (ww_window_get_session (ww_driver_window ()), nowhere, NULL, NULL);
  WW_WAIT_FOR (ww_driver_sees ("No such file or directory"));
  ww_driver_keys ("Escape");
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  g_assert_true (is_modified ());

  ww_driver_keys ("ctrl+w");
  WW_WAIT_FOR (ww_driver_sees ("Save Changes?"));
  ww_driver_click ("Save");
  ww_driver_choose_file ("closed.wwmap");
  WW_WAIT_FOR (ww_driver_window () == NULL);

  g_autoptr (WwMap) saved = ww_test_open ("closed.wwmap");

  g_assert_true (ww_view_shows (saved->view, WW_LAYER_GRID));
}

static void
test_bad_file (void)
{
  ww_test_write ("broken.json", "{\n  \"mesh\": <b>");
  ww_driver_launch ("broken.json");
  g_assert_true (ww_driver_sees ("broken.json”. Line 2, column 11"));
  g_assert_true (ww_driver_sees ("What Would You Like to Make?"));
  ww_driver_close ();
}

static void
test_drop (void)
{
  g_autofree char *text = ww_test_five_cells (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("dropped.json");
  g_autofree char *uri = g_file_get_uri (file), *list = g_strconcat (uri, "\r\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (list, strlen (list));
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("text/uri-list", bytes);

  ww_test_write ("dropped.json", text);
  ww_driver_launch (NULL);

  /* The zoom button stands in for a file manager. */
  gtk_widget_add_controller (ww_driver_find ("Zoom In"),
                             g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content,
                                           "propagation-phase", GTK_PHASE_CAPTURE, NULL));
  ww_driver_click ("Zoom In");
  ww_driver_do ("mousedown 1 sleep 0.3 mousemove_relative 60 -40");
  ww_driver_point_at ((WwPoint){ 700, 500 });
  ww_driver_point_at ((WwPoint){ 800, 500 });
  ww_driver_do ("mouseup 1");
  WW_WAIT_FOR (WW_MESH (ww_driver_map ())->n_cells == 5);
  ww_driver_close ();
}

static void
test_new_world (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("ctrl+n");
  ww_driver_click ("Roll a New Seed");
  ww_driver_click ("Volcanic");
  ww_assert_controls_are_named ();
  ww_driver_click_text ("More Settings");
  ww_driver_enter ("Nations", "3");
  ww_driver_click ("Create World");
  WW_WAIT_FOR (ww_table_count (ww_driver_map ()->nations) == 3);

  g_autoptr (WwSettings) remembered = ww_preferences_recall (WW_PART_SETTINGS);

  g_assert_true (ww_record_equal (remembered, ww_driver_map ()->settings));
  g_assert_true (remembered->preset == WW_PRESET_VOLCANIC &&
                 !g_str_equal (remembered->seed, "window"));

  ww_driver_click ("New");
  ww_driver_click ("Reset to Defaults");
  ww_driver_click ("Blank Sea");
  WW_WAIT_FOR (ww_driver_map ()->info->origin == WW_ORIGIN_OCEAN);
  g_assert_cmpint (ww_driver_map ()->settings->nations, ==, 12);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/window/own-snapshot", test_own_snapshot);
  g_test_add_func ("/window/real-snapshot", test_real_snapshot);
  g_test_add_func ("/window/unsaved-work", test_unsaved_work);
  g_test_add_func ("/window/bad-file", test_bad_file);
  g_test_add_func ("/window/drop", test_drop);
  g_test_add_func ("/window/new-world", test_new_world);
  return ww_test_run ();
}
