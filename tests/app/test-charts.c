/* Charts, maps, fog and the grid's key. */
#include <glib/gstdio.h>

#include "app/canvas/ww-block-cache.h"
#include "app/util/ww-property.h"
#include "model/ww-region-grid.h"
#include "ww-driver.h"
#include "ww-pictures.h"

#define BELL_ROCK ((WwPoint){ 140, 239.75f })

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static gconstpointer
find (WwTableKind kind, const char *name)
{
  return ww_table_find (ww_driver_map ()->tables[kind],
                        ww_test_find (ww_driver_map (), kind, name));
}

static void
launch (void)
{
  g_autofree char *text =
      ww_test_lantern_coast ("Sticky.", "</script><b>\\\"x\\\" & %s %n @@title@@ שלום 😀");

  ww_test_write ("coast.json", text);
  ww_driver_launch ("coast.json");
}

static void
write_prose (const char *name, const char *text)
{
  ww_driver_click (name);
  ww_driver_keys ("ctrl+a");
  ww_driver_do ("type -- '%s'", text);
}

static void
test_chart (void)
{
  g_autofree char *position = g_strdup_printf ("x 40, y %g", 60.25);

  launch ();
  ww_driver_point_at ((WwPoint){ 560, 30 });
  WW_WAIT_FOR (ww_driver_sees (WW_AWKWARD) && ww_driver_sees ("1, 1"));
  ww_driver_point_at (BELL_ROCK);
  WW_WAIT_FOR (ww_driver_sees ("It tolls at low tide.") && ww_driver_sees (position));

  /* Text that is still being typed goes to what it was typed for. */
  ww_driver_click_map (BELL_ROCK);
  write_prose ("Secret Notes", "A bomb, fog and all");
  ww_assert_controls_are_named ();
  ww_driver_click_map ((WwPoint){ 30, 220 });
  g_assert_cmpstr (((const WwEntity *) find (WW_TABLE_LOCATIONS, "Bell Rock"))->secret, ==,
                   "A bomb, fog and all");
  g_assert_true (ww_viewer_get_selected (ww_driver_viewer ()) ==
                 find (WW_TABLE_REGIONS, "Gull Downs"));

  ww_driver_drag (BELL_ROCK, (WwPoint){ 450, 50 });
  ww_driver_drag ((WwPoint){ 462, 50 }, (WwPoint){ 470, 50 });

  const WwLocation *rock = find (WW_TABLE_LOCATIONS, "Bell Rock");

  g_assert_cmpstr (ww_table_name (ww_driver_map ()->regions, rock->region), ==, "Amber Mire");
  g_assert_cmpfloat_with_epsilon (rock->radius, 20, 1.5);

  ww_driver_keys ("q");
  ww_driver_click_map ((WwPoint){ 300, 100 });
  ww_driver_enter ("Name", "New Land");
  ww_driver_drag ((WwPoint){ 300, 100 }, (WwPoint){ 100, 300 });
  g_assert_cmpint (((const WwRegion *) find (WW_TABLE_REGIONS, "New Land"))->column, ==, -1);
  ww_driver_keys ("alt+6");
  WW_WAIT_FOR (ww_driver_sees ("shares its square"));

  ww_driver_keys ("ctrl+z ctrl+e");
  ww_driver_choose ("Format", "Realm World Folder");
  g_assert_no_errno (g_mkdir ("out", 0700));
  ww_driver_click ("Export…");
  ww_driver_choose_file ("out");
  WW_WAIT_FOR (ww_driver_sees ("Exported “out”"));

  g_autoptr (WwMap) written = ww_test_open ("out");

  g_assert_cmpint (ww_map_find_region (written, (WwPoint){ 300, 100 }, WW_NONE), ==,
                   ww_test_find (written, WW_TABLE_REGIONS, "New Land"));
  ww_driver_close ();
}

