/* Players' View. Every secret that is planted holds one word, and no frame may show that word. */
#include "edit/ww-annotations.h"
#include "edit/ww-cell-fog.h"
#include "edit/ww-commands.h"
#include "edit/ww-maps.h"
#include "ww-driver.h"

#define SECRET "Hush"
#define LAIR ((WwPoint){ 300, 300 })
#define INN ((WwPoint){ 500, 600 })
#define FOGGED ((WwPoint){ 1300, 500 })

enum {
  WORLD,
  VAULT,  /* only an unknown place leads to it */
  CELLAR, /* the inn leads to it */
};

static WwSession *
session (void)
{
  return ww_window_get_session (ww_driver_window ());
}

static const WwScene *
scene (void)
{
  return ww_canvas_get_scene (ww_window_get_canvas (ww_driver_window ()));
}

static GActionGroup *
actions (void)
{
  return G_ACTION_GROUP (ww_driver_window ());
}

static void
activate (const char *action, const char *target)
{
  g_action_group_activate_action (actions (), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
  ww_driver_settle ();
}

static gboolean
has_tool (const char *name)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (actions (), "tool");

  return g_str_equal (g_variant_get_string (state, NULL), name);
}

static void
assert_no_secret (void)
{
  g_autofree char *texts = ww_driver_dup_texts (GTK_WINDOW (ww_driver_window ())),
                  *on_top = ww_driver_dup_texts (GTK_WINDOW (ww_driver_find_type ("GtkWindow")));

  if (strstr (texts, SECRET) != NULL || strstr (on_top, SECRET) != NULL)
    g_error ("Players' View shows a secret:\n%s%s", texts, on_top);
  for (int row = 0; scene () != NULL && row < ww_table_count (scene ()->map->locations); row++)
    g_assert_true (((const WwLocation *) ww_table_at (scene ()->map->locations, row))->known);
}

static void
check_frame (void)
{
  if (ww_viewer_is_for_players (ww_driver_viewer ()))
    assert_no_secret ();
}

static void
launch_and_watch (const char *path)
{
  WwWindow *window = ww_driver_launch (path);

  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                           G_CALLBACK (check_frame), window, G_CONNECT_SWAPPED);
}

static WwLocation *
add_place (WwMap *map, const char *name, WwPoint at)
{
  WwLocation *place = ww_map_edit_entity (map, WW_TABLE_LOCATIONS,
                                          ww_edit_add_location (map, WW_LOCATION_SITE, at));

  ww_set_text (&place->entity.name, name);
  place->radius = 20;
  return place;
}

static void
plant_secrets (WwMap *map)
{
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);
  WwLocation *lair = add_place (map, SECRET " Lair", LAIR);
  WwGridCell cell;

  lair->known = FALSE;
  lair->link = VAULT;

  WwLocation *inn = add_place (map, "Open Inn", INN);

  ww_set_text (&inn->entity.description, "Good ale.");
  inn->link = CELLAR;
  add_place (map, SECRET " Tower", FOGGED);
  ww_edit_brush_fog (map, WW_CELL_HIDDEN, &FOGGED, 1, 150);
  g_assert_true (ww_grid_find (grid, INN, &cell));
  ww_edit_set_note (map, grid, &cell, SECRET " note");
  for (WwTableKind kind = 0; kind < WW_TABLE_NOTES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      ww_set_text (
          &((WwEntity *) ww_map_edit_entity (map, kind, ww_table_id_at (map->tables[kind], row)))
               ->secret,
          SECRET " plot");
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->secret, SECRET " history");
}

/* The world and its file are named after the seed. */
static void
launch (void)
{
  g_free (ww_test_cli ("generate -o " SECRET ".wwmap --seed " SECRET " --cells 3000", 0));
  launch_and_watch (SECRET ".wwmap");

  const WwGridSettings *grid = ww_driver_map ()->grid;
  g_autoptr (WwSnapshot) two =
      ww_edit_add_map (ww_session_get_snapshot (session ()), SECRET " Vault", grid);
  g_autoptr (WwSnapshot) three = ww_edit_add_map (two, "Open Cellar", grid);

  ww_session_commit_all (session (), three, "Add Maps", WORLD);

  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  plant_secrets (map);
  ww_session_commit (session (), map, "Plant", NULL);
  ww_driver_settle ();
}

static void
assert_sees_secret (void)
{
  g_autofree char *texts = ww_driver_dup_texts (GTK_WINDOW (ww_driver_find_type ("WwWindow")));

  ww_assert_contains (texts, SECRET " Lair");
}

