/* The details, the search, the problems, the tree of maps, and the tooltip. */
#include "app/window/ww-window.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "simulate/ww-settlement.h"
#include "ww-driver.h"
#include "ww-pictures.h"
#include "ww-test.h"

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static WwCanvas *
canvas (void)
{
  return ww_window_get_canvas (ww_driver_window ());
}

static const WwLocation *
selected (void)
{
  return ww_viewer_get_selected (ww_driver_viewer ());
}

static const WwLocation *
capital (void)
{
  return ww_table_find (ww_driver_map ()->locations,
                        ((const WwArea *) ww_table_at (ww_driver_map ()->nations, 0))->capital);
}

static void
test_details (void)
{
  ww_driver_launch (NULL);
  ww_driver_keys ("p");
  ww_driver_click_map ((WwPoint){ 800, 60 });
  ww_driver_do ("type 'Big Ford'");
  ww_driver_keys ("Return");
  ww_driver_do ("type 'Very wet'");
  g_assert_cmpint (gtk_widget_get_height (ww_driver_find ("Description")), >=, 110);
  ww_driver_enter ("From Left", "500 miles");
  g_assert_cmpstr (selected ()->entity.name, ==, "Big Ford");
  g_assert_cmpstr (selected ()->entity.description, ==, "Very wet");
  g_assert_cmpfloat_with_epsilon (selected ()->x * ww_driver_map ()->info->scale,
                                  500 * WW_KM_PER_MILE, 0.1);

  /* Before anything is typed, Undo still means the location. */
  int count = ww_table_count (ww_driver_map ()->locations);

  ww_driver_click_map ((WwPoint){ 1000, 60 });
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, count);

  ww_driver_keys ("v");
  ww_driver_click_map (ww_location_point (capital ()));
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (ww_driver_find ("Population"))), >,
                     10000);
  ww_driver_enter ("Population", "1234");
  g_assert_cmpint (capital ()->population, ==, 1234);

  /* A click on the title renames the map. */
  for (int corner = 0; corner < 4; corner++) {
    WwPoint p = { corner % 2 ? 1520 : 80, corner < 2 ? 50 : 950 };

    if (ww_canvas_pick_decoration (canvas (), p) == WW_LAYER_TITLE)
      ww_driver_click_map (p);
  }
  ww_driver_do ("type Gallows");
  ww_driver_keys ("Return");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Gallows");
  ww_driver_close ();
}

static void
test_pies (void)
{
  ww_driver_launch (NULL);
  for (WwTableKind table = WW_TABLE_NATIONS; table <= WW_TABLE_ETHNICS; table += 2) {
    for (int id = 0; id < 3; id++) {
      ww_viewer_deselect (ww_driver_viewer ());
      ww_viewer_select (ww_driver_viewer (), table, id);
      ww_driver_settle ();
      WW_WAIT_FOR (ww_driver_sees ("Landforms") && ww_driver_sees ("%"));

      g_autofree char *texts = ww_driver_dup_texts (GTK_WINDOW (ww_driver_window ()));

      g_assert_null (strstr (texts, "\n0%\n"));
    }
  }
  ww_driver_close ();
}

/* The map "Underhall" is reached from "Lantern Coast", and "Void" from that. */
static void
launch_realms (void)
{
  g_autofree char *text = ww_test_lantern_coast (NULL, NULL);

  ww_test_write ("coast.json", text);
  ww_driver_launch ("coast.json");

  const WwSnapshot *two = ww_session_get_snapshot (session ());
  g_autoptr (WwMap) under = ww_map_copy (ww_snapshot_at (two, 1));
  int door =
      ww_edit_add_location (under, WW_LOCATION_SITE, ww_rect_centre (ww_map_get_bounds (under)));

  ww_edit_rename (under, WW_TABLE_LOCATIONS, door, "Black Door");
  ww_set_text (&((WwEntity *) ww_map_edit_entity (under, WW_TABLE_LOCATIONS, door))->secret,
               "It is guarded by a wyvérn.");

  g_autoptr (WwSnapshot) edited = ww_snapshot_replace (two, under);
  g_autoptr (WwSnapshot) three = ww_edit_add_map (edited, "Void", under->grid);
  g_autoptr (WwSnapshot) linked =
      ww_edit_link (three, under->info->id, door, ww_snapshot_at (three, 2)->info->id);
  int rock = ww_test_find (ww_driver_map (), WW_TABLE_LOCATIONS, "Bell Rock");
  g_autoptr (WwSnapshot) all =
      ww_edit_link (linked, ww_driver_map ()->info->id, rock, under->info->id);

  ww_session_commit_all (session (), all, "Add", ww_driver_map ()->info->id);
  ww_driver_settle ();
}

