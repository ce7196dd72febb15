/* Drawing a land of one's own in the window, and naming it. */
#include "app/util/ww-preferences.h"
#include "edit/ww-river-edits.h"
#include "ww-driver.h"

static gboolean
is_land (float x, float y)
{
  return ww_terrain_is_land (ww_map_get_terrain (ww_driver_map ()),
                             ww_test_cell (ww_driver_map (), x, y));
}

static void
launch_island (void)
{
  g_free (ww_test_cli ("generate -o sea.wwmap --ocean --seed sea --cells 8000", 0));
  ww_driver_launch ("sea.wwmap");
  ww_driver_keys ("b");
  ww_driver_click ("Land");
  ww_driver_lasso ((WwRect){ 300, 300, 700, 700 });
  g_assert_true (is_land (500, 500));
}

static void
test_rivers_and_names (void)
{
  launch_island ();
  ww_driver_click ("River");
  ww_driver_choose ("Size of the River", "Great River");
  ww_driver_drag ((WwPoint){ 400, 500 }, (WwPoint){ 800, 500 });
  ww_driver_do ("type Silverlode");
  ww_driver_keys ("Return Escape");

  WwPoint on_river = { 0, 0 };
  int id = WW_NONE;

  WW_FOR_EACH_CELL (cell, ww_driver_map ()) {
    WwPoint site = WW_MESH (ww_driver_map ())->sites[cell];

    if (WW_CELLS (ww_driver_map ()).river_size[cell] > 0 &&
        fabsf (site.x - 600) < fabsf (on_river.x - 600)) {
      on_river = site;
      id = WW_CELLS (ww_driver_map ()).river[cell];
    }
  }
  g_assert_cmpint (ww_river_get_size_class (ww_driver_map (), id), ==, 4);
  g_assert_cmpstr (ww_table_name (ww_driver_map ()->rivers, id), ==, "Silverlode");
  ww_driver_keys ("b");
  ww_driver_click ("Wood");
  ww_driver_lasso ((WwRect){ 380, 580, 480, 660 });
  ww_driver_do ("type Mirk");
  ww_driver_keys ("Return Escape");
  g_assert_cmpstr (
      ww_table_name (ww_driver_map ()->features,
                     WW_CELLS (ww_driver_map ()).tract[ww_test_cell (ww_driver_map (), 430, 620)]),
      ==, "Mirk");

  ww_driver_click ("Select");
  ww_driver_click_map ((WwPoint){ on_river.x, on_river.y + 3 });
  g_assert_cmpint (ww_viewer_get_selection (ww_driver_viewer ()).table, ==, WW_TABLE_RIVERS);
  g_assert_cmpint (ww_viewer_get_selection (ww_driver_viewer ()).id, ==, id);
  ww_driver_choose ("Size", "Small River");
  g_assert_cmpint (ww_river_get_size_class (ww_driver_map (), id), ==, 1);
  ww_driver_drag (on_river, (WwPoint){ on_river.x, on_river.y - 90 });
  g_assert_cmpstr (ww_document_get_undo_name (
                       ww_session_get_document (ww_window_get_session (ww_driver_window ()))),
                   ==, "Reshape River");
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_test_count (ww_driver_map (), WW_COLUMN_RIVER, id), ==, 0);
  WW_WAIT_FOR (ww_driver_sees ("tributar"));
  ww_driver_close ();
}

static const char *
get_name_at (const int *ids, float x, float y)
{
  return ww_table_name (ww_driver_map ()->features, ids[ww_test_cell (ww_driver_map (), x, y)]);
}