static void
test_maps (void)
{
  launch ();
  ww_assert_controls_are_named ();
  ww_driver_click ("Duplicate Map");
  ww_driver_enter ("Name", "Mirror");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, 3);
  ww_driver_click ("Lantern Coast");
  ww_driver_click_map (BELL_ROCK);
  ww_driver_choose ("Map It Leads To", "Mirror");
  ww_driver_click ("Follow Link");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Mirror");

  ww_driver_click ("Delete Map");
  g_assert_cmpint (ww_snapshot_count (ww_session_get_snapshot (session ())), ==, 2);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Mirror");
  ww_driver_click ("Lantern Coast");
  g_assert_cmpint (((const WwLocation *) find (WW_TABLE_LOCATIONS, "Bell Rock"))->link, !=,
                   WW_NONE);
  ww_driver_click ("Generate Terrain…");
  ww_driver_click ("Generate");
  WW_WAIT_FOR (ww_map_get_terrain (ww_driver_map ()) != NULL &&
               gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));

  ww_driver_click ("Add Map");
  ww_driver_click_text ("Realm Chart");
  g_assert_true (ww_view_shows (ww_driver_map ()->view, WW_LAYER_LABELS));
  g_assert_cmpint (ww_table_count (ww_driver_map ()->regions), ==, 0);
  ww_driver_click_map ((WwPoint){ 50, 50 });
  g_assert_cmpint (ww_table_count (ww_driver_map ()->regions), ==, 1);
  while (ww_document_get_undo_name (ww_session_get_document (session ())) != NULL)
    ww_driver_keys ("ctrl+z");
  g_assert_cmpint (ww_snapshot_count (ww_session_get_snapshot (session ())), ==, 2);
  g_assert_null (ww_map_get_terrain (ww_driver_map ()));
  ww_driver_close ();
}