static void
test_search_and_way_back (void)
{
  launch_realms ();
  g_assert_true (ww_driver_sees ("Empty"));
  g_assert_cmpuint (
      gtk_tree_list_row_get_depth (gtk_tree_expander_get_list_row (GTK_TREE_EXPANDER (
          gtk_widget_get_ancestor (ww_driver_find ("Void"), GTK_TYPE_TREE_EXPANDER)))),
      ==, 2);
  ww_driver_keys ("plus plus");

  WwRect left = ww_canvas_get_visible_rect (canvas ());

  ww_driver_keys ("ctrl+f");
  ww_driver_do ("type wyvern");
  WW_WAIT_FOR (ww_driver_sees ("In Underhall") && ww_driver_sees ("guarded by a wyvérn"));
  ww_driver_keys ("Return");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Underhall");
  g_assert_cmpstr (selected ()->entity.name, ==, "Black Door");

  ww_driver_point_at (ww_location_point (selected ()));
  ww_driver_do ("click --repeat 2 --delay 30 1");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Void");
  ww_driver_click ("Previous Map");
  ww_driver_keys ("alt+Left");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Lantern Coast");
  g_assert_cmpfloat_with_epsilon (ww_canvas_get_visible_rect (canvas ()).x0, left.x0, 2);

  /* The breadcrumb comes before the sidebar. */
  ww_driver_keys ("alt+4");
  ww_driver_click ("Void");
  ww_driver_keys ("alt+1");
  ww_driver_click ("Underhall");
  g_assert_cmpstr (ww_driver_map ()->info->name, ==, "Underhall");
  ww_driver_close ();
}

static void
test_problems (void)
{
  ww_driver_launch (NULL);

  g_autoptr (WwMap) map = ww_session_copy_map (session ());
  g_autofree char *no_capital =
      g_strdup_printf ("%s has no capital", ww_table_name (map->nations, 0));

  ww_edit_remove (map, WW_TABLE_LOCATIONS, capital ()->entity.id);
  ww_session_commit (session (), map, "Delete", NULL);
  ww_driver_keys ("alt+6");
  ww_driver_click (no_capital);
  g_assert_true (ww_driver_has_focus ("Capital"));
  ww_driver_keys ("space Down Return");
  WW_WAIT_FOR (capital () != NULL);

  g_autoptr (WwMap) drowned = ww_session_copy_map (session ());

  for (int i = 0; i < 260; i++) {
    g_autofree char *name = g_strdup_printf ("Wreck %d", i);

    ww_edit_rename (drowned, WW_TABLE_LOCATIONS,
                    ww_edit_add_location (drowned, WW_LOCATION_VILLAGE, (WwPoint){ (float) i, 1 }),
                    name);
  }
  ww_session_commit (session (), drowned, "Add", NULL);
  ww_driver_keys ("alt+6");
  WW_WAIT_FOR (ww_driver_sees ("260 problems"));
  gtk_widget_child_focus (ww_driver_find_type ("WwProblemsPage"), GTK_DIR_TAB_FORWARD);
  ww_driver_keys ("Tab End");
  ww_driver_keys ("Return");
  g_assert_cmpstr (selected ()->entity.name, ==, "Wreck 259");
  g_assert_true (ww_driver_has_focus ("From Left"));
  ww_driver_close ();
}