static void
test_ranges_and_lakes_are_named (void)
{
  launch_island ();
  ww_driver_click ("Lake");
  ww_driver_lasso ((WwRect){ 380, 570, 480, 650 });
  ww_driver_do ("type Mere");
  ww_driver_keys ("Return Escape b");
  ww_driver_click ("Mountain");
  ww_driver_drag ((WwPoint){ 400, 400 }, (WwPoint){ 620, 400 });
  ww_driver_do ("type Teeth");
  ww_driver_keys ("Return Escape");
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).body, 430, 610), ==, "Mere");
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).range, 510, 400), ==, "Teeth");

  /* A range that has its name is not asked about again. */
  ww_driver_drag ((WwPoint){ 510, 400 }, (WwPoint){ 620, 600 });
  g_assert_false (GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (ww_driver_window ()))));
  g_assert_false (ww_driver_sees ("Show Sketch"));
  ww_driver_close ();
}

static gboolean
uses (const char *shape)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (ww_driver_find (shape)));
}

static void
test_shape_stays (void)
{
  launch_island ();
  ww_driver_click ("Lake");
  g_assert_true (uses ("Lasso"));
  ww_driver_click ("Mountain");
  g_assert_false (uses ("Lasso"));
  ww_driver_click ("Fill");
  ww_driver_click ("River");
  ww_driver_click ("Land");
  g_assert_true (uses ("Fill"));
  ww_driver_click ("Mountain");
  g_assert_true (uses ("Fill"));
  ww_driver_close ();
}

static void
test_painted_wood_stands_out (void)
{
  WwPoint middle = { 500, 440 };

  g_free (ww_test_cli ("generate -o wet.wwmap --ocean --seed sea --cells 8000 --climate temperate "
                       "--temperature-offset 6 --precipitation-scale 3 --streams 0",
                       0));
  g_free (ww_test_cli (
      "paint wet.wwmap -o wet.wwmap --landform plain --polygon '200,200 800,200 800,800 200,800'",
      0));
  ww_driver_launch ("wet.wwmap");
  g_assert_cmpint (
      WW_CELLS (ww_driver_map ()).biome[ww_test_cell (ww_driver_map (), middle.x, middle.y)], ==,
      WW_BIOME_TEMPERATE_FOREST);

  guint32 natural = ww_driver_color_at (middle);

  ww_driver_keys ("b");
  ww_driver_click ("Temperate Forest");
  ww_driver_click ("Lasso");
  ww_driver_lasso ((WwRect){ 400, 400, 600, 650 });
  g_assert_cmpint (ww_driver_color_at (middle) >> 8 & 0xff, <, (natural >> 8 & 0xff) - 15);
  ww_driver_close ();
}

static void
test_move_land (void)
{
  launch_island ();
  ww_driver_keys ("l");
  ww_driver_lasso ((WwRect){ 200, 200, 800, 800 });
  ww_driver_drag ((WwPoint){ 500, 500 }, (WwPoint){ 1100, 500 });
  g_assert_true (is_land (1100, 500) && is_land (1240, 500) && !is_land (500, 500));
  ww_driver_drag ((WwPoint){ 1400, 800 }, (WwPoint){ 1220, 620 });
  g_assert_true (is_land (1100, 500) && !is_land (1240, 500));
  ww_driver_keys ("Delete");
  g_assert_false (is_land (1100, 500));
  ww_driver_keys ("ctrl+z ctrl+z ctrl+z");
  g_assert_true (is_land (500, 500) && !is_land (1100, 500));
  ww_driver_close ();
}

