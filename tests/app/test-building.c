/* Making, drawing and playing plans in the window. */
#include "model/ww-plan.h"
#include "ww-driver.h"

#define AT(column, row)                                                                            \
  ((WwPoint){ ((column) + 0.5f) * WW_PLAN_SQUARE, ((row) + 0.5f) * WW_PLAN_SQUARE })

static void
launch (void)
{
  g_free (ww_test_cli ("generate -o w.wwmap --seed plans --cells 2000", 0));
  ww_driver_launch ("w.wwmap");
}

static void
activate (const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), action, parameter);
  ww_driver_settle ();
}

static void
test_town (void)
{
  launch ();
  activate ("select", g_variant_new ("(ii)", WW_TABLE_LOCATIONS,
                                     ww_table_count (ww_driver_map ()->locations) - 1));
  ww_driver_click ("Make a Map of This Place");
  WW_WAIT_FOR (ww_map_is_plan (ww_driver_map ()));
  ww_driver_enter ("Houses", "200");
  ww_driver_click ("Roll Again");
  WW_WAIT_FOR (ww_driver_map ()->plan->roll == 1);
  g_assert_cmpint (ww_driver_map ()->plan->houses, ==, 200);
  ww_assert_controls_are_named ();

  /* A number is a dark disc. */
  guint32 color =
      ww_driver_color_at (ww_location_point (ww_table_at (ww_driver_map ()->locations, 0)));

  activate ("layer-locations", NULL);
  g_assert_cmphex (
      ww_driver_color_at (ww_location_point (ww_table_at (ww_driver_map ()->locations, 0))), !=,
      color);

  activate ("add-plan", g_variant_new ("(sb)", "town", TRUE));
  ww_driver_drag ((WwPoint){ 200, 300 }, (WwPoint){ 500, 300 });

  int n_houses = ww_test_count_shapes (ww_driver_map (), WW_SHAPE_BUILDING);

  g_assert_cmpint (n_houses, >, 20);
  ww_driver_click ("Building");
  ww_driver_click_map ((WwPoint){ 400, 400 });
  g_assert_cmpint (ww_test_count_shapes (ww_driver_map (), WW_SHAPE_BUILDING), ==, n_houses + 1);
  ww_driver_click ("Select");
  ww_driver_click_map ((WwPoint){ 400, 400 });
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_test_count_shapes (ww_driver_map (), WW_SHAPE_BUILDING), ==, n_houses);
  ww_driver_close ();
}

static void
test_dungeon (void)
{
  launch ();
  activate ("add-plan", g_variant_new ("(sb)", "dungeon", TRUE));
  ww_assert_controls_are_named ();
  ww_driver_drag (AT (10, 10), AT (14, 14));
  ww_driver_drag (AT (20, 10), AT (24, 14));
  ww_driver_click ("Corridor");
  ww_driver_drag (AT (15, 12), AT (19, 12));
  ww_driver_click ("Door");
  ww_driver_click_map ((WwPoint){ 15 * WW_PLAN_SQUARE, AT (15, 12).y });
  g_assert_cmpint (ww_test_count_shapes (ww_driver_map (), WW_SHAPE_DOOR), ==, 1);
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, 2);
  ww_driver_click ("Fog");
  ww_driver_click_map (AT (11, 11));
  activate ("players", NULL);
  WW_WAIT_FOR (ww_table_count (ww_viewer_get_map (ww_driver_viewer ())->locations) == 1);
  g_assert_cmpint (ww_test_count_shapes (ww_viewer_get_map (ww_driver_viewer ()), WW_SHAPE_ROOM),
                   ==, 1);
  ww_driver_click_map (AT (21, 11));
  WW_WAIT_FOR (ww_table_count (ww_viewer_get_map (ww_driver_viewer ())->locations) == 2);
  ww_driver_close ();
}

/* The rooms keep to their squares, and the squares come to stand for another length. */
static void
test_cell_size (void)
{
  launch ();
  activate ("add-plan", g_variant_new ("(sb)", "dungeon", FALSE));
  ww_driver_keys ("alt+2");
  ww_driver_enter ("Cell Size", "10 ft");
  g_assert_cmpfloat (ww_driver_map ()->grid->size, ==, WW_PLAN_SQUARE);
  g_assert_true (ww_driver_sees ("10 ft across"));
  ww_driver_enter ("Cell Size", "2 m");
  g_assert_cmpfloat_with_epsilon (WW_PLAN_SQUARE * ww_driver_map ()->info->scale, 0.002, 1e-9);
  g_assert_true (
      g_str_has_prefix (gtk_editable_get_text (GTK_EDITABLE (ww_driver_find ("Cell Size"))), "2"));
  ww_driver_close ();
}

static void
test_measuring (void)
{
  launch ();
  activate ("add-plan", g_variant_new ("(sb)", "dungeon", TRUE));
  ww_driver_click ("Measure");
  ww_driver_drag (AT (10, 10), AT (18, 10));
  g_assert_true (ww_driver_sees ("12 m ("));
  ww_driver_close ();
}

static void
test_details_of_structures (void)
{
  launch ();
  activate ("add-plan", g_variant_new ("(sb)", "town", TRUE));
  ww_driver_drag ((WwPoint){ 200, 300 }, (WwPoint){ 500, 300 });
  ww_driver_click ("Select");
  ww_driver_click_map ((WwPoint){ 350, 300 });
  g_assert_cmpint (((const WwShape *) ww_viewer_get_selected (ww_driver_viewer ()))->kind, ==,
                   WW_SHAPE_STREET);
  g_assert_nonnull (ww_driver_find ("Line with Houses"));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/building/town", test_town);
  g_test_add_func ("/building/dungeon", test_dungeon);
  g_test_add_func ("/building/cell-size", test_cell_size);
  g_test_add_func ("/building/measuring", test_measuring);
  g_test_add_func ("/building/details-of-structures", test_details_of_structures);
  return ww_test_run ();
}