static GtkWidget *
find_tooltip (void)
{
  GtkWidget *child = gtk_widget_get_first_child (
      gtk_widget_get_ancestor (GTK_WIDGET (canvas ()), GTK_TYPE_OVERLAY));

  while (!GTK_IS_GRID (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static void
assert_tooltip_is_clear_of (WwPoint p)
{
  graphene_point_t at = ww_camera_to_widget (ww_canvas_get_camera (canvas ()), p);
  graphene_rect_t tooltip,
      view = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (GTK_WIDGET (canvas ())),
                                 (float) gtk_widget_get_height (GTK_WIDGET (canvas ())));

  ww_driver_point_at (p);
  g_assert_true (gtk_widget_get_mapped (find_tooltip ()));
  g_assert_true (gtk_widget_compute_bounds (find_tooltip (), GTK_WIDGET (canvas ()), &tooltip));
  g_assert_true (graphene_rect_contains_rect (&view, &tooltip));
  g_assert_false (graphene_rect_contains_point (graphene_rect_inset (&tooltip, -8, -8), &at));
}

static void
test_tooltip (void)
{
  static const WwPoint corners[] = { { 8, 8 }, { 1592, 8 }, { 800, 500 }, { 1592, 992 } };
  g_autofree char *long_text = g_strnfill (3000, 'x');

  ww_driver_launch (NULL);
  ww_driver_resize (1024, 600);

  WwPoint inland = WW_MESH (ww_driver_map ())->sites[ww_test_find_inland (ww_driver_map ())];

  ww_driver_point_at (inland);
  g_assert_false (ww_driver_sees ("°C"));
  ww_driver_keys ("i");
  g_assert_true (ww_driver_sees ("°C"));
  ww_driver_keys ("i");
  gtk_widget_activate_action (GTK_WIDGET (canvas ()), "win.layer-cells", NULL);
  WW_WAIT_FOR (ww_driver_sees ("°C"));

  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    WwEntity *place = ww_map_edit_entity (
        map, WW_TABLE_LOCATIONS, ww_edit_add_location (map, WW_LOCATION_PLACE, corners[i]));

    ww_set_text (&place->description, long_text);
    ww_set_text (&place->secret, long_text);
  }
  ww_session_commit (session (), map, "Add", NULL);
  WW_WAIT_FOR (!ww_driver_sees ("show all measurements"));
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    assert_tooltip_is_clear_of (corners[i]);
  ww_driver_close ();
}

/* The pointer is kept out of the picture. */
static guint32
look_at (WwPoint p)
{
  ww_driver_do ("mousemove 0 0");
  return ww_driver_color_at (p);
}

static void
test_what_the_map_shows (void)
{
  WwGridCell cell;

  ww_driver_launch (NULL);

  WwPoint town = ww_location_point (capital ()),
          inland = WW_MESH (ww_driver_map ())->sites[ww_test_find_inland (ww_driver_map ())];
  guint32 known = look_at (town), natural = look_at (inland);

  /* The fill shows only while borders are being painted. */
  ww_driver_click ("Borders");
  g_assert_cmphex (look_at (inland), !=, natural);
  g_assert_false (ww_view_shows (ww_driver_map ()->view, WW_LAYER_NATION_FILL));
  ww_driver_click ("Select");
  g_assert_cmphex (look_at (inland), ==, natural);

  ww_driver_click_map (town);
  ww_driver_click ("Known to Players");
  ww_driver_keys ("Escape");
  g_assert_cmpint (ww_color_difference (look_at (town), known), >, 10);

  /* Numbers wait for a closer view, however large they are. */
  ww_driver_keys ("h");
  g_assert_true (ww_grid_find (ww_canvas_get_scene (canvas ())->grid, (WwPoint){ 800, 40 }, &cell));

  guint32 bare = look_at (cell.centre);

  ww_driver_click ("Show Numbers");
  ww_driver_enter ("Number Size", "20");
  g_assert_cmphex (look_at (cell.centre), ==, bare);
  ww_canvas_set_aim (canvas (), cell.centre, 2);

  guint32 numbered = look_at (cell.centre);

  ww_driver_click ("Show Numbers");
  g_assert_cmphex (look_at (cell.centre), !=, numbered);

  WwPoint mark = { cell.centre.x + 4, cell.centre.y - 7 };
  guint32 unmarked = look_at (mark);

  ww_driver_click_map (cell.centre);
  ww_driver_do ("type Trolls");
  ww_driver_keys ("Escape");
  g_assert_cmpint (ww_color_difference (look_at (mark), unmarked), >, 60);
  ww_driver_close ();
}

static void
test_adding_a_world (void)
{
  ww_driver_launch (NULL);
  ww_driver_click ("Maps");
  ww_driver_click ("Add Map");
  ww_driver_click_text ("Blank Sea");
  WW_WAIT_FOR (ww_driver_map ()->info->id == 1 && ww_driver_find ("Size Across") != NULL);
  g_assert_cmpint (ww_driver_map ()->info->origin, ==, WW_ORIGIN_OCEAN);
  g_assert_true (ww_view_shows (ww_driver_map ()->view, WW_LAYER_LABELS));

  g_autofree char *title = ww_session_dup_title (session ());

  g_assert_cmpstr (title, ==, "window");
  ww_driver_keys ("ctrl+z");
  g_assert_cmpint (ww_snapshot_count (ww_session_get_snapshot (session ())), ==, 1);
  ww_driver_close ();
}

static void
test_what_is_yours (void)
{
  ww_driver_launch (NULL);

  g_autoptr (WwMap) map = ww_session_copy_map (session ());
  g_autofree char *generated = g_strdup (ww_table_name (map->nations, 0));
  int count = ww_table_count (map->locations);

  for (int i = 0; i < 3; i++)
    ww_edit_rename (
        map, WW_TABLE_LOCATIONS,
        ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 2, 300 + 50.f * (float) i }),
        "Atoll");
  ww_session_commit (session (), map, "Drown", NULL);
  ww_driver_click ("Index");
  ww_driver_choose ("What to List", "Only What Is Yours");
  WW_WAIT_FOR (ww_driver_sees ("Atoll") && !ww_driver_sees (generated));

  ww_driver_click ("Problems");
  ww_driver_click ("Select All");
  ww_driver_keys ("Delete");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), ==, count);
  ww_driver_close ();
}