static void
test_world_page (void)
{
  launch_island ();
  ww_driver_keys ("alt+5");
  gtk_widget_grab_focus (ww_driver_find ("Streams"));
  ww_driver_keys ("Home");
  WW_WAIT_FOR (ww_test_count (ww_driver_map (), WW_COLUMN_RIVER, WW_NONE) == 8000);

  g_autoptr (WwSettings) next = ww_preferences_recall (WW_PART_SETTINGS);

  g_assert_cmpint (next->cells, ==, 8000);
  g_assert_cmpfloat (next->streams, ==, 1);

  ww_driver_click ("Extend or Crop");
  ww_driver_enter ("Left", "-9000 km");
  g_assert_true (ww_driver_sees ("nearly all"));
  ww_driver_enter ("Left", "400 km");
  ww_assert_controls_are_named ();
  WW_WAIT_FOR (ww_canvas_get_scene (ww_window_get_canvas (ww_driver_window ()))->map->info->width ==
               1800);
  g_assert_cmpfloat (ww_driver_map ()->info->width, ==, 1600);
  ww_driver_click ("Apply");
  g_assert_true (ww_driver_map ()->info->width == 1800 && is_land (820, 500));
  ww_driver_keys ("ctrl+z");
  g_assert_cmpfloat (ww_driver_map ()->info->width, ==, 1600);
  ww_driver_close ();
}

static void
test_language (void)
{
  ww_driver_launch (NULL);

  g_autofree char *old = g_strdup (ww_table_name (ww_driver_map ()->nations, 0));
  int lochs = 0;

  ww_driver_keys ("alt+5");
  ww_driver_click ("Language…");
  ww_driver_click_text ("Your Own List");
  ww_assert_controls_are_named ();
  g_assert_true (ww_driver_sees ("needs at least 10"));
  ww_driver_click_text ("Norse");
  ww_driver_enter ("Lake", "Loch");
  g_assert_true (ww_driver_sees (", Loch "));
  ww_driver_click ("Rename All Generated");
  WW_WAIT_FOR (!g_str_equal (old, ww_table_name (ww_driver_map ()->nations, 0)));
  for (int row = 0; row < ww_table_count (ww_driver_map ()->features); row++)
    lochs += g_str_has_prefix (
        ((const WwEntity *) ww_table_at (ww_driver_map ()->features, row))->name, "Loch ");
  g_assert_cmpint (lochs, >, 0);
  ww_driver_close ();
}

static void
test_fill_borders (void)
{
  launch_island ();
  ww_driver_keys ("n");
  ww_driver_click ("Add Nation");
  ww_driver_keys ("Escape");
  ww_driver_click ("Fill");
  ww_driver_drag ((WwPoint){ 500, 500 }, (WwPoint){ 1000, 500 });
  g_assert_cmpint (ww_test_count (ww_driver_map (), WW_COLUMN_NATION, 0), >, 600);
  ww_driver_close ();
}

static int
get_selected_kind (void)
{
  return ((const WwFeature *) ww_viewer_get_selected (ww_driver_viewer ()))->kind;
}

static void
select_feature (const char *name)
{
  ww_driver_click ("Select");
  /* If the pointer stayed, that button's tooltip could cover the next one. */
  ww_driver_point_at ((WwPoint){ 1200, 800 });
  ww_viewer_select (ww_driver_viewer (), WW_TABLE_FEATURES,
                    ww_test_find (ww_driver_map (), WW_TABLE_FEATURES, name));
  ww_driver_settle ();
}

/* A stroke on the mountains has the ranges and the woods there found anew. */
static void
raise_mountains (void)
{
  ww_driver_click ("Paint");
  ww_driver_click ("Mountain");
  ww_driver_click ("Brush");
  ww_driver_drag ((WwPoint){ 600, 400 }, (WwPoint){ 630, 440 });
  ww_driver_keys ("Escape");
}

