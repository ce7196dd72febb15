/* A window closes cleanly whatever is open in it. A critical or a warning fails the test. */
#include "ww-driver.h"

static gpointer session; /* of the window that was launched last, for as long as it lives */

static void
launch (const char *path)
{
  g_free (ww_test_cli ("generate -o land.wwmap --seed land --cells 2000", 0));
  ww_test_write_two_chunks (NULL, NULL);
  g_set_weak_pointer (&session, (gpointer) ww_window_get_session (ww_driver_launch (path)));

  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->description, "Unsaved");
  ww_session_commit (session, map, "Describe", NULL);
}

static void
activate (const char *action, const char *target)
{
  g_action_group_activate_action (G_ACTION_GROUP (ww_driver_window ()), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
}

static void
select_first (WwTableKind kind)
{
  ww_viewer_select (ww_driver_viewer (), kind, ww_table_id_at (ww_driver_map ()->tables[kind], 0));
}

static void
wait_until_closed (void)
{
  WW_WAIT_FOR (session == NULL && g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0);
}

/* Work that was under way must end too, and give up the session. */
static void
quit_and_discard (void)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  WW_WAIT_FOR (ww_driver_find ("Discard") != NULL);
  gtk_widget_activate (gtk_widget_get_ancestor (ww_driver_find ("Discard"), GTK_TYPE_BUTTON));
  wait_until_closed ();
}

static void
test_details (void)
{
  static const WwTableKind kinds[] = { WW_TABLE_LOCATIONS, WW_TABLE_NATIONS, WW_TABLE_ROADS };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    launch ("land.wwmap");
    select_first (kinds[i]);
    quit_and_discard ();
  }
}

static void
test_new_city (void)
{
  launch ("land.wwmap");
  ww_driver_keys ("p");
  ww_driver_click_map ((WwPoint){ 800, 500 });
  g_assert_nonnull (ww_viewer_get_selected (ww_driver_viewer ()));
  ww_driver_keys ("ctrl+q");
  ww_driver_click ("Discard");
  wait_until_closed ();
}

/* Pages and tools keep their contents when they are out of sight, so all are visited. */
static void
test_pages_and_tools (gconstpointer path)
{
  static const char *const pages[] = { "layers", "grid",    "places",  "maps",
                                       "world",  "palette", "problems" };
  static const char *const tools[] = { "brush", "owners", "place", "road", "region",
                                       "fog",   "grid",   "route", "walk", "ruler" };

  launch (path);
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    activate ("tool", tools[i]);
  ww_viewer_select_cell (ww_driver_viewer (),
                         ww_rect_centre (ww_map_get_bounds (ww_driver_map ())));
  ww_driver_settle ();
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    activate ("page", pages[i]);
  select_first (WW_TABLE_LOCATIONS);
  quit_and_discard ();
}

static void
test_half_typed (void)
{
  static const char *const fields[][2] = {
    { NULL, "Description" }, { "maps", "Name" }, { "world", "Size Across" }, { "grid", "Cell Size" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    launch ("land.wwmap");
    if (fields[i][0] != NULL)
      activate ("page", fields[i][0]);
    else
      select_first (WW_TABLE_LOCATIONS);
    ww_driver_click (fields[i][1]);
    ww_driver_keys ("ctrl+a 4 0");
    /* Nothing has asked the field to finish, as a request to close would. */
    gtk_window_destroy (GTK_WINDOW (ww_driver_window ()));
    wait_until_closed ();
  }
}

static void
test_dialogs (void)
{
  static const char *const actions[] = { "export", "make-tile-world", "shortcuts", "new",
                                         "worlds" };

  launch ("land.wwmap");
  select_first (WW_TABLE_NATIONS);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    activate (actions[i], NULL);
  ww_driver_settle ();
  quit_and_discard ();
}

static void
test_during_stroke (void)
{
  launch ("land.wwmap");
  ww_driver_keys ("b");
  ww_driver_point_at ((WwPoint){ 800, 500 });
  ww_driver_send ("mousedown 1 mousemove_relative 40 40 mousemove_relative 40 0");
  WW_WAIT_FOR (ww_session_get_shown_map (session) != ww_driver_map ());
  quit_and_discard ();
  ww_driver_send ("mouseup 1");
}

static void
test_players_view (void)
{
  launch ("land.wwmap");
  activate ("view", "3d");
  activate ("players", NULL);
  quit_and_discard ();
}

/* The timer of the tooltip runs out after the window has gone, but while its popover is held. */
static void
test_popover (void)
{
  launch ("land.wwmap");
  ww_driver_click ("Main Menu");
  WW_WAIT_FOR (ww_driver_find_type ("GtkPopover") != NULL);

  g_autoptr (GtkWidget) popover = g_object_ref (ww_driver_find_type ("GtkPopover"));

  ww_driver_point_at_widget (popover);
  ww_driver_do ("mousemove_relative 1 1");
  gtk_window_destroy (GTK_WINDOW (ww_driver_window ()));

  gint64 start = g_get_monotonic_time ();

  WW_WAIT_FOR (g_get_monotonic_time () - start > G_TIME_SPAN_SECOND);
  g_assert_false (gtk_widget_get_realized (popover));
  wait_until_closed ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/closing/details", test_details);
  g_test_add_func ("/closing/new-city", test_new_city);
  g_test_add_data_func ("/closing/pages-and-tools/land", "land.wwmap", test_pages_and_tools);
  g_test_add_data_func ("/closing/pages-and-tools/tiles", "two-chunks.json", test_pages_and_tools);
  g_test_add_func ("/closing/half-typed", test_half_typed);
  g_test_add_func ("/closing/dialogs", test_dialogs);
  g_test_add_func ("/closing/during-a-stroke", test_during_stroke);
  g_test_add_func ("/closing/players-view", test_players_view);
  g_test_add_func ("/closing/popover", test_popover);
  return ww_test_run ();
}