static void
test_sidebar (void)
{
  static const char *const pages[] = { "layers", "grid", "places", "maps", "world", "problems" };

  launch ();
  ww_driver_keys ("ctrl+f");
  ww_driver_enter ("Search Names and Notes", SECRET " Lair");
  assert_sees_secret ();
  ww_driver_click ("Players’ View");
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    activate ("page", pages[i]);
    assert_no_secret ();
  }
  activate ("zoom-fit", NULL);
  ww_driver_click_map (LAIR);
  ww_driver_click_map (FOGGED);
  ww_driver_click_map (INN);
  g_assert_cmpstr (((const WwEntity *) ww_viewer_get_selected (ww_driver_viewer ()))->name, ==,
                   "Open Inn");
  ww_driver_keys ("Escape ctrl+f");
  ww_driver_enter ("Search Names and Notes", "lair");
  g_assert_true (ww_driver_sees ("Nothing Found"));
  g_assert_null (ww_viewer_get_selected (ww_driver_viewer ()));
  ww_driver_enter ("Search Names and Notes", "open inn");
  g_assert_true (ww_driver_sees ("Good ale."));
  ww_assert_controls_are_named ();

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++) {
    if (ww_table_count (ww_viewer_get_map (ww_driver_viewer ())->tables[kind]) > 0)
      ww_viewer_select (ww_driver_viewer (), kind, 0);
    ww_driver_settle ();
    assert_no_secret ();
  }
  activate ("tool", "grid");
  ww_driver_click_map (INN);
  g_assert_true (ww_driver_sees ("Cell ") && ww_driver_sees ("Open Inn"));
  g_assert_null (ww_driver_find ("Note"));
  ww_driver_keys ("ctrl+w");
  WW_WAIT_FOR (ww_driver_sees ("Save Changes?"));
  assert_no_secret ();
  ww_driver_click ("Cancel");

  ww_driver_click ("Players’ View");
  activate ("page", "maps");
  g_assert_true (ww_driver_sees (SECRET " Vault"));
  ww_driver_close ();
}

static void
test_tools (void)
{
  static const char *const editing[] = { "brush", "owners", "place", "region", "road" };
  static const char *const working[] = { "ruler", "route", "select" };

  launch ();

  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());

  ww_driver_keys ("b 4");
  g_assert_true (has_tool ("select"));
  g_assert_false (gtk_widget_is_sensitive (ww_driver_find ("Paint")));
  for (gsize i = 0; i < G_N_ELEMENTS (editing); i++) {
    activate ("tool", editing[i]);
    g_assert_true (has_tool ("select"));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (working); i++) {
    activate ("tool", working[i]);
    g_assert_true (has_tool (working[i]));
  }
  ww_driver_keys ("r");
  ww_driver_click_map (INN);
  ww_driver_click_map (LAIR);
  WW_WAIT_FOR (!ww_driver_sees ("Click where"));
  g_assert_false (gtk_widget_is_sensitive (ww_driver_find ("Keep as Road")));
  ww_driver_keys ("m");
  ww_driver_drag (INN, LAIR);
  g_assert_true (ww_driver_sees (" km"));
  ww_driver_keys ("v");
  ww_driver_click_map (INN);
  ww_driver_drag (INN, (WwPoint){ 560, 600 });
  ww_driver_keys ("Delete ctrl+d F2");
  g_assert_true (ww_driver_map () == before);
  g_assert_true (ww_viewer_is_for_players (ww_driver_viewer ()));
  ww_driver_close ();
}

/* Each action that is enabled is tried, so this covers new ones too. */
static void
test_actions (void)
{
  static const char *const passed_over[] = { "players", "undo", "redo", "save-as", NULL };

  launch ();
  activate ("save", NULL);
  activate ("players", NULL);

  g_autoptr (WwMap) before = ww_map_ref (ww_driver_map ());
  g_auto (GStrv) names = g_action_group_list_actions (actions ());

  for (int i = 0; names[i] != NULL; i++) {
    if (g_action_group_get_action_parameter_type (actions (), names[i]) != NULL ||
        g_strv_contains (passed_over, names[i]) || g_str_has_prefix (names[i], "layer-") ||
        g_str_equal (names[i], "reload") || g_str_equal (names[i], "restore-previous") ||
        !g_action_group_get_action_enabled (actions (), names[i]))
      continue;
    g_test_message ("%s", names[i]);
    ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS, 0);
    activate (names[i], NULL);
    assert_no_secret ();
    g_assert_true (ww_viewer_is_for_players (ww_driver_viewer ()));
    g_assert_true (ww_map_shares_content (ww_driver_map (), before));
    if (!WW_IS_WINDOW (ww_driver_find_type ("GtkWindow")))
      gtk_window_close (GTK_WINDOW (ww_driver_find_type ("GtkWindow")));
  }
  activate ("reload", NULL);
  activate ("view", "isometric");
  activate ("view", "3d");
  g_assert_true (ww_viewer_is_for_players (ww_driver_viewer ()));
  g_assert_false (g_action_group_get_action_enabled (actions (), "worlds"));
  activate ("players", NULL);
  g_assert_true (g_action_group_get_action_enabled (actions (), "worlds"));
  ww_driver_close ();
}