static void
test_typed_values (void)
{
  /* What it was, what is typed, and what it then is. */
  static const char *const cases[][3] = {
    { "1", " 12 ", "12" },
    { "1", "-0.5e3", "-0.5e3" },
    { "1", "true", "true" },
    { "null", "a word", "\"a word\"" },
    { "1", "007", "\"007\"" },
    { "1", "\"12\"", "\"12\"" },
    { "1", "[1, \"b\"]", "[1,\"b\"]" },
    { "1", "[1, 2", "\"[1, 2\"" },
    { "1", "", "\"\"" },
    { "1", "1e999", "\"1e999\"" },
    { "\"a\"", "12", "\"12\"" },
    { "\"a\"", "[]", "\"[]\"" },
    { "1", "1\n2", "\"1\\n2\"" },
    { "1", "12345678901234567890", "\"12345678901234567890\"" },
    { "1", "[1] and more", "\"[1] and more\"" },
    { "1", "\"Hi\" he said", "\"\\\"Hi\\\" he said\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *before = g_strdup_printf ("{\"z\":%s,\"a\":2.0}", cases[i][0]),
                    *expected = g_strdup_printf ("{\"z\":%s,\"a\":2.0}", cases[i][2]);
    g_autoptr (WwProperty) root = ww_property_parse (before);

    ww_property_set_typed (root->children->pdata[0], cases[i][1]);

    g_autofree char *after = ww_property_to_json (root);

    g_assert_cmpstr (after, ==, expected);
  }
}

static const char *
get_properties (const char *location)
{
  return ((const WwLocation *) find (WW_TABLE_LOCATIONS, location))->properties;
}

static void
add_property (const char *to, const char *name, const char *value)
{
  ww_driver_click (to);
  ww_driver_click_text ("Text or Number");
  WW_WAIT_FOR (ww_driver_has_focus ("Name of property"));
  ww_driver_do ("type -- '%s'", name);
  ww_driver_keys ("Return");
  if (value != NULL) {
    ww_driver_do ("type -- '%s'", value);
    ww_driver_keys ("Return");
  }
}

static void
test_properties (void)
{
  launch ();
  ww_driver_click_map (BELL_ROCK);
  ww_driver_click ("Contents of areas");
  ww_driver_click ("Contents of Belfry");
  ww_driver_click ("Add to paths");
  ww_driver_keys ("U p Return");
  g_assert_cmpstr (get_properties ("Bell Rock"), ==,
                   "{\"areas\":{\"Belfry\":{\"paths\":[\"Up\"]}}}");
  ww_assert_controls_are_named ();
  ww_driver_click ("Remove Belfry");

  /* A name that is taken changes nothing, and what is still being typed is not lost. */
  add_property ("Add to Properties", "areas", NULL);
  g_assert_true (ww_driver_sees ("needs a different name"));
  ww_driver_keys ("ctrl+a");
  ww_driver_keys ("b e l l s Return 1 2");
  ww_driver_click_map ((WwPoint){ 500, 120 });
  g_assert_cmpstr (get_properties ("Bell Rock"), ==, "{\"areas\":{},\"bells\":12}");
  g_assert_null (get_properties ("Wasp Keep"));
  ww_driver_keys ("ctrl+z");
  g_assert_cmpstr (get_properties ("Bell Rock"), ==, "{\"areas\":{},\"bells\":\"\"}");

  ww_driver_keys ("alt+4");
  add_property ("Add to Properties", "tides", "[2, 3]");
  g_assert_cmpstr (ww_driver_map ()->info->properties, ==, "{\"tides\":[2,3]}");
  WW_WAIT_FOR (ww_driver_find ("Value of Item 2") != NULL);
  ww_driver_enter ("Region Size", "250");
  g_assert_cmpfloat (ww_driver_map ()->info->width, ==, 750);
  ww_driver_close ();
}

static void
test_properties_on_tiles (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  ww_driver_launch ("two-chunks.json");
  ww_driver_click_map (ww_location_point (find (WW_TABLE_LOCATIONS, "Pennyford")));
  add_property ("Add to Properties", "safe", "true");
  g_assert_cmpstr (get_properties ("Pennyford"), ==, "{\"mayor\":\"Oda\",\"safe\":true}");
  ww_driver_close ();
}

static void
test_region_and_terrain (void)
{
  launch ();
  g_assert_true (ww_driver_sees ("A world for the tests"));
  ww_driver_click_map ((WwPoint){ 560, 30 });
  WW_WAIT_FOR (ww_driver_sees ("Wetland"));
  ww_driver_choose ("Biome", "Hot Desert");
  ww_driver_choose ("Realm", "Underhall");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Underhall");
  g_assert_true (ww_viewer_get_selected (ww_driver_viewer ()) ==
                 find (WW_TABLE_REGIONS, "Amber Mire"));

  ww_driver_keys ("alt+4");
  ww_driver_click ("Generate Terrain…");
  ww_driver_click ("Show Others");
  ww_driver_click ("Terrain 2");
  ww_assert_controls_are_named ();
  ww_driver_enter ("Seed", "Ember");
  ww_driver_click ("Generate");
  WW_WAIT_FOR (ww_map_get_terrain (ww_driver_map ()) != NULL);

  const WwMap *map = ww_driver_map ();
  WwPoint keep = ww_location_point (find (WW_TABLE_LOCATIONS, "Wasp Keep"));

  g_assert_cmpstr (map->settings->seed, ==, "Ember");
  g_assert_cmpint (WW_CELLS (map).biome[ww_test_cell (map, keep.x, keep.y)], ==,
                   WW_BIOME_DESERT_HOT);
  ww_driver_close ();
}

static void
test_divide_and_place (void)
{
  g_free (ww_test_cli ("generate -o land.wwmap --seed land --cells 3000", 0));
  ww_driver_launch ("land.wwmap");
  ww_driver_keys ("alt+4");
  ww_driver_click ("Divide into Regions");
  WW_WAIT_FOR (ww_table_count (ww_driver_map ()->regions) > 10);
  ww_driver_keys ("ctrl+z");

  g_autofree char *text =
      ww_test_lantern_coast ("\"region\": \"Amber Mire\"", "\"region\": \"Atlantis\"");

  ww_test_write ("lost.json", text);
  g_free (ww_test_cli ("export lost.json --format realm-tabs -o lost/tabs", 0));
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), "open-folder", NULL);
  ww_driver_choose_file ("lost");
  ww_driver_click ("Close");
  WW_WAIT_FOR (gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));
  ww_driver_keys ("ctrl+f");
  ww_driver_enter ("Search Names and Notes", "wasp");
  ww_driver_click ("Place on Map");
  g_assert_false (((const WwLocation *) find (WW_TABLE_LOCATIONS, "Wasp Keep"))->unplaced);
  ww_driver_close ();
}