static void
test_feature_kinds (void)
{
  launch_island ();
  ww_driver_click ("Mountain");
  ww_driver_drag ((WwPoint){ 400, 400 }, (WwPoint){ 620, 400 });
  ww_driver_keys ("Escape");
  ww_driver_click ("Wood");
  ww_driver_lasso ((WwRect){ 460, 360, 560, 440 });
  ww_driver_do ("type Darkwood");
  ww_driver_keys ("Return");
  ww_driver_lasso ((WwRect){ 380, 580, 480, 660 });
  ww_driver_do ("type Mirk");
  ww_driver_keys ("Return");

  select_feature ("Mirk");
  ww_driver_choose ("Kind", "Mountain Range");
  g_assert_true (ww_driver_sees ("A range needs mountains"));
  g_assert_cmpint (get_selected_kind (), ==, WW_FEATURE_WOOD);
  g_assert_cmpuint (adw_combo_row_get_selected (ADW_COMBO_ROW (ww_driver_find ("Kind"))), !=, 0);
  ww_driver_choose ("Kind", "Hills");
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).range, 430, 620), ==, "Mirk");

  select_feature ("Darkwood");
  ww_driver_choose ("Kind", "Mountain Range");
  ww_assert_controls_are_named ();
  raise_mountains ();
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).range, 420, 400), ==, "Darkwood");
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).tract, 510, 400), !=, "Darkwood");
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).range, 430, 620), ==, "Mirk");

  select_feature ("Darkwood");
  ww_driver_choose ("Kind", "Hills");
  g_assert_true (ww_driver_sees ("too high for hills"));
  ww_driver_choose ("Kind", "Wood");
  raise_mountains ();
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).tract, 420, 400), ==, "Darkwood");
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).range, 420, 400), !=, "Darkwood");
  ww_assert_valid (ww_driver_map ());

  select_feature (get_name_at (WW_CELLS (ww_driver_map ()).body, 1200, 500));
  ww_driver_choose ("Kind", "Bay");
  g_assert_cmpint (get_selected_kind (), ==, WW_FEATURE_BAY);
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (get_selected_kind (), ==, WW_FEATURE_SEA);
  ww_driver_close ();
}

static void
test_palette_stays (void)
{
  launch_island ();
  ww_driver_click ("Mountain");
  ww_driver_drag ((WwPoint){ 400, 400 }, (WwPoint){ 620, 400 });
  g_assert_true (ww_driver_has_focus ("Name"));
  ww_assert_controls_are_named ();

  /* A name needs no Enter, and the next paint is one click away. */
  ww_driver_do ("type Teeth");
  ww_driver_click ("River");
  ww_driver_drag ((WwPoint){ 500, 560 }, (WwPoint){ 800, 560 });
  g_assert_cmpstr (get_name_at (WW_CELLS (ww_driver_map ()).range, 510, 400), ==, "Teeth");
  g_assert_nonnull (ww_driver_find ("Lake"));

  WwEntityRef river = ww_viewer_get_selection (ww_driver_viewer ());

  g_assert_cmpint (river.table, ==, WW_TABLE_RIVERS);
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_test_count (ww_driver_map (), WW_COLUMN_RIVER, river.id), ==, 0);
  g_assert_nonnull (ww_driver_find ("Lake"));
  g_assert_null (ww_driver_find ("Name"));

  /* The next stroke takes the name away, even if it makes nothing to name. */
  ww_driver_drag ((WwPoint){ 500, 560 }, (WwPoint){ 800, 560 });
  g_assert_nonnull (ww_driver_find ("Name"));
  ww_driver_click ("Smooth");
  ww_driver_drag ((WwPoint){ 350, 620 }, (WwPoint){ 400, 620 });
  g_assert_null (ww_driver_find ("Name"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/sketching/rivers-and-names", test_rivers_and_names);
  g_test_add_func ("/sketching/ranges-and-lakes-are-named", test_ranges_and_lakes_are_named);
  g_test_add_func ("/sketching/shape-stays", test_shape_stays);
  g_test_add_func ("/sketching/painted-wood-stands-out", test_painted_wood_stands_out);
  g_test_add_func ("/sketching/move-land", test_move_land);
  g_test_add_func ("/sketching/world-page", test_world_page);
  g_test_add_func ("/sketching/language", test_language);
  g_test_add_func ("/sketching/fill-borders", test_fill_borders);
  g_test_add_func ("/sketching/feature-kinds", test_feature_kinds);
  g_test_add_func ("/sketching/palette-stays", test_palette_stays);
  return ww_test_run ();
}