static void
test_unknown_map (void)
{
  launch ();
  ww_session_choose_map (session (), VAULT);
  ww_driver_settle ();
  activate ("players", NULL);
  g_assert_null (scene ());
  g_assert_true (ww_driver_sees ("Unknown to the Players"));
  g_assert_false (g_action_group_get_action_enabled (actions (), "export"));
  ww_driver_click ("Open Cellar");
  g_assert_cmpint (scene ()->map->info->id, ==, CELLAR);
  g_assert_false (ww_driver_sees ("Unknown to the Players"));

  /* Undo goes to the map of its step, whether they know it or not. */
  g_autoptr (WwMap) vault =
      ww_map_copy (ww_snapshot_find (ww_session_get_snapshot (session ()), VAULT));

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (vault, WW_PART_INFO))->description, SECRET);
  ww_session_commit (session (), vault, "Describe", NULL);
  activate ("undo", NULL);
  g_assert_null (scene ());
  activate ("players", NULL);
  g_assert_cmpint (scene ()->map->info->id, ==, VAULT);
  ww_driver_close ();
}

/* Each copy numbers the places anew. */
static void
test_selection_follows_fog (void)
{
  launch ();
  activate ("players", NULL);
  ww_driver_click_map (INN);
  activate ("layer-grid", NULL);
  g_assert_cmpstr (((const WwEntity *) ww_viewer_get_selected (ww_driver_viewer ()))->name, ==,
                   "Open Inn");

  g_autoptr (WwMap) map = ww_session_copy_map (session ());

  ww_viewer_select (ww_driver_viewer (), WW_TABLE_LOCATIONS, 0);
  ww_edit_brush_fog (
      map, WW_CELL_HIDDEN,
      (WwPoint[]){ ww_location_point (ww_viewer_get_selected (ww_driver_viewer ())) }, 1, 60);
  ww_session_commit (session (), map, "Hide", NULL);
  ww_driver_settle ();
  g_assert_null (ww_viewer_get_selected (ww_driver_viewer ()));
  ww_driver_close ();
}

static void
test_walk (void)
{
  ww_test_write_two_chunks (NULL, NULL);
  launch_and_watch ("two-chunks.json");

  g_autoptr (WwMap) map = ww_session_copy_map (session ());
  int shop = ww_edit_add_location (map, WW_LOCATION_SHOP, ww_tile_to_point ((WwTile){ 3, 2 }));
  WwPoint beside = ww_tile_to_point ((WwTile){ 3, 2 });

  ww_set_text (&((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, shop))->name,
               SECRET " Market");
  ww_session_commit (session (), map, "Add Shop", NULL);
  ww_driver_keys ("w");
  ww_driver_click_map (beside);
  g_assert_true (ww_driver_sees ("Shop nearby: " SECRET));

  g_autoptr (WwMap) hidden = ww_session_copy_map (session ());

  ((WwLocation *) ww_map_edit_entity (hidden, WW_TABLE_LOCATIONS, shop))->known = FALSE;
  ww_session_commit (session (), hidden, "Hide", NULL);
  ww_driver_keys ("4");
  g_assert_true (has_tool ("walk") && ww_driver_sees ("encounter chance"));
  assert_no_secret ();
  ww_driver_keys ("Right");
  g_assert_false (ww_fog_get (ww_viewer_get_map (ww_driver_viewer ())->fog, 6, 2));
  ww_driver_close ();
}

int
main (int argc, char **argv)
{
  ww_driver_init (&argc, &argv);
  g_test_add_func ("/players-view/sidebar", test_sidebar);
  g_test_add_func ("/players-view/tools", test_tools);
  g_test_add_func ("/players-view/actions", test_actions);
  g_test_add_func ("/players-view/unknown-map", test_unknown_map);
  g_test_add_func ("/players-view/selection-follows-fog", test_selection_follows_fog);
  g_test_add_func ("/players-view/walk", test_walk);
  return ww_test_run ();
}