static gboolean
is_row_selected (const char *name)
{
  GtkWidget *row = ww_driver_find (name);

  while (row != NULL && !g_str_equal (gtk_widget_get_css_name (row), "row"))
    row = gtk_widget_get_parent (row);
  return row != NULL && (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) != 0;
}

static void
test_list_follows (void)
{
  launch ();
  ww_driver_keys ("ctrl+f");
  ww_driver_click_map (BELL_ROCK);
  ww_driver_click ("Back");
  WW_WAIT_FOR (is_row_selected ("Bell Rock"));
  ww_driver_click ("Gull Downs");
  g_assert_true (ww_viewer_get_selected (ww_driver_viewer ()) ==
                 find (WW_TABLE_REGIONS, "Gull Downs"));
  ww_driver_keys ("Down");
  g_assert_true (ww_viewer_get_selected (ww_driver_viewer ()) ==
                 find (WW_TABLE_LOCATIONS, "Pinhole"));
  ww_driver_close ();
}

static void
test_fog (void)
{
  WwPoint keep = { 500, 120 }, downs = { 60, 300 }, mire = { 560, 40 };

  launch ();

  /* A marsh is too like the fog in colour for the two to be told apart by that. */
  g_autoptr (WwMap) dried = ww_session_copy_map (session ());

  ((WwRegion *) ww_map_edit_entity (dried, WW_TABLE_REGIONS,
                                    ww_test_find (dried, WW_TABLE_REGIONS, "Amber Mire")))
      ->biome = WW_BIOME_SAVANNA;
  ww_session_commit (session (), dried, "Dry", NULL);
  ww_driver_settle ();

  guint32 clear = ww_driver_color_at (mire), explored = ww_driver_color_at (downs);

  ww_driver_keys ("4");
  ww_driver_point_at (keep);
  WW_WAIT_FOR (ww_driver_sees ("Amber Mire"));
  g_assert_false (ww_driver_sees ("Wasp Keep"));

  ww_driver_keys ("f");
  ww_driver_drag (downs, BELL_ROCK);
  ww_driver_point_at (mire);
  WW_WAIT_FOR (ww_driver_sees ("Unexplored"));
  g_assert_false (ww_driver_sees ("Amber Mire"));
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (mire), clear), >, 60);
  g_assert_cmpint (ww_color_difference (ww_driver_color_at (downs), explored), <, 60);

  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Format", "JSON Data");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("players.json");
  WW_WAIT_FOR (ww_driver_sees ("Exported") &&
               gtk_window_is_active (GTK_WINDOW (ww_driver_window ())));

  g_autofree char *written = ww_test_read ("players.json");

  g_assert_true (strstr (written, "Bell Rock") != NULL && strstr (written, "Amber Mire") == NULL);
  ww_driver_click ("Reveal All");
  ww_driver_keys ("4 v");
  ww_driver_point_at (keep);
  WW_WAIT_FOR (ww_driver_sees ("The queen sleeps."));
  ww_driver_close ();
}

static void
take_text (GObject *source, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, NULL);
}

static GdkClipboard *
clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

/* Also puts other text there, for the next check. */
static void
assert_clipboard (const char *expected)
{
  g_autofree char *copied = NULL;

  gdk_clipboard_read_text_async (clipboard (), NULL, take_text, &copied);
  WW_WAIT_FOR (copied != NULL);
  g_assert_cmpstr (copied, ==, expected);
  gdk_clipboard_set_text (clipboard (), "Other text");
}