/* How much of the height of @list is taken by its rows that are in sight. */
static float
measure_rows_in_sight (GtkWidget *list)
{
  float height = (float) gtk_widget_get_height (list), covered = 0;
  graphene_rect_t bounds;

  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row) && gtk_widget_compute_bounds (row, list, &bounds))
      covered += ww_clamp (bounds.origin.y + bounds.size.height, 0, height) -
                 ww_clamp (bounds.origin.y, 0, height);
  return covered / height;
}

static void
assert_scrolled_and_full (void)
{
  GtkWidget *list = gtk_widget_get_last_child (ww_driver_find_type ("GtkColumnView"));

  WW_WAIT_FOR (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list))) >
               0);
  ww_driver_settle ();
  g_assert_cmpfloat (measure_rows_in_sight (list), >, 0.95);
}

/* The list opens with a selection far down, and so is scrolled as soon as it is made. */
static void
test_index_has_no_blank_rows (void)
{
  g_free (ww_test_cli ("generate -o many.wwmap --seed index --cells 20000", 0));
  ww_driver_launch ("many.wwmap");
  g_assert_cmpint (ww_table_count (ww_driver_map ()->locations), >, 100);

  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  ww_edit_rename (map, WW_TABLE_LOCATIONS, capital ()->entity.id, "Tyre");
  ww_session_commit (session (), map, "Rename", NULL);
  ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS, capital ()->entity.id);
  ww_driver_click ("Index");
  assert_scrolled_and_full ();
  ww_driver_click ("Layers");
  ww_driver_click ("Index");
  assert_scrolled_and_full ();

  /* Here the list has its height already when the rows arrive. */
  gtk_editable_set_text (GTK_EDITABLE (ww_driver_find_type ("GtkSearchEntry")), "qqqq");
  WW_WAIT_FOR (g_list_model_get_n_items (G_LIST_MODEL (gtk_column_view_get_model (
                   GTK_COLUMN_VIEW (ww_driver_find_type ("GtkColumnView"))))) == 0);
  ww_driver_settle ();
  gtk_editable_set_text (GTK_EDITABLE (ww_driver_find_type ("GtkSearchEntry")), "");
  assert_scrolled_and_full ();
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/sidebar/details", test_details);
  g_test_add_func ("/sidebar/pies", test_pies);
  g_test_add_func ("/sidebar/search-and-way-back", test_search_and_way_back);
  g_test_add_func ("/sidebar/problems", test_problems);
  g_test_add_func ("/sidebar/tooltip", test_tooltip);
  g_test_add_func ("/sidebar/what-the-map-shows", test_what_the_map_shows);
  g_test_add_func ("/sidebar/adding-a-world", test_adding_a_world);
  g_test_add_func ("/sidebar/what-is-yours", test_what_is_yours);
  g_test_add_func ("/sidebar/index-has-no-blank-rows", test_index_has_no_blank_rows);
  return ww_test_run ();
}