static void
test_hex_key (void)
{
  WwGridCell cell;

  g_free (ww_test_cli ("generate -o hexes.wwmap --seed hexes --cells 4000", 0));
  ww_driver_launch ("hexes.wwmap");
  ww_driver_keys ("h");
  ww_driver_choose ("Size In", "Miles");
  ww_driver_enter ("Cell Size", "24");
  ww_driver_click ("Show Numbers");
  ww_driver_choose ("Numbers", "Letters (B12)");
  g_assert_cmpfloat_with_epsilon (ww_driver_map ()->grid->size * ww_driver_map ()->info->scale,
                                  24 * WW_KM_PER_MILE, 1e-9);
  ww_assert_controls_are_named ();

  ww_driver_keys ("ctrl+f");
  ww_driver_enter ("Search Names and Notes", "z30");
  WW_WAIT_FOR (ww_driver_sees ("Cell Z30"));
  g_assert_true (ww_viewer_get_cell (
      ww_driver_viewer (), ww_canvas_get_scene (ww_window_get_canvas (ww_driver_window ()))->grid,
      &cell));
  write_prose ("Note", "Here be trolls");
  gdk_clipboard_set_text (clipboard (), "For the note");
  ww_driver_click_map (
      (WwPoint){ cell.centre.x + (float) ww_driver_map ()->grid->size, cell.centre.y });
  WW_WAIT_FOR (ww_driver_sees ("Cell AA30"));
  assert_clipboard ("For the note");
  ww_driver_do ("click 1");
  assert_clipboard ("AA30");
  ww_driver_keys ("ctrl+c");
  assert_clipboard ("AA30");
  ww_driver_click ("Copy Number");
  assert_clipboard ("AA30");

  /* The next click opens the note again. */
  ww_driver_click_map (
      (WwPoint){ cell.centre.x + (float) ww_driver_map ()->grid->size, cell.centre.y });
  g_assert_true (GTK_IS_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (ww_driver_window ()))));
  assert_clipboard ("Other text");

  ww_driver_keys ("ctrl+e");
  ww_driver_choose ("Virtual Tabletop", "Roll20");
  WW_WAIT_FOR (ww_driver_sees ("Cell distance: 24 mi"));
  ww_driver_choose ("Format", "Grid Key as CSV");
  ww_driver_click ("Export…");
  ww_driver_choose_file ("key.csv");
  WW_WAIT_FOR (ww_driver_sees ("Exported"));

  g_autofree char *key = ww_test_read ("key.csv");

  g_assert_true (g_regex_match_simple (",Here be trolls,.*\nAA30,", key, 0, 0));
  ww_driver_close ();
}

/* At this zoom the blocks in view have column numbers above 65,535. */
static void
test_far_side_of_wide_chart (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  GtkWidget *widget = GTK_WIDGET (ww_driver_launch (NULL));
  WwCamera camera = {
    .zoom = 100, .x = -100. * (WW_LONGEST_SIDE - 10), .width = 400, .height = 300, .density = 1
  };

  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->width = WW_LONGEST_SIDE;

  g_autoptr (WwScene) scene = ww_scene_new (map, NULL);
  WwBlockCache *cache = ww_block_cache_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t bounds;

  ww_block_cache_set_scene (cache, scene, scene->bounds);
  ww_block_cache_request (cache, &camera);
  WW_WAIT_FOR (ww_block_cache_is_ready (cache));
  ww_block_cache_snapshot (cache, &camera, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_get_bounds (node, &bounds);
  g_assert_true (graphene_rect_contains_rect (&bounds, &GRAPHENE_RECT_INIT (0, 0, 400, 300)));
  ww_block_cache_free (cache);
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/charts/edit-and-write-back", test_chart);
  g_test_add_func ("/charts/maps-and-links", test_maps);
  g_test_add_func ("/charts/typed-values", test_typed_values);
  g_test_add_func ("/charts/properties", test_properties);
  g_test_add_func ("/charts/properties-on-tiles", test_properties_on_tiles);
  g_test_add_func ("/charts/region-and-terrain", test_region_and_terrain);
  g_test_add_func ("/charts/list-follows", test_list_follows);
  g_test_add_func ("/charts/divide-and-place", test_divide_and_place);
  g_test_add_func ("/charts/fog", test_fog);
  g_test_add_func ("/charts/hex-key", test_hex_key);
  g_test_add_func ("/window/far-side-of-wide-chart", test_far_side_of_wide_chart);
  return ww_test_run ();
}
